package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.draws.Chunks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Climbs from scattered starts, to find modes that tables along the axes of the first would never propose. */
final class OtherModes {
    private static final int PAIRS = 16;
    private static final double[] DISTANCES = {4, 12, 40, 400};
    private static final double NEGLIGIBLE_MASS = 1e-6;

    private OtherModes() {}

    /** A frame wide enough for all the modes found, if the tables miss any that has mass. */
    static Optional<Frame> cover(Probe probe, TableProposer tables) {
        Frame first = tables.frame();
        double least = probe.at(first.origin()) + first.logVolume() + Math.log(NEGLIGIBLE_MASS);
        List<Frame> modes = new ArrayList<>(List.of(first));
        for (double[] start : starts(probe, first)) {
            Frame found = ModeSearch.findFrom(probe, start);
            boolean isNew = modes.stream()
                    .allMatch(mode -> Arrays.stream(mode.along(found.origin())).anyMatch(u -> Math.abs(u) > 2));
            if (isNew && probe.at(found.origin()) + found.logVolume() > least) {
                modes.add(found);
            }
        }
        double ceiling = tables.expectedCeiling().orElseThrow() + 1;
        boolean missed =
                modes.stream().anyMatch(mode -> probe.at(mode.origin()) - tables.logDensity(mode.origin()) > ceiling);
        return missed ? spanning(modes) : Optional.empty();
    }

    /** Those of some pairs of opposite points around the first mode that have mass. */
    private static List<double[]> starts(Probe probe, Frame first) {
        var gaussian = ZigguratSampler.NormalizedGaussian.of(Chunks.stream(0, -2));
        List<double[]> starts = new ArrayList<>();
        for (int pair = 0; pair < PAIRS; pair++) {
            double[] direction = new double[probe.dimension()];
            for (double[] axis : first.axes()) {
                LineSearch.move(direction, axis, gaussian.sample());
            }
            for (int side = -1; side <= 1; side += 2) {
                double[] start = first.origin().clone();
                LineSearch.move(start, direction, side * DISTANCES[pair % DISTANCES.length]);
                if (probe.at(start) > Double.NEGATIVE_INFINITY) {
                    starts.add(start);
                }
            }
        }
        return starts;
    }

    // The modes count equally, whatever their mass: the proposal has to reach each of them.
    private static Optional<Frame> spanning(List<Frame> modes) {
        List<double[]> points = new ArrayList<>();
        for (Frame mode : modes) {
            for (double[] axis : mode.axes()) {
                for (int side = -1; side <= 1; side += 2) {
                    double[] point = mode.origin().clone();
                    LineSearch.move(point, axis, side * Math.sqrt(point.length));
                    points.add(point);
                }
            }
        }
        double[] weights = new double[points.size()];
        Arrays.fill(weights, 1.0 / weights.length);
        return MomentFit.frame(modes.get(0).centres(), points, weights);
    }
}
