package dev.conjugate.core.summary;

import org.apache.commons.numbers.core.Sum;

/** A table of log n!. It stops where differences of its entries would keep fewer than ten digits. */
final class LogFactorials {
    static final int LIMIT = 8192;

    private static final double[] TABLE = new double[LIMIT];

    static {
        Sum sum = Sum.create();
        for (int n = 2; n < LIMIT; n++) {
            TABLE[n] = sum.add(Math.log(n)).getAsDouble();
        }
    }

    private LogFactorials() {}

    static double of(long n) {
        return TABLE[(int) n];
    }
}
