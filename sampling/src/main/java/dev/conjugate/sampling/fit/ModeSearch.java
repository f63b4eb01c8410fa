package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * Finds the mode, and axes along which the density is uncorrelated there, by the method of conjugate directions. Each
 * sweep measures in the axes of the last, so badly scaled and nearly collinear densities lose no digits.
 */
public final class ModeSearch {
    private static final int MOST_SWEEPS = 60;
    // A sweep costs the cube of the dimension, so beyond 80 dimensions there are fewer.
    private static final double SWEEP_WORK = 3e7;
    private static final int FEWEST_SWEEPS = 8;
    private static final int LEAST_CLIMB = 40_000;
    private static final int MOST_SINKING = 4;
    private static final int GIBBS_SWEEPS = 30;
    // The steps aside, in sds. The step of 0 is taken only if no other lands on mass.
    private static final double[] ASIDE = {0, -2, -1.5, -1.2, -0.9, -0.6, -0.3, -0.1, 0.1, 0.3, 0.6, 0.9, 1.2, 1.5, 2};
    private static final int START_ATTEMPTS = 20_000;
    private static final int UNEVEN_BLOCKS = 1000;
    private static final double SETTLED_GAIN = 0.01;
    private static final double SETTLED_COUPLING = 1e-3;
    private static final double NO_COUPLING = 1e-9;
    // With this many earlier axes, one blend of them is tried first, and none is tried singly if its tilt is slight.
    private static final int MANY_AXES = 16;
    private static final double SLIGHT_COUPLING = 1e-6;
    private static final double FIRST_STEP = 1.0 / 64;
    private static final double STEP = 0.5;

    private final Probe probe;
    private final double[] position;
    private final double[][] axes;

    private final boolean isFirst;
    private final long lastEvaluation;
    private final UniformRandomProvider blends = new SplitMix64(2L);

    private ModeSearch(Probe probe, double[] start, Stream<double[]> axes, boolean isFirst) {
        this.probe = probe;
        this.position = start;
        this.axes = axes.toArray(double[][]::new);
        this.isFirst = isFirst;
        // A later climb may start absurdly far out. It is cut short after the work of about eight ordinary sweeps.
        long d = start.length;
        lastEvaluation = isFirst ? Long.MAX_VALUE : probe.evaluations() + LEAST_CLIMB + 24 * d * d;
    }

    /** Finds a first mode. The centres of the result are at that mode. */
    public static Frame find(Density target) {
        return find(new Probe(target, new Points(target.support())));
    }

    /** The same, and leaves the probe measuring from that mode. */
    static Frame find(Probe probe) {
        return new ModeSearch(probe, start(probe), unitAxes(probe.dimension()), true).run();
    }

    /**
     * A place among the bulk of the mass, with the width along each coordinate there. The mode of a funnel is deep in its
     * neck, where there is no mass. This search stays out of it by stepping aside at random after each climb, much as a Gibbs
     * sampler would.
     */
    static Frame typical(Probe probe) {
        var rng = new SplitMix64(1L);
        double[] position = start(probe);
        double[][] axes = unitAxes(position.length).toArray(double[][]::new);
        for (int sweep = 0; sweep <= GIBBS_SWEEPS; sweep++) {
            for (int j = axes.length - 1; j >= 0; j--) {
                if (sweep > 0) {
                    double[] peak = position.clone();
                    axes[j] = LineSearch.climb(probe, peak, axes[j], Double.POSITIVE_INFINITY);
                    // Going to every peak would crowd the coordinates into a corner.
                    position = probe.at(peak) > probe.at(position) + 2 ? peak : position;
                    probe.recentre(position);
                }
                LineSearch.move(position, axes[j], ASIDE[drawnByDensity(probe.along(position, axes[j], ASIDE), rng)]);
            }
        }
        return new Frame(probe.points().centres(), position, axes);
    }

