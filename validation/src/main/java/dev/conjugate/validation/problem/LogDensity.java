package dev.conjugate.validation.problem;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.plain.PlainTarget;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;

/**
 * A problem as a Markov chain sampler sees it: a log density and its gradient at one position at a time, with all constants
 * and Jacobians. A position holds the {@linkplain Support#plain plain unconstrained coordinates}, neither centred nor scaled.
 * Calls are counted, and several threads may call at once. A call from an interrupted thread throws, which ends a sampler
 * whose time is up.
 */
public final class LogDensity {
    // Near the cube root of the precision of doubles, where a central difference is best.
    private static final double STEP = 0x1p-17;
    private static final int COORDINATES_PER_BLOCK = (Points.CAPACITY - 1) / 2;

    private final Target target;
    private final LongAdder densities = new LongAdder();
    private final LongAdder gradients = new LongAdder();

    @SuppressWarnings("ThreadLocalUsage") // The points are those of this target.
    private final ThreadLocal<Workspace> workspaces;

    private LogDensity(Target target) {
        this.target = target;
        workspaces = ThreadLocal.withInitial(() -> new Workspace(target));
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
        return centredOn(position).evaluate(0, 0)[0];
    }

    /**
     * The log density, with its gradient written to {@code gradient}. This counts as one gradient and no density. The gradient
     * comes from central differences, and means nothing where the log density is not finite.
     */
    public double withGradient(double[] position, double[] gradient) {
        requireDimension("gradient", gradient);
        gradients.increment();
        Workspace workspace = centredOn(position);
        double logDensity = Double.NaN;
        for (int first = 0; first < gradient.length; first += COORDINATES_PER_BLOCK) {
            int count = Math.min(COORDINATES_PER_BLOCK, gradient.length - first);
            double[] block = workspace.evaluate(first, count);
            logDensity = block[0];
            for (int j = 0; j < count; j++) {
                double[] moved = workspace.points.coordinate(first + j);
                gradient[first + j] = (block[2 * j + 2] - block[2 * j + 1]) / (moved[2 * j + 2] - moved[2 * j + 1]);
            }
        }
        return logDensity;
    }

    /** The parameters' natural values at a position. A simplex has one more value than it has coordinates. */
    public double[] values(double... position) {
        return centredOn(position).points.valuesAt(0);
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

    /** Sets the counts back to zero, so that they are those of the draws that are kept. */
    public void endWarmUp() {
        densities.reset();
        gradients.reset();
    }

    /** The number of calls of {@link #at} so far. */
    public long densities() {
        return densities.sum();
    }

    /** The number of calls of {@link #withGradient} so far. */
    public long gradients() {
        return gradients.sum();
    }

    private Workspace centredOn(double[] position) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the sampler's thread was interrupted");
        }
        requireDimension("position", position);
        Workspace workspace = workspaces.get();
        workspace.centreOn(position);
        return workspace;
    }

    private void requireDimension(String name, double[] array) {
        if (array.length != dimension()) {
            throw new IllegalArgumentException(
                    name + " must have " + dimension() + " coordinates, but had " + array.length);
        }
    }

    /** One thread's block. Locations are measured from the position, so that a large one costs the differences no digits. */
    private static final class Workspace {
        private final Target target;
        private final Points points;
        private final double[] centred;
        private final double[] logDensity = new double[Points.CAPACITY];

        Workspace(Target target) {
            this.target = target;
            points = new Points(target.support());
            centred = new double[target.support().dimension()];
        }

        void centreOn(double[] position) {
            System.arraycopy(position, 0, centred, 0, centred.length);
            points.clearCentres();
            points.resize(1);
            points.setCoordinates(0, centred);
            target.support().toValues(points, logDensity);
            target.support().recentre(points, centred);
        }

        /** The log density at the position, and then a step down and a step up each of {@code count} coordinates. */
        double[] evaluate(int first, int count) {
            int size = 1 + 2 * count;
            points.resize(size);
            for (int c = 0; c < centred.length; c++) {
                Arrays.fill(points.coordinate(c), 0, size, centred[c]);
            }
            for (int j = 0; j < count; j++) {
                int c = first + j;
                double step = STEP * Math.max(1, Math.abs(points.centre(c) + centred[c]));
                points.coordinate(c)[2 * j + 1] -= step;
                points.coordinate(c)[2 * j + 2] += step;
            }
            Arrays.fill(logDensity, 0, size, 0);
            target.support().toValues(points, logDensity);
            target.addLogDensity(points, logDensity);
            return logDensity;
        }
    }
}
