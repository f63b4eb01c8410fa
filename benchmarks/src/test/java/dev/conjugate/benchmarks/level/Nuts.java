package dev.conjugate.benchmarks.level;

import dev.conjugate.sampling.draws.Draws;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** The No-U-Turn sampler with multinomial draws from the trajectory, on independent Normals, with a choice of planted bug. */
final class Nuts {
    enum Bug {
        NONE,
        FULL_LAST_HALF_STEP,
        EULER_STEPS,
        BIASED_SUBTREE_SAMPLING,
        NO_U_TURN_CHECK_IN_SUBTREES,
        DOUBLING_ONLY_FORWARD
    }

    static final int DIMENSION = 10;
    static final int CHAINS = 4;

    private static final int DEEPEST = 8;

    // The sds run from 1 to 3, as if the metric were only roughly adapted.
    private static final double[] PRECISIONS = IntStream.range(0, DIMENSION)
            .mapToDouble(j -> Math.pow(3, -2.0 * j / (DIMENSION - 1)))
            .toArray();

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record State(double[] x, double[] p) {}

    /** Its ends are in the order of time. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Tree(State first, State last, double[] momentumSum, State chosen, double weight, boolean isValid) {}

    private final Bug bug;
    private final UniformRandomProvider rng;
    private final ZigguratSampler.NormalizedGaussian gaussian;
    private final double stepSize;
    private double startEnergy;

    private Nuts(Bug bug, UniformRandomProvider rng) {
        this.bug = bug;
        this.rng = rng;
        // Euler's steps gain energy so fast that adaptation would make them short.
        stepSize = bug == Bug.EULER_STEPS ? 0.1 : 0.7;
        gaussian = ZigguratSampler.NormalizedGaussian.of(rng);
    }

    /** Chains that start from exact draws, with each coordinate divided by its sd. */
    static Scenario scenario(Bug bug) {
        return Scenario.ofNormals(
                bug.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                DIMENSION,
                (count, rng) -> Draws.chains(Stream.generate(() -> new Nuts(bug, rng).chain(count / CHAINS))
                        .limit(CHAINS)
                        .toArray(double[][][]::new)));
    }

    private double[][] chain(int length) {
        double[][] draws = new double[DIMENSION][length];
        double[] x = Arrays.stream(PRECISIONS)
                .map(precision -> gaussian.sample() / Math.sqrt(precision))
                .toArray();
        for (int i = 0; i < length; i++) {
            x = transition(x);
            for (int j = 0; j < DIMENSION; j++) {
                draws[j][i] = x[j] * Math.sqrt(PRECISIONS[j]);
            }
        }
        return draws;
    }

    private double[] transition(double[] x) {
        var start = new State(x, gaussian.samples(DIMENSION).toArray());
        startEnergy = energy(start);
        Tree tree = leaf(start);
        for (int depth = 0; depth < DEEPEST && tree.isValid; depth++) {
            boolean forward = bug == Bug.DOUBLING_ONLY_FORWARD || rng.nextBoolean();
            Tree next = build(forward ? tree.last : tree.first, forward, depth);
            if (!next.isValid) {
                break;
            }
            tree = join(tree, next, forward, true);
        }
        return tree.chosen.x;
    }

    private Tree build(State from, boolean forward, int depth) {
        if (depth == 0) {
            return leaf(step(from, forward ? stepSize : -stepSize));
        }
        Tree near = build(from, forward, depth - 1);
        if (!near.isValid) {
            return near;
        }
        Tree far = build(forward ? near.last : near.first, forward, depth - 1);
        return far.isValid ? join(near, far, forward, false) : far;
    }

    /** Only the outermost join may favour the new half. */
    private Tree join(Tree old, Tree next, boolean forward, boolean isOutermost) {
        double weight = old.weight + next.weight;
        boolean favoursNew = isOutermost || bug == Bug.BIASED_SUBTREE_SAMPLING;
        State chosen = rng.nextDouble() * (favoursNew ? old.weight : weight) < next.weight ? next.chosen : old.chosen;
        State first = forward ? old.first : next.first;
        State last = forward ? next.last : old.last;
        double[] sum = new double[DIMENSION];
        double alongFirst = 0;
        double alongLast = 0;
        for (int j = 0; j < DIMENSION; j++) {
            sum[j] = old.momentumSum[j] + next.momentumSum[j];
            alongFirst += sum[j] * first.p[j];
            alongLast += sum[j] * last.p[j];
        }
        boolean isChecked = isOutermost || bug != Bug.NO_U_TURN_CHECK_IN_SUBTREES;
        return new Tree(first, last, sum, chosen, weight, !isChecked || (alongFirst > 0 && alongLast > 0));
    }

    private Tree leaf(State state) {
        double error = energy(state) - startEnergy;
        return new Tree(state, state, state.p, state, Math.exp(-error), error < 1000);
    }

    private State step(State from, double size) {
        double[] x = new double[DIMENSION];
        double[] p = new double[DIMENSION];
        for (int j = 0; j < DIMENSION; j++) {
            double half = from.p[j] - size / 2 * PRECISIONS[j] * from.x[j];
            x[j] = from.x[j] + size * (bug == Bug.EULER_STEPS ? from.p[j] : half);
            double force = -PRECISIONS[j] * (bug == Bug.EULER_STEPS ? from.x[j] : x[j]);
            p[j] = half + (bug == Bug.FULL_LAST_HALF_STEP ? size : size / 2) * force;
        }
        return new State(x, p);
    }

    private static double energy(State state) {
        double twice = 0;
        for (int j = 0; j < DIMENSION; j++) {
            twice += PRECISIONS[j] * state.x[j] * state.x[j] + state.p[j] * state.p[j];
        }
        return twice / 2;
    }
}
