package dev.conjugate.cli.array;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a file says about one of its arrays.
 *
 * @param obstacle why its values cannot be read, such as "holds text"; that matters only if they are wanted
 */
public record NamedArray(String name, List<Dimension> axes, Optional<String> obstacle) {
    /**
     * One axis of an array.
     *
     * @param name empty if the file gives none
     * @param labels one for each position, or none
     */
    public record Dimension(int length, String name, List<String> labels) {
        static List<Dimension> unnamed(int[] shape) {
            return Arrays.stream(shape)
                    .mapToObj(length -> new Dimension(length, "", List.of()))
                    .toList();
        }

        public String label(int position) {
            return labels.isEmpty() ? String.valueOf(position) : labels.get(position);
        }
    }

    public int[] shape() {
        return axes.stream().mapToInt(Dimension::length).toArray();
    }

    /** For example {@code (4, 1000)}, or {@code (chain: 4, draw: 1000)}. */
    public String describeShape() {
        return axes.stream()
                .map(axis -> (axis.name.isEmpty() ? "" : axis.name + ": ") + axis.length)
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
