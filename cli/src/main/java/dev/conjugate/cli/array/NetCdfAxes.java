package dev.conjugate.cli.array;

import dev.conjugate.cli.array.NamedArray.Dimension;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.object.datatype.FixedPoint;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The names and labels of the axes of a group's variables. NetCDF-4 keeps each axis as a dataset, called a scale. */
final class NetCdfAxes {
    private static final int MAX_LABELS = 250_000;
    private static final int MAX_LABEL_BYTES = 1 << 24;

    private final Map<Long, Dataset> scales = new HashMap<>();
    private final Map<Long, List<String>> labels = new HashMap<>();

    NetCdfAxes(Group group) {
        // A DataTree's groups inherit the coordinates of those above them.
        for (Group owner = group; owner != null; owner = owner.getParent()) {
            HdfNodes.children(owner, Dataset.class).stream()
                    .filter(NetCdfAxes::isScale)
                    .forEach(scale -> scales.put(scale.getAddress(), scale));
        }
    }

    static boolean isScale(Dataset dataset) {
        return HdfNodes.text(dataset, "CLASS").equals("DIMENSION_SCALE");
    }

    List<Dimension> of(Dataset variable) throws Damage {
        List<Dimension> axes = new ArrayList<>(Dimension.unnamed(variable.getDimensions()));
        if (HdfNodes.attribute(variable, "DIMENSION_LIST").orElse("") instanceof Object[] references) {
            for (int axis = 0; axis < axes.size(); axis++) {
                if (references[axis] instanceof long[] addresses && addresses.length > 0) {
                    axes.set(axis, dimension(addresses[0], axes.get(axis).length()));
                }
            }
        }
        return axes;
    }

    private Dimension dimension(long address, int length) throws Damage {
        Dataset scale = scales.get(address);
        if (scale == null) {
            throw new Damage("an axis of a variable is missing");
        }
        List<String> names = labels.computeIfAbsent(address, unused -> labels(scale));
        if (!names.isEmpty() && names.size() != length) {
            throw new Damage("an axis of length " + length + " has " + names.size() + " labels");
        }
        return new Dimension(length, scale.getName(), names);
    }

    private static List<String> labels(Dataset scale) {
        boolean isText = scale.getJavaType() == String.class;
        if (!(isText || scale.getDataType() instanceof FixedPoint)
                || scale.getName().equals("draw")
                || scale.getSize() > MAX_LABELS
                || scale.getSizeInBytes() > MAX_LABEL_BYTES
                || scale.isEmpty()) {
            return List.of();
        }
        Object values = scale.getData();
        // Labels of bytes are stored as rows of single characters.
        return IntStream.range(0, Array.getLength(values))
                .mapToObj(i -> Array.get(values, i))
                .map(label -> label instanceof String[] letters ? String.join("", letters) : String.valueOf(label))
                .toList();
    }
}
