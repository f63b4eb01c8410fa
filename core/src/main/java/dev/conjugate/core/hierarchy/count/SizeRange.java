package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;

/**
 * A range of data that agree in one of their two numbers and are within a factor e^2 in the other: the same count over
 * similar exposures, or as many successes among similar numbers of trials. Whatever follows from a group's data is a smooth
 * function of its position, the log of the number that varies. So a few points of a range can stand for all its groups in a sum.
 *
 * @param isMirrored whether the second number is the fixed one: the failures, if they are the fewer
 * @param index the position over {@link #WIDTH}, rounded down
 */
record SizeRange(boolean isMirrored, double fixed, int index) {
    private static final double WIDTH = 2;

    /** The range of data that are not empty. */
    static SizeRange of(CountFamily family, Shapes data) {
        boolean isMirrored = family.isBounded() && data.b() < data.a();
        double position = Math.log(isMirrored ? data.a() : data.b());
        return new SizeRange(isMirrored, isMirrored ? data.b() : data.a(), (int) Math.floor(position / WIDTH));
    }

    double position(Shapes data) {
        return Math.log(isMirrored ? data.a() : data.b());
    }

    /** The data at a position, which need not be whole numbers. */
    Shapes at(double position) {
        return isMirrored ? new Shapes(Math.exp(position), fixed) : new Shapes(fixed, Math.exp(position));
    }
}
