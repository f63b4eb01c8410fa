package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Metropolis chains that advance together, a block at a time. Their steps are differences between points of the
 * population they started from, so they suit any scale and rotation.
 */
final class Walkers {
    /** The law that the chains sample. */
    enum Law {
        TARGET,
        PROPOSAL
    }

    private enum Move {
        /** Along the difference of two points (differential evolution). */
        SHIFT,
        /** The same in one coordinate. */
        SHIFT_ONE,
        /** Towards or away from a point, which crosses the scales of a funnel or a heavy tail. */
        STRETCH
    }

    private static final Move[] MOVES = Move.values();
    private static final double FIRST_STEP = 0.5;
    private static final double AIMED_ACCEPTANCE = 0.3;

    private final Probe probe;
    private final Proposer proposer;
    final Law law;
    private final UniformRandomProvider rng;

    private final int dimension;
    private final double[] stepSizes = {FIRST_STEP, FIRST_STEP, FIRST_STEP};
    private final double[] logDensities = new double[Points.CAPACITY];
    private final double[] logWeights = new double[Points.CAPACITY];

    Walkers(Density target, Proposer proposer, Law law, UniformRandomProvider rng) {
        probe = new Probe(target, proposer.newPoints());
        this.proposer = proposer;
        this.law = law;
        this.rng = rng;

        dimension = target.support().dimension();
    }

    /** The same places with their weights under this proposal. */
    List<Site> reweighed(List<Site> sites) {
        List<Site> reweighed = new ArrayList<>();
        for (int from = 0; from < sites.size(); from += Points.CAPACITY) {
            double[][] positions = sites.subList(from, Math.min(from + Points.CAPACITY, sites.size())).stream()
                    .map(Site::position)
                    .toArray(double[][]::new);
            evaluate(positions);
            for (int i = 0; i < positions.length; i++) {
                reweighed.add(new Site(positions[i], logWeights[i]));
            }
        }
        return reweighed;
    }

    /** Runs a chain from each start, confined to log weights of at least {@code floor}. Returns their sites after each lap of steps. */
    List<Site> walk(List<Site> starts, double floor, int laps) {
        int count = starts.size();
        double[][] guides = starts.stream().map(Site::position).toArray(double[][]::new);
        double[][] positions = Arrays.stream(guides).map(double[]::clone).toArray(double[][]::new);
        double[][] trials = new double[count][dimension];
        evaluate(positions);
        double[] heights = logDensities.clone();
        double[] weights = logWeights.clone();
        double[] logJacobians = new double[count];
        int stepsPerLap = Math.min(24, 4 + 2 * dimension);
        List<Site> visited = new ArrayList<>();
        for (int step = 1; step <= laps * stepsPerLap; step++) {
            Move move = MOVES[step % MOVES.length];
            double size = stepSizes[step % MOVES.length];
            for (int i = 0; i < count; i++) {
                logJacobians[i] = propose(move, size, positions[i], guides, trials[i]);
            }
            evaluate(trials);
            double accepted = 0;
            for (int i = 0; i < count; i++) {
                double gain = logDensities[i] - heights[i] + logJacobians[i];
                if (logWeights[i] >= floor && (gain >= 0 || rng.nextDouble() < Math.exp(gain))) {
                    System.arraycopy(trials[i], 0, positions[i], 0, dimension);
                    heights[i] = logDensities[i];
                    weights[i] = logWeights[i];
                    accepted++;
                }
                if (step % stepsPerLap == 0) {
                    visited.add(new Site(positions[i].clone(), weights[i]));
                }
            }
            double tuned = size * Math.exp(2 * (accepted / count - AIMED_ACCEPTANCE));
            stepSizes[step % MOVES.length] = Math.max(1e-6, Math.min(tuned, 4));
        }
        return visited;
    }

    /** Fills the trial point, and returns the log of the factor by which the move changes volumes. */
    private double propose(Move move, double typical, double[] from, double[][] guides, double[] trial) {
        double[] one = guides[rng.nextInt(guides.length)];
        double[] other = guides[rng.nextInt(guides.length)];
        // Cubed, so that some steps are short enough for the narrow parts of the target.
        double u = rng.nextDouble(-1.5, 1.5);
        double size = typical * u * u * u;
        if (move == Move.STRETCH) {
            double stretch = Math.exp(size);
            Arrays.setAll(trial, c -> one[c] + stretch * (from[c] - one[c]));
            return dimension * size;
        }
        int only = move == Move.SHIFT_ONE ? rng.nextInt(dimension) : -1;
        for (int c = 0; c < dimension; c++) {
            trial[c] = only < 0 || c == only ? from[c] + size * (one[c] - other[c]) : from[c];
        }
        return 0;
    }

    /** Fills the log weights at these positions, and the log densities of the law that the chains sample. */
    private void evaluate(double[][] positions) {
        double[] logTargets = probe.at(positions.length, i -> positions[i]);
        proposer.logDensity(probe.points(), logDensities);
        for (int i = 0; i < positions.length; i++) {
            double logTarget = logTargets[i];
            boolean hasMass = Double.isFinite(logTarget) && !Double.isNaN(logDensities[i]);
            logWeights[i] = hasMass ? logTarget - logDensities[i] : Double.NEGATIVE_INFINITY;
            logDensities[i] = !hasMass ? Double.NEGATIVE_INFINITY : law == Law.TARGET ? logTarget : logDensities[i];
        }
    }
}
