package dev.conjugate.cli.array;

import dev.conjugate.cli.array.ArrayFile.Elements;
import dev.conjugate.cli.array.NamedArray.Dimension;
import dev.conjugate.cli.array.NumberType.Family;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One stream in NumPy's .npy format: a header, then records. The records of a plain array have one field. */
final class Npy {
    static final String MAGIC = "\223NUMPY";

    private static final int MAX_HEADER_BYTES = 1 << 22;
    private static final int MAX_RECORD_BYTES = 1 << 24;
    private static final int BLOCK_BYTES = 1 << 16;
    private static final String TYPE = "'(?<order>[<>|=])(?<code>[a-zA-Z])(?<size>\\d{0,9})(?:\\[\\w+])?'";
    private static final String LENGTHS = "\\((?<lengths>[\\d, L]{0,999})\\)";
    private static final Pattern SHAPE = Pattern.compile("'shape': *" + LENGTHS);
    private static final Pattern ORDER = Pattern.compile("'fortran_order': *(True|False)");
    private static final Pattern PLAIN = Pattern.compile("'descr': *" + TYPE);
    private static final Pattern STRUCTURED = Pattern.compile("'descr': *\\[");
    private static final Pattern FIELD =
            Pattern.compile("\\((['\"])(?<name>.{0,999}?)\\1, " + TYPE + "(?:, " + LENGTHS + ")?\\)(?:, )?");

    /** A part of each record, perhaps itself an array. */
    private record Field(NamedArray array, NumberType type, int offset) {}

    private final int[] shape;
    private final boolean fortranOrder;
    private final boolean structured;
    private final List<Field> fields = new ArrayList<>();
    private int recordBytes;
    private Optional<String> obstacle = Optional.empty();

    /** Reads the header from a stream of {@code size} bytes. A plain array takes the name. */
    Npy(String name, InputStream in, long size) throws IOException {
        ByteBuffer start = take(in, MAGIC.length() + 2);
        if (!StandardCharsets.ISO_8859_1.decode(start).toString().startsWith(MAGIC)) {
            throw new Damage("an array does not start as NumPy's do");
        }
        int version = start.get(MAGIC.length());
        int length = version == 1 ? take(in, 2).getChar() : take(in, 4).getInt();
        if (version < 1 || version > 3 || length < 0 || length > MAX_HEADER_BYTES) {
            throw unreadableHeader();
        }
        String header = (version == 3 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1)
                .decode(take(in, length))
                .toString();
        shape = lengths(find(SHAPE, header).group("lengths"));
        fortranOrder = find(ORDER, header).group(1).equals("True");
        Matcher list = STRUCTURED.matcher(header);
        structured = list.find();
        if (structured) {
            addFields(header, list.end());
        } else {
            add(name, find(PLAIN, header), new int[0]);
        }
        if (obstacle.isPresent()) {
            fields.clear();
            return;
        }
        long held = size - start.capacity() - (version == 1 ? 2 : 4) - length;
        if (Indices.count(shape) * recordBytes != held) {
            String promised = new NamedArray(name, Dimension.unnamed(shape), obstacle).describeShape();
            throw new Damage("an array of shape " + promised + " with " + recordBytes + " bytes an element cannot take "
                    + held + " bytes");
        }
    }

    boolean isStructured() {
        return structured && obstacle.isEmpty();
    }

    /** Its fields or, if none can be read, one array of this name that says why. */
    List<NamedArray> arrays(String name) {
        return obstacle.isPresent()
                ? List.of(new NamedArray(name, Dimension.unnamed(shape), obstacle))
                : fields.stream().map(Field::array).toList();
    }

