package dev.conjugate.cli.array;

import dev.conjugate.cli.array.ArrayFile.Elements;
import dev.conjugate.cli.array.NumberType.Family;
import dev.conjugate.validation.row.Wording;
import io.jhdf.api.Dataset;
import io.jhdf.api.dataset.ChunkedDataset;
import io.jhdf.dataset.DatasetBase;
import io.jhdf.exceptions.HdfException;
import io.jhdf.object.datatype.FixedPoint;
import io.jhdf.object.datatype.FloatingPoint;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** The numbers of an HDF5 dataset, read a chunk at a time. jHDF's own readers put zeros for chunks that are missing. */
final class HdfValues {
    private static final int MAX_PIECE_BYTES = 1 << 30;

    private HdfValues() {}

    static Optional<String> obstacle(Dataset dataset) {
        Optional<NumberType> type = type(dataset);
        if (type.isEmpty()) {
            return Optional.of("does not hold real numbers");
        }
        if (dataset.getAttribute("scale_factor") != null || dataset.getAttribute("add_offset") != null) {
            return Optional.of("is packed with a scale or an offset; save it as float64");
        }
        try {
            dataset.getFilters();
        } catch (HdfException e) {
            return Optional.of("is compressed in a way that cannot be read; save it with zlib or uncompressed");
        }
        return pieceBytes(dataset) > MAX_PIECE_BYTES
                ? Optional.of("claims more than the limit of 1 GB in one piece; if it is whole, save it in chunks")
                : type.get().obstacle();
    }

    /** Refuses an array of this shape that the bytes stored for it cannot hold. */
    static void checkStored(Dataset dataset, int[] shape, long fileBytes) throws Damage {
        double bytes = Indices.count(shape) * dataset.getDataType().getSize();
        long packing = dataset.getFilters().isEmpty() ? 1 : ArrayFile.MAX_COMPRESSION;
        if (Arrays.stream(shape).anyMatch(length -> length < 0) || bytes > (double) fileBytes * packing) {
            throw new Damage(Wording.quote(dataset.getName()) + " claims the shape " + Arrays.toString(shape));
        }
    }

    /** Delivers the values within {@code shape}, which may be less than the dataset's own. */
    static void scan(Dataset dataset, int[] shape, Elements elements) throws Damage {
        NumberType type = type(dataset).orElseThrow();
        int[] piece = piece(dataset);
        int[] pieces = new int[shape.length];
        Arrays.setAll(pieces, axis -> (shape[axis] - 1) / piece[axis] + 1);
        int[] which = new int[shape.length];
        int[] origin = new int[shape.length];
        int[] within = new int[shape.length];
        int[] index = new int[shape.length];
        do {
            Arrays.setAll(origin, axis -> which[axis] * piece[axis]);
            ByteBuffer bytes = bytes(dataset, origin);
            int at = 0;
            do {
                boolean inside = true;
                for (int axis = 0; axis < shape.length; axis++) {
                    index[axis] = origin[axis] + within[axis];
                    inside &= index[axis] < shape[axis];
                }
                if (inside) {
                    elements.accept(index, type.read(bytes, at));
                }
                at += type.bytes();
            } while (Indices.next(within, piece));
        } while (Indices.next(which, pieces));
    }

    private static ByteBuffer bytes(Dataset dataset, int[] origin) throws Damage {
        String lost = "some values of " + Wording.quote(dataset.getName()) + " are missing or cannot be unpacked";
        try {
            ByteBuffer bytes = dataset instanceof ChunkedDataset chunked
                    ? ByteBuffer.wrap(chunked.getDecompressedChunk(origin))
                    : ((DatasetBase) dataset).getDataBuffer().slice();
            // jHDF leaves a Fletcher checksum of four bytes at the end.
            double spare = bytes.remaining() - pieceBytes(dataset);
            if (spare != 0 && spare != 4) {
                throw new Damage(lost);
            }
            return bytes;
        } catch (HdfException e) {
            throw new Damage(lost);
        }
    }

    private static int[] piece(Dataset dataset) {
        return dataset instanceof ChunkedDataset chunked ? chunked.getChunkDimensions() : dataset.getDimensions();
    }

    private static double pieceBytes(Dataset dataset) {
        return Indices.count(piece(dataset)) * dataset.getDataType().getSize();
    }

    private static Optional<NumberType> type(Dataset dataset) {
        if (dataset.getDataType() instanceof FloatingPoint real) {
            return Optional.of(new NumberType(Family.FLOAT, real.getSize(), real.getByteOrder()));
        }
        if (dataset.getDataType() instanceof FixedPoint whole) {
            Family family = whole.isSigned() ? Family.SIGNED : Family.UNSIGNED;
            return Optional.of(new NumberType(family, whole.getSize(), whole.getByteOrder()));
        }
        return Optional.empty();
    }
}
