package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.math.GammaSqueeze;
import dev.conjugate.core.math.SingleDraws;
import org.apache.commons.rng.UniformRandomProvider;

/** Draws of one group after another, each given a block of draws of the population. */
final class GroupDraws {
    private final CountFamily family;
    private final UniformRandomProvider rng;
    private final GammaSqueeze gammas;

    private final double[] as;
    private final double[] bs;
    private int count;

    /** The places of the populations with a shape below 1, where a group's Gamma draws may have a raised shape. */
    private final int[] small;

    private int smallCount;

    private final double[] values;
    private final double[] firsts;
    private final double[] seconds;

    GroupDraws(CountFamily family, UniformRandomProvider rng, int capacity) {
        this.family = family;
        this.rng = rng;
        gammas = new GammaSqueeze(rng);
        as = new double[capacity];
        bs = new double[capacity];
        small = new int[capacity];
        values = new double[capacity];
        firsts = new double[capacity];
        seconds = new double[capacity];
    }

    void clear() {
        count = 0;
        smallCount = 0;
    }

    void add(Shapes population) {
        if (isSmall(population.a(), population.b())) {
            small[smallCount++] = count;
        }
        as[count] = population.a();
        bs[count++] = population.b();
    }

    private boolean isSmall(double a, double b) {
        return a < 1 || (family.isBounded() && b < 1);
    }

    /** Writes a draw of the group for each population. */
    void fill(Shapes data, double[] out, int from) {
        gammas.fill(as, data.a(), firsts, count);
        if (family.isBounded()) {
            gammas.fill(bs, data.b(), seconds, count);
            share(firsts, seconds, values, count);
        } else {
            divide(firsts, bs, data.b(), values, count);
        }
        if (isSmall(data.a(), data.b())) {
            lowerRaised(data);
        }
        System.arraycopy(values, 0, out, from, count);
    }

    private void lowerRaised(Shapes data) {
        for (int k = 0; k < smallCount; k++) {
            int i = small[k];
            double a = as[i] + data.a();
            double b = bs[i] + data.b();
            values[i] = family.isBounded()
                    ? SingleDraws.beta(rng, a, b, firsts[i], seconds[i])
                    : SingleDraws.gamma(rng, a, b, firsts[i]);
        }
    }

    private static void share(double[] firsts, double[] seconds, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = SingleDraws.share(firsts[i], seconds[i]);
        }
    }

    private static void divide(double[] draws, double[] rates, double added, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = draws[i] / (rates[i] + added);
        }
    }
}