    /** Reads the records from the stream whose header the constructor read. */
    void scan(InputStream in, Map<String, Elements> wanted) throws IOException {
        List<FieldReader> readers = new ArrayList<>();
        for (Field field : fields) {
            Elements elements = wanted.get(field.array.name());
            if (elements != null && Indices.count(field.array.shape()) > 0) {
                readers.add(new FieldReader(field, elements));
            }
        }
        for (long left = readers.isEmpty() ? 0 : (long) Indices.count(shape); left > 0; ) {
            int records = (int) Math.min(left, 1 + BLOCK_BYTES / recordBytes);
            ByteBuffer block = take(in, records * recordBytes);
            readers.forEach(reader -> reader.read(block, records));
            left -= records;
        }
    }

    private final class FieldReader {
        private final Field field;
        private final Elements elements;
        private final int[] index;
        private final int[] innerShape;
        private final int[] innerIndex;

        FieldReader(Field field, Elements elements) {
            this.field = field;
            this.elements = elements;
            index = new int[field.array.axes().size()];
            innerShape = Arrays.copyOfRange(field.array.shape(), shape.length, index.length);
            innerIndex = new int[innerShape.length];
        }

        void read(ByteBuffer block, int records) {
            for (int record = 0; record < records; record++) {
                int at = record * recordBytes + field.offset;
                do {
                    System.arraycopy(innerIndex, 0, index, shape.length, innerIndex.length);
                    elements.accept(index, field.type.read(block, at));
                    at += field.type.bytes();
                } while (Indices.next(innerIndex, innerShape));
                Indices.next(index, shape, fortranOrder);
            }
        }
    }

    private void addFields(String header, int from) throws Damage {
        Matcher field = FIELD.matcher(header);
        int at = from;
        for (; field.region(at, header.length()).lookingAt(); at = field.end()) {
            String inner = field.group("lengths");
            add(field.group("name"), field, inner == null ? new int[0] : lengths(inner));
        }
        if (!header.startsWith("]", at)) {
            obstacle = Optional.of("has nested or damaged fields; save each variable with numpy.savez");
        }
    }

    private void add(String name, Matcher type, int[] inner) throws Damage {
        char code = type.group("code").charAt(0);
        if (code == 'O') {
            obstacle = Optional.of("holds pickled Python objects, which are never loaded; save arrays of numbers, as"
                    + " numpy.savez(file, **variables) does");
            return;
        }
        int size = Integer.parseInt(type.group("size"));
        Family family = code == 'f' ? Family.FLOAT : code == 'i' ? Family.SIGNED : Family.UNSIGNED;
        var number = new NumberType(
                family, size, type.group("order").equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int[] whole = IntStream.concat(IntStream.of(shape), IntStream.of(inner)).toArray();
        Optional<String> problem =
                "fiub".indexOf(code) < 0 ? Optional.of("does not hold real numbers") : number.obstacle();
        if (!structured || !name.isEmpty()) { // Padding is a field without a name.
            fields.add(new Field(new NamedArray(name, Dimension.unnamed(whole), problem), number, recordBytes));
        }
        double end = recordBytes + Indices.count(inner) * size * (code == 'U' ? 4 : 1);
        if (end > MAX_RECORD_BYTES) {
            obstacle = Optional.of("has records of more than " + MAX_RECORD_BYTES + " bytes");
        } else {
            recordBytes = (int) end;
        }
    }

    private static int[] lengths(String tuple) throws Damage {
        try {
            return Arrays.stream(tuple.split("[, L]+"))
                    .filter(length -> !length.isEmpty())
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new Damage("an array claims the shape (" + tuple + ")");
        }
    }

    private static Matcher find(Pattern pattern, String header) throws Damage {
        Matcher matcher = pattern.matcher(header);
        if (!matcher.find()) {
            throw unreadableHeader();
        }
        return matcher;
    }

    private static Damage unreadableHeader() {
        return new Damage("an array's header cannot be read");
    }

    private static ByteBuffer take(InputStream in, int count) throws IOException {
        byte[] bytes = new byte[count];
        if (in.readNBytes(bytes, 0, count) < count) {
            throw new Damage("it ends within an array");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
