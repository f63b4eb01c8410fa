package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.parallel.Chunks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.NormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Looks for more modes than the first. Climbs from scattered starts find the wide ones. A narrow one attracts few
 * starts, but shows as a bump on a ray from another mode, and rays cost far less than climbs.
 */
final class OtherModes {
    private static final int PAIRS = 16;
    private static final double[] DISTANCES = {4, 12, 40, 400};
    private static final double NEGLIGIBLE_MASS = 1e-9;
    private static final int MOST_SCANS = 8;
    private static final int MOST_CLIMBS = 64;
    // Evaluations spent on climbs. It is reached where each climb is long, as down a neck or in many dimensions.
    private static final int MOST_CLIMBED = 300_000;
    private static final int MOST_VAIN_CLIMBS = 8;
    // For one, two and more dimensions: the random rays of a scan, and the ratio of one distance on them to the last.
    private static final int[] RAYS = {0, 256, 1024};
    private static final double[] SPACING = {1.004, 1.04, 1.17};
    private static final double NEAREST = 0.2;
    private static final double FARTHEST = 1000;
    // Fractions of the way from a point to a mode, at which to look for a valley.
    private static final double[] WAY =
            IntStream.rangeClosed(0, 12).mapToDouble(k -> k * k / 144.0).toArray();

    private final Probe probe;
    private final List<Frame> modes = new ArrayList<>();
    private final NormalizedGaussianSampler gaussian = ZigguratSampler.NormalizedGaussian.of(Chunks.stream(0, -2));
    private int climbs;
    private long climbed;

    private OtherModes(Probe probe, Frame first) {
        this.probe = probe;
        modes.add(first);
    }

    /** The first mode, and then the others found that have mass. The first climbs start from the {@code leads}. */
    static List<Frame> find(Probe probe, Frame first, List<double[]> leads, boolean hasCliff) {
        var search = new OtherModes(probe, first);
        leads.forEach(search::climb);
        search.scanLikelyLines(first);
        search.scatter(first);
        int scans = 0;
        do {
            search.scanAtRandom(search.modes.get(scans++ % search.modes.size()));
            // A density with an edge or a second mode is likelier to have more.
        } while ((hasCliff || search.modes.size() > 1) && scans < Math.min(2 * search.modes.size() + 1, MOST_SCANS));
        return search.modes;
    }

    /** The same by a far shorter search, for a density in which scattered points showed no sign of another mode. */
    static List<Frame> onLikelyLines(Probe probe, Frame first) {
        var search = new OtherModes(probe, first);
        search.scanLikelyLines(first);
        return search.modes;
    }

    private void scatter(Frame mode) {
        for (int pair = 0; pair < PAIRS; pair++) {
            double[] direction = randomDirection(mode);
            for (int side = -1; side <= 1; side += 2) {
                double distance = side * DISTANCES[pair % DISTANCES.length] * Math.sqrt(direction.length);
                double[] start = LineSearch.moved(mode.origin(), direction, distance);
                if (probe.at(start) > Double.NEGATIVE_INFINITY) {
                    climb(start);
                }
            }
        }
    }

    private void scanAtRandom(Frame mode) {
        int kind = Math.min(probe.dimension(), RAYS.length) - 1;
        scan(
                mode,
                Stream.generate(() -> randomDirection(mode)).limit(RAYS[kind]).toList(),
                SPACING[kind]);
    }

    /** The lines on which a symmetry would put another mode: the diagonal, as it is and in sds, and the line through zero. */
    private void scanLikelyLines(Frame mode) {
        int d = probe.dimension();
        double[] widths = IntStream.range(0, d)
                .mapToDouble(c -> Math.abs(mode.axes()[c][c]))
                .toArray();
        double[] diagonal = Columns.filled(d, widths[0]);
        double[] outwards = LineSearch.scaled(LineSearch.moved(mode.origin(), mode.centres(), 1), 0.01);
        List<double[]> rays = Stream.of(diagonal, widths, outwards)
                .limit(d == 1 ? 1 : 3)
                .flatMap(line -> Stream.of(LineSearch.scaled(line, -1), line))
                .toList();
        scan(mode, rays, SPACING[Math.min(d, 2) - 1]);
    }

    private void scan(Frame mode, List<double[]> rays, double spacing) {
        double[] distances = DoubleStream.iterate(NEAREST, x -> x < FARTHEST, x -> x * spacing)
                .toArray();
        int n = distances.length;
        // All rays in one call, since threads can share only large blocks.
        double[] heights = probe.along(mode.origin(), rays, distances);
        List<Integer> bumps = IntStream.range(0, heights.length)
                .filter(k -> k % n > 0 && rises(heights[k - 1], heights[k]))
                .filter(k -> k % n == n - 1 || heights[k] >= heights[k + 1])
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -heights[k]))
                .toList();
        int vain = 0;
        for (int b = 0; b < bumps.size() && vain < MOST_VAIN_CLIMBS && climbs < MOST_CLIMBS; b++) {
            double[] start = LineSearch.moved(mode.origin(), rays.get(bumps.get(b) / n), distances[bumps.get(b) % n]);
            if (modes.stream().noneMatch(known -> isUphill(start, known.origin()))) {
                climbs++;
                vain += climb(start) ? 0 : 1;
            }
        }
    }

    /** A random direction about one sd long. */
    private double[] randomDirection(Frame mode) {
        double[] direction = new double[probe.dimension()];
        for (double[] axis : mode.axes()) {
            LineSearch.move(direction, axis, gaussian.sample() / Math.sqrt(direction.length));
        }
        return direction;
    }

    /** Whether no valley lies on the straight way from a point to a mode. */
    private boolean isUphill(double[] from, double[] mode) {
        double[] heights = probe.along(from, LineSearch.moved(mode, from, -1), WAY);
        return IntStream.range(1, heights.length).noneMatch(k -> rises(heights[k], heights[k - 1]));
    }

    private boolean rises(double from, double to) {
        return to > from && to - from > 1e-3 + 10 * probe.noise(to);
    }

    /** Climbs to a mode, and keeps it if it is new and has mass. */
    private boolean climb(double[] start) {
        if (climbed > MOST_CLIMBED) {
            return false;
        }
        long before = probe.evaluations();
        Frame found;
        try {
            found = ModeSearch.findFrom(probe, start, modes.get(0));
        } catch (FitException endless) {
            // A climb can go down a neck until it fails.
            if (probe.roseFarAbove(probe.at(modes.get(0).origin()))) {
                return false;
            }
            throw endless;
        } finally {
            climbed += probe.evaluations() - before;
        }
        boolean kept = !probe.isInNeck(found, probe.at(modes.get(0).origin()))
                && modes.stream().allMatch(mode -> isDistinct(mode, found))
                && probe.logMass(found) > probe.logMass(modes.get(0)) + Math.log(NEGLIGIBLE_MASS);
        if (kept) {
            modes.add(found);
        }
        return kept;
    }

    /** A climb can stall at an edge, on the slope of a known mode, so lying apart from that mode is not enough. */
    private boolean isDistinct(Frame known, Frame found) {
        return (isApart(known, found) || isApart(found, known))
                && (probe.logMass(found) > probe.logMass(known) || !isUphill(found.origin(), known.origin()));
    }

    private boolean isApart(Frame mode, Frame other) {
        return Arrays.stream(mode.along(probe.pointAt(other.origin()))).anyMatch(u -> Math.abs(u[0]) > 2);
    }
}
