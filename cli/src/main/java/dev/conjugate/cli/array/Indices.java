package dev.conjugate.cli.array;

import java.util.Arrays;

/** Counts through the positions of an array. */
public final class Indices {
    private Indices() {}

    /** The number of positions, as a double because a damaged shape may overflow a long. */
    public static double count(int[] shape) {
        return Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a == 0 || b == 0 ? 0 : a * b);
    }

    /** Moves to the next position in C order. After the last it returns false, and the index is at the first again. */
    public static boolean next(int[] index, int[] shape) {
        return next(index, shape, false);
    }

    /** The index may have more axes than the shape; those stay as they are. */
    static boolean next(int[] index, int[] shape, boolean fortranOrder) {
        for (int i = 0; i < shape.length; i++) {
            int axis = fortranOrder ? i : shape.length - 1 - i;
            if (++index[axis] < shape[axis]) {
                return true;
            }
            index[axis] = 0;
        }
        return false;
    }
}
