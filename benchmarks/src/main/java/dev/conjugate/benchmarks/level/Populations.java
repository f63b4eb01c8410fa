package dev.conjugate.benchmarks.level;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Small but real population samplers, all of the standard Normal. Their draws are indexed by member, coordinate and draw. */
final class Populations {
    private static final double PRIOR_SD = 5;

    private Populations() {}

    /** The stretch move of Goodman and Weare (2010), as in emcee, started from exact draws. */
    static double[][][] ensemble(int walkers, int dimension, int steps, UniformRandomProvider rng) {
        double[][] at = normals(walkers, dimension, 1, rng);
        double[][][] draws = new double[walkers][dimension][steps];
        double[] proposal = new double[dimension];
        for (int step = 0; step < steps; step++) {
            for (int w = 0; w < walkers; w++) {
                double[] other = at[(w + 1 + rng.nextInt(walkers - 1)) % walkers];
                double root = 1 + rng.nextDouble();
                double stretch = root * root / 2;
                for (int j = 0; j < dimension; j++) {
                    proposal[j] = other[j] + stretch * (at[w][j] - other[j]);
                }
                if (Math.log(rng.nextDouble())
                        < (dimension - 1) * Math.log(stretch) + (squares(at[w]) - squares(proposal)) / 2) {
                    at[w] = proposal.clone();
                }
                for (int j = 0; j < dimension; j++) {
                    draws[w][j][step] = at[w][j];
                }
            }
        }
        return draws;
    }

    /** The walkers of every {@code thin}th step in turn, as one chain. */
    static double[][] flattened(double[][][] walkers, int thin) {
        double[][] flat = new double[walkers[0].length][walkers.length * (walkers[0][0].length / thin)];
        for (int j = 0; j < flat.length; j++) {
            int coordinate = j;
            Arrays.setAll(flat[j], i -> walkers[i % walkers.length][coordinate][i / walkers.length * thin]);
        }
        return flat;
    }

    /** Tempered sequential Monte Carlo from a wide Normal: six rounds of reweighting, resampling and two Metropolis moves. */
    static double[][] particles(int count, int dimension, UniformRandomProvider rng) {
        var noise = ZigguratSampler.NormalizedGaussian.of(rng);
        double[][] particles = normals(count, dimension, PRIOR_SD, rng);
        double before = 1 / (PRIOR_SD * PRIOR_SD);
        for (int left = 5; left >= 0; left--) {
            double precision = Math.pow(PRIOR_SD, -left / 3.0);
            double gain = precision - before;
            particles = resampled(
                    particles,
                    Arrays.stream(particles)
                            .mapToDouble(x -> -gain * squares(x) / 2)
                            .toArray(),
                    count,
                    rng);
            double step = 2.4 / Math.sqrt(precision * dimension);
            for (int move = 0; move < 2 * count; move++) {
                double[] x = particles[move % count];
                double[] proposal = new double[dimension];
                Arrays.setAll(proposal, j -> x[j] + step * noise.sample());
                particles[move % count] =
                        Math.log(rng.nextDouble()) < precision * (squares(x) - squares(proposal)) / 2 ? proposal : x;
            }
            before = precision;
        }
        return columns(particles);
    }

    /** Nested sampling from a flat prior on a ball, with exact draws within each contour and the usual estimate of its volume. */
    static Draws nested(int livePoints, int dimension, boolean resample, UniformRandomProvider rng) {
        double radius = 4 * Math.sqrt(dimension) + 4;
        int count =
                (int) (livePoints * (dimension * Math.log(radius / Math.sqrt(dimension)) + 5 * Math.sqrt(dimension)));
        double[][] points = normals(count, dimension, 1, rng);
        double[] logWeights = new double[count];
        for (int i = 0; i < count; i++) {
            radius *= Math.pow(1 - rng.nextDouble(), 1.0 / (livePoints * dimension));
            BlockMath.affine(0, radius / Math.sqrt(squares(points[i])), points[i], points[i], dimension);
            logWeights[i] = -radius * radius / 2 - i / (double) livePoints;
        }
        return resample
                ? Draws.chains(new double[][][] {columns(resampled(points, logWeights, count, rng))})
                : Draws.nested(logWeights, columns(points));
    }

    private static double[][] resampled(double[][] points, double[] logWeights, int count, UniformRandomProvider rng) {
        double largest = Arrays.stream(logWeights).max().orElseThrow();
        var picks = GuideTableDiscreteSampler.of(
                rng, Arrays.stream(logWeights).map(w -> Math.exp(w - largest)).toArray());
        return picks.samples(count).mapToObj(i -> points[i]).toArray(double[][]::new);
    }

    static double[][] normals(int rows, int columns, double sd, UniformRandomProvider rng) {
        var noise = ZigguratSampler.NormalizedGaussian.of(rng);
        double[][] values = new double[rows][columns];
        for (double[] row : values) {
            Arrays.setAll(row, j -> sd * noise.sample());
        }
        return values;
    }

    private static double[][] columns(double[][] rows) {
        double[][] columns = new double[rows[0].length][rows.length];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < columns.length; j++) {
                columns[j][i] = rows[i][j];
            }
        }
        return columns;
    }

    private static double squares(double[] x) {
        double sum = 0;
        for (double value : x) {
            sum += value * value;
        }
        return sum;
    }
}
