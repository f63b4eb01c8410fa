package dev.conjugate.core.summary;

import java.util.Arrays;

/** The sum of the deviations of some values from an origin, and the sum of their squares. */
record ShiftedSums(double origin, double sum, double squares) {
    private static final int LANES = 256;
    private static final int BLOCK = 3 * LANES;

    // The work space holds a block of values, and then the running sums of each lane.
    private static final int SUMS = BLOCK;
    private static final int SQUARES = SUMS + LANES;
    private static final ThreadLocal<double[]> WORK = ThreadLocal.withInitial(() -> new double[SQUARES + LANES]);

    /** Over the values from start to end, whose number is a multiple of 4. */
    static ShiftedSums of(double[] values, int start, int end, double origin) {
        int rest = start + (end - start) / BLOCK * BLOCK;
        // Four separate sums of each kind let the processor overlap the additions.
        double s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        double q0 = 0, q1 = 0, q2 = 0, q3 = 0;
        if (rest > start) {
            double[] work = inLanes(values, start, rest, origin);
            s0 = total(work, SUMS);
            q0 = total(work, SQUARES);
        }
        for (int i = rest; i < end - 3; i += 4) {
            double d0 = values[i] - origin;
            double d1 = values[i + 1] - origin;
            double d2 = values[i + 2] - origin;
            double d3 = values[i + 3] - origin;
            s0 += d0;
            s1 += d1;
            s2 += d2;
            s3 += d3;
            q0 += d0 * d0;
            q1 += d1 * d1;
            q2 += d2 * d2;
            q3 += d3 * d3;
        }
        return new ShiftedSums(origin, (s0 + s1) + (s2 + s3), (q0 + q1) + (q2 + q3));
    }

    private static double[] inLanes(double[] values, int start, int end, double origin) {
        double[] work = WORK.get();
        Arrays.fill(work, SUMS, work.length, 0);
        for (int at = start; at < end; at += BLOCK) {
            System.arraycopy(values, at, work, 0, BLOCK);
            addBlock(work, origin);
        }
        return work;
    }

    /**
     * The JIT does not vectorise a running sum, but it does this loop, whose entries are fixed distances apart. With a fourth
     * value to a lane the loop is too long for that.
     */
    private static void addBlock(double[] work, double origin) {
        for (int i = 0; i < LANES; i++) {
            double d0 = work[i] - origin;
            double d1 = work[i + LANES] - origin;
            double d2 = work[i + 2 * LANES] - origin;
            work[i + SUMS] += d0 + d1 + d2;
            work[i + SQUARES] += d0 * d0 + d1 * d1 + d2 * d2;
        }
    }

    private static double total(double[] work, int from) {
        double sum = 0;
        for (int i = from; i < from + LANES; i += 4) {
            sum += (work[i] + work[i + 1]) + (work[i + 2] + work[i + 3]);
        }
        return sum;
    }
}
