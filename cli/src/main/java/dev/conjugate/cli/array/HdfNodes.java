package dev.conjugate.cli.array;

import io.jhdf.api.Attribute;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import java.util.List;
import java.util.Optional;

/** Finds things in an HDF5 file. Links are not followed, since they may lead to other files. */
final class HdfNodes {
    private HdfNodes() {}

    static <T extends Node> List<T> children(Group group, Class<T> type) {
        return group.getChildren().values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    static <T extends Node> Optional<T> child(Group group, String name, Class<T> type) {
        return Optional.ofNullable(group.getChildren().get(name))
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** The group at a path such as {@code run1/posterior}. */
    static Optional<Group> group(Group root, String path) {
        Optional<Group> found = Optional.of(root);
        for (String name : path.split("/", -1)) {
            found = name.isEmpty() ? found : found.flatMap(parent -> child(parent, name, Group.class));
        }
        return found;
    }

    /** The value of an attribute, unless it claims more elements than it has bytes for. */
    static Optional<Object> attribute(Node node, String name) {
        return Optional.ofNullable(node.getAttribute(name))
                .filter(attribute -> !attribute.isEmpty()
                        && attribute.getSize() <= attribute.getBuffer().capacity())
                .map(Attribute::getData);
    }

    /** Empty if there is no such text. NetCDF stores one as a scalar or as an array of one. */
    static String text(Node node, String name) {
        Object value = attribute(node, name).orElse("");
        return String.valueOf(value instanceof String[] texts && texts.length == 1 ? texts[0] : value);
    }
}