    /** An index above 0, by the Gumbel-max trick; 0 only if no other has mass. */
    private static int drawnByDensity(double[] logDensities, UniformRandomProvider rng) {
        int drawn = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int k = 1; k < logDensities.length; k++) {
            double score = logDensities[k] - Math.log(-Math.log(rng.nextDouble()));
            if (score > best) {
                best = score;
                drawn = k;
            }
        }
        return drawn;
    }

    private static Stream<double[]> unitAxes(int d) {
        return IntStream.range(0, d)
                .mapToObj(j ->
                        IntStream.range(0, d).mapToDouble(c -> c == j ? 1 : 0).toArray());
    }

    /**
     * Climbs to the nearest mode from a start that has mass, in the probe's coordinates. The first steps are much shorter
     * than the axes of a known mode, so that they do not jump from the slope of a narrow mode to that of a wide one.
     */
    static Frame findFrom(Probe probe, double[] start, Frame known) {
        Stream<double[]> axes = Arrays.stream(known.axes()).map(axis -> LineSearch.scaled(axis, FIRST_STEP));
        return new ModeSearch(probe, start, axes, false).run();
    }

    private Frame run() {
        double logMass = Double.NEGATIVE_INFINITY;
        int mostSweeps = (int) Math.max(FEWEST_SWEEPS, Math.min(SWEEP_WORK / Math.pow(axes.length, 3), MOST_SWEEPS));
        // A search that keeps losing mass is going down a neck, which may have no end.
        for (int sweeps = 1, sinking = 0; !sweep() && sweeps < mostSweeps && sinking < MOST_SINKING; sweeps++) {
            double latest = probe.at(position) + Factors.logDeterminant(axes);
            sinking = latest < logMass - 1 ? sinking + 1 : 0;
            logMass = latest;
        }
        dropNegligibleComponents();
        return new Frame(probe.points().centres(), position, axes);
    }

    /** Improves every axis once, and tells whether the search is over. */
    private boolean sweep() {
        double before = probe.at(position);
        boolean settled = true;
        for (int j = 0; j < axes.length; j++) {
            if (probe.evaluations() > lastEvaluation) {
                return true;
            }
            double length = axes[j][j];
            double moved = climb(j);
            double[] untilted = axes[j].clone();
            double coupling = decouple(j);
            if (coupling > 0) {
                retrace(moved, untilted, axes[j]);
                climb(j);
            }
            settled &= coupling < SETTLED_COUPLING && Math.abs(Math.log(axes[j][j] / length)) < 1;
        }
        double after = probe.at(position);
        return settled && after - before < SETTLED_GAIN + 10 * probe.noise(after);
    }

    /** Returns how far it went, in the new length of the axis. */
    private double climb(int axis) {
        double from = position[axis];
        // The first search wants the highest mode, and later ones the nearest.
        axes[axis] = LineSearch.climb(probe, position, axes[axis], isFirst ? Double.POSITIVE_INFINITY : 0.1);
        double moved = (position[axis] - from) / axes[axis][axis];
        if (isFirst) {
            probe.recentre(position);
        }
        return moved;
    }

    /** A climb along an untilted axis leaves the peaks of the earlier ones. This takes it along the tilted axis, if that is better. */
    private void retrace(double distance, double[] untilted, double[] tilted) {
        double[] correction = LineSearch.moved(tilted, untilted, -1);
        double[] heights = probe.along(position, correction, 0, distance);
        if (heights[1] > heights[0]) {
            LineSearch.move(position, correction, distance);
        }
    }

    /** Tilts an axis until its mixed second differences with the earlier ones vanish; returns the largest tilt. */
    private double decouple(int axis) {
        if (axis == 0) {
            return 0;
        }
        List<double[]> earlier = Arrays.asList(axes).subList(0, axis);
        if (axis >= MANY_AXES && Math.abs(tilts(axes[axis], List.of(blend(earlier)))[0]) < SLIGHT_COUPLING) {
            return 0;
        }
        double[] tilts = tilts(axes[axis], earlier);
        double largest = 0;
        for (int i = 0; i < axis; i++) {
            if (Double.isFinite(tilts[i])) {
                LineSearch.move(axes[axis], axes[i], tilts[i]);
                largest = Math.max(largest, Math.abs(tilts[i]));
            }
        }
        return largest;
    }

    /** A random direction of about one sd among these. An axis that is coupled with any of them is almost surely so with it. */
    private double[] blend(List<double[]> directions) {
        double[] sum = new double[position.length];
        for (double[] direction : directions) {
            double share = blends.nextDouble(0.5, 1.5) / Math.sqrt(directions.size());
            LineSearch.move(sum, direction, blends.nextBoolean() ? share : -share);
        }
        return sum;
    }

    /** The multiple of each other direction to add to the axis; not finite if it cannot be measured. */
    private double[] tilts(double[] axis, List<double[]> others) {
        double[][] ends = {LineSearch.moved(position, axis, STEP), LineSearch.moved(position, axis, -STEP)};
        // Four corners for each direction and then the two ends, all in one call, since a target is far faster on whole
        // blocks.
        int corners = 4 * others.size();
        double[] heights = probe.at(
                corners + 2,
                k -> k >= corners
                        ? ends[k % 2]
                        : LineSearch.moved(ends[k % 4 / 2], others.get(k / 4), k % 2 == 0 ? -STEP : STEP));
        double atEnds = heights[corners] + heights[corners + 1];
        double[] tilts = new double[others.size()];
        for (int i = 0; i < tilts.length; i++) {
            int front = 4 * i;
            int back = front + 2;
            double curvature = atEnds - (heights[front] + heights[front + 1] + heights[back] + heights[back + 1]) / 2;
            double mixed = ((heights[front + 1] - heights[front]) - (heights[back + 1] - heights[back])) / 4;
            double noise = probe.noise(Math.min(heights[front], heights[back]));
            tilts[i] = !(curvature > 10 * noise)
                    ? Double.NaN
                    : Math.abs(mixed) <= NO_COUPLING + noise ? 0 : mixed / curvature;
        }
        return tilts;
    }

    // Early sweeps leave tiny components in the axes and the position, and each would cost a pass over every block.
    private void dropNegligibleComponents() {
        double[] rounded = position.clone();
        Arrays.setAll(rounded, c -> Math.abs(position[c]) < 1e-9 * Math.abs(axes[c][c]) ? 0 : position[c]);
        // A mode on the edge of a cliff must stay on its side.
        if (probe.at(rounded) > probe.at(position) - 1e-6) {
            System.arraycopy(rounded, 0, position, 0, rounded.length);
        }

        for (int j = 1; j < axes.length; j++) {

            double[] rest = axes[j].clone();
            rest[j] = 0;
            boolean negligible = IntStream.range(0, j).allMatch(c -> Math.abs(rest[c]) < 1e-7 * Math.abs(axes[c][c]));
            double[] heights = probe.along(position, rest, -1e4, 0, 1e4);
            if (negligible && 2 * heights[1] - heights[0] - heights[2] < 1e-5 + 4 * probe.noise(heights[1])) {
                Arrays.fill(axes[j], 0, j, 0);
            }
        }
    }

    /** The origin if it has mass, or else the first of some random points at many scales that has. */
    private static double[] start(Probe probe) {
        double[] position = new double[probe.dimension()];
        var rng = new SplitMix64(0L);
        for (int attempt = 0; attempt < START_ATTEMPTS; attempt++) {
            if (probe.at(position) > Double.NEGATIVE_INFINITY) {
                return position;
            }
            double scale = Math.exp(rng.nextDouble(-1, 3) * Math.min(1 + attempt / 500.0, 12));
            Arrays.setAll(position, unused -> scale * rng.nextDouble(-1, 1));
            // In many dimensions, a random point is hardly ever in order or all positive, as constraints often ask.
            if (attempt % 4 == 1) {
                Arrays.sort(position);
                BlockMath.affine(0, rng.nextBoolean() ? 1 : -1, position, position, position.length);
            }
            if (attempt % 8 == 1 || attempt % 8 == 2) {
                double lowest = Arrays.stream(position).min().orElseThrow() - scale / position.length;
                Arrays.setAll(position, c -> (position[c] - lowest) / position.length);
            }
        }
        // Constraints between parameters in very different units need a scale for each.
        double[][] trials = new double[Points.CAPACITY][position.length];
        for (int block = 0; block < UNEVEN_BLOCKS / position.length; block++) {
            for (double[] trial : trials) {
                Arrays.setAll(trial, unused -> Math.exp(rng.nextDouble(-6, 8)) * rng.nextDouble(-1, 1));
            }
            double[] heights = probe.at(trials.length, i -> trials[i]);
            int best = Columns.indexOfLargest(heights);
            if (heights[best] > Double.NEGATIVE_INFINITY) {
                return trials[best];
            }
        }
        probe.requireNumberAt(new double[position.length]);
        throw new FitException(
                "the density is zero at every point tried: its mass is too narrow or too far away to be found");
    }
}
