package dev.conjugate.cli.array;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** How one number is stored. */
record NumberType(Family family, int bytes, ByteOrder order) {
    enum Family {
        FLOAT,
        SIGNED,
        UNSIGNED
    }

    /** Why such numbers cannot be read, if they cannot. */
    Optional<String> obstacle() {
        boolean usual = bytes == 8 || bytes == 4 || (family != Family.FLOAT && (bytes == 2 || bytes == 1));
        return usual ? Optional.empty() : Optional.of("holds " + 8L * bytes + "-bit numbers; save them as float64");
    }

    double read(ByteBuffer buffer, int at) {
        buffer.order(order);
        if (family == Family.FLOAT) {
            return bytes == 8 ? buffer.getDouble(at) : buffer.getFloat(at);
        }
        long signed = switch (bytes) {
            case 1 -> buffer.get(at);
            case 2 -> buffer.getShort(at);
            case 4 -> buffer.getInt(at);
            default -> buffer.getLong(at);
        };
        return family == Family.UNSIGNED && signed < 0 ? signed + Math.scalb(1.0, 8 * bytes) : signed;
    }
}
