package dev.conjugate.validation.problem;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.plain.PlainTarget;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;

/**
 * A problem as a Markov chain sampler sees it: a log density and its gradient at one position at a time, with all constants
 * and Jacobians. A position holds the {@linkplain dev.conjugate.sampling.support.Support#plain plain unconstrained coordinates}, neither centred nor scaled.
 * Calls are counted, and several threads may call at once. A call from an interrupted thread throws, which ends a sampler
 * whose time is up.
 */
public final class LogDensity {
    private final Target target;
    private final LongAdder densities = new LongAdder();
    private final LongAdder gradients = new LongAdder();

    @SuppressWarnings("ThreadLocalUsage") // The points are those of this target.
    private final ThreadLocal<Differences> workspaces;

    private LogDensity(Target target) {
        this.target = target;
        workspaces = ThreadLocal.withInitial(() -> new Differences(target));
    }

    /** The problem's density, with counts that start at zero. */
    public static LogDensity of(Problem problem) {
        return new LogDensity(PlainTarget.of(problem.target()));
    }

    /** The length of a position. */
    public int dimension() {
        return target.support().dimension();
    }

    /** The log density, which is negative infinity where there is no mass. */
    public double at(double... position) {
        densities.increment();
        return about(position).logDensity(position);
    }

    /**
     * The log density, with its gradient written to {@code gradient}. This counts as one gradient and no density. The gradient
     * comes from central differences, and means nothing where the log density is not finite.
     */
    public double withGradient(double[] position, double[] gradient) {
        requireDimension("gradient", gradient);
        gradients.increment();
        return about(position).gradient(position, gradient);
    }

    /** The parameters' natural values at a position. A simplex has one more value than it has coordinates. */
    public double[] values(double... position) {
        return about(position).values(position);
    }

    /** The draws that these chains of positions stand for, indexed by chain, then draw, then coordinate. */
    public Draws draws(double[][]... chains) {
        double[][][] columns = new double[chains.length][][];
        for (int chain = 0; chain < chains.length; chain++) {
            columns[chain] = new double[target.support().parameters()][chains[chain].length];
            for (int i = 0; i < chains[chain].length; i++) {
                double[] values = values(chains[chain][i]);
                for (int p = 0; p < values.length; p++) {
                    columns[chain][p][i] = values[p];
                }
            }
        }
        return Draws.chains(columns);
    }

    /** The number of calls of {@link #at} so far. */
    public long densities() {
        return densities.sum();
    }

    /** The number of calls of {@link #withGradient} so far. */
    public long gradients() {
        return gradients.sum();
    }

    private Differences about(double[] position) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the sampler's thread was interrupted");
        }
        requireDimension("position", position);
        return workspaces.get();
    }

    private void requireDimension(String name, double[] array) {
        if (array.length != dimension()) {
            throw new IllegalArgumentException(
                    name + " must have " + dimension() + " coordinates, but had " + array.length);
        }
    }
}
