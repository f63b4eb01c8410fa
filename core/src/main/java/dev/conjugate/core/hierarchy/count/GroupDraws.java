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

    /** The places of the populations with a shape below 1, which a group's data may leave too small for the squeeze. */
    private final int[] small;

    private int smallCount;

    private final double[] values;
    private final double[] others;

    GroupDraws(CountFamily family, UniformRandomProvider rng, int capacity) {
        this.family = family;
        this.rng = rng;
        gammas = new GammaSqueeze(rng);
        as = new double[capacity];
        bs = new double[capacity];
        small = new int[capacity];
        values = new double[capacity];
        others = new double[capacity];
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
        gammas.fill(as, data.a(), values, count);
        if (family.isBounded()) {
            gammas.fill(bs, data.b(), others, count);
            share(values, others, count);
        } else {
            divide(values, bs, data.b(), count);
        }
        if (isSmall(data.a(), data.b())) {
            redrawSmall(data);
        }
        System.arraycopy(values, 0, out, from, count);
    }

    private void redrawSmall(Shapes data) {
        for (int k = 0; k < smallCount; k++) {
            int i = small[k];
            double a = as[i] + data.a();
            double b = bs[i] + data.b();
            if (isSmall(a, b)) {
                values[i] = family.isBounded() ? SingleDraws.beta(rng, a, b) : SingleDraws.gamma(rng, a, b);
            }
        }
    }

    private static void share(double[] values, double[] others, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = SingleDraws.share(values[i], others[i]);
        }
    }

    private static void divide(double[] values, double[] priors, double added, int count) {
        for (int i = 0; i < count; i++) {
            values[i] /= priors[i] + added;
        }
    }
}
