package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.table.Summit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/** A rough survey of a {@link CountDensity}: its peak in u at each of many s, and from those every mode of s. */
final class Ridge {
    /** A mode this far below the highest, in logs, does not count. */
    private static final double DEPTH = 60;

    private final CountDensity density;
    private final TreeMap<Double, Summit> crests = new TreeMap<>();
    private final List<Summit> modes = new ArrayList<>();
    private double best = Double.NEGATIVE_INFINITY;

    Ridge(CountDensity density) {
        this.density = density;
        double pooled = density.pooledCentre();
        crests.put(0.0, Summit.climb(density.along(0), pooled, 1 / Math.sqrt(1 + density.groups()), best));
        // Outside this range the likelihood is level or a power of tau, and every scale prior is log-concave in s.
        double typical = density.scalePrior.isProper() ? density.scalePrior.typicalLog() : 0;
        double finest = Math.min(
                density.finestVariance(pooled),
                density.finestVariance(nearest(0).centre()));
        TreeMap<Double, Double> scan = new TreeMap<>();
        scan(scan, 0, -1, Math.min(typical, 0.5 * Math.log(finest) - 2));
        scan(scan, 1, 1, Math.max(typical, 3));
        scan.entrySet().stream()
                .sorted(Map.Entry.<Double, Double>comparingByValue().reversed())
                .forEach(point -> refine(scan, point.getKey(), point.getValue()));
        modes.removeIf(mode -> mode.height() + lift(mode.centre()) < best - DEPTH);
        modes.sort(Comparator.comparingDouble(mode -> -mode.logMass()));
    }

    /** The heaviest first. */
    List<Summit> modes() {
        return modes;
    }

    /** The peak in u at the nearest s that was surveyed. */
    Summit nearest(double s) {
        Map.Entry<Double, Summit> below = crests.floorEntry(s);
        Map.Entry<Double, Summit> above = crests.ceilingEntry(s);
        boolean isBelow = above == null || (below != null && s - below.getKey() < above.getKey() - s);
        return Objects.requireNonNull(isBelow ? below : above).getValue();
    }

    /** The peak of a log density in u at this s. */
    Summit crest(DoubleUnaryOperator logDensity, double s) {
        Summit near = nearest(s);
        return Summit.climb(
                logDensity, near.centre(), near.width(), best - density.scalePrior.logDensityOfLog(s) - DEPTH);
    }

    /** How far the log density of s is below its highest, allowing for the weight that tau's moments give it. */
    double depth(double s, Summit crest) {
        return best - height(s, crest) - lift(s);
    }

    private double lift(double s) {
        return modes.isEmpty()
                ? 0
                : density.scaleMoments() * Math.max(0, s - modes.get(0).centre());
    }

    private double height(double s, Summit crest) {
        return crest.logMass() + density.scalePrior.logDensityOfLog(s);
    }

    private double survey(double s) {
        if (Math.abs(s) > 2 * CountDensity.FAR_SCALE) {
            throw CountPosterior.scaleOutOfRange();
        }
        Summit crest = crest(density.along(s), s);
        crests.put(s, crest);
        best = Math.max(best, height(s, crest));
        return height(s, crest);
    }

    private void scan(Map<Double, Double> scan, double start, int side, double end) {
        double before = Double.POSITIVE_INFINITY;
        double step = 1;
        for (double s = start; ; s += side * step) {
            double height = survey(s);
            scan.put(s, height);
            if (side * (s - end) >= 0) {
                if (height < before) {
                    return;
                }
                step *= 1.5;
            }
            before = height;
        }
    }

    private void refine(NavigableMap<Double, Double> scan, double s, double height) {
        Map.Entry<Double, Double> left = scan.lowerEntry(s);
        Map.Entry<Double, Double> right = scan.higherEntry(s);
        if (left == null || right == null || height < Math.max(left.getValue(), right.getValue())) {
            return;
        }
        double highestPossible = 2 * height - Math.min(left.getValue(), right.getValue());
        if (highestPossible + lift(s) > best - DEPTH) {
            modes.add(Summit.climb(at -> Objects.requireNonNullElseGet(scan.get(at), () -> survey(at)), s, 1, best));
        }
    }

    /** The rectangle outside which the log density, also under each tilt, is this far below its peak. */
    PatchFrame extent(double depth) {
        List<Summit> inOrder = modes.stream()
                .sorted(Comparator.comparingDouble(Summit::centre))
                .toList();
        double sFrom = end(inOrder.get(0), -1, depth);
        double sTo = end(inOrder.get(inOrder.size() - 1), 1, depth);
        var reach = new DoubleSummaryStatistics();
        for (Summit mode : modes) {
            for (double share : new double[] {-1, -0.4, 0, 0.3, 0.55, 0.8, 1}) {
                double s = mode.centre() + share * (share < 0 ? mode.centre() - sFrom : sTo - mode.centre());
                DoubleUnaryOperator along = density.along(s);
                Summit crest = crest(along, s);
                DoubleUnaryOperator tilted = u -> along.applyAsDouble(u)
                        + density.tilts().stream()
                                .mapToDouble(tilt -> tilt.applyAsDouble(u) - tilt.applyAsDouble(crest.centre()))
                                .reduce(0, Math::max);
                for (int side = -1; side <= 1; side += 2) {
                    reach.accept(
                            crest.foot(tilted, side, Math.max(4, depth - depth(s, crest)), side * CountFamily.FAR));
                }
            }
        }
        return new PatchFrame(density, reach.getMin(), reach.getMax(), sFrom, sTo);
    }

    private double end(Summit mode, int side, double depth) {
        return new Summit(mode.centre(), 0, mode.width())
                .foot(s -> -depth(s, crest(density.along(s), s)), side, depth, side * CountDensity.FAR_SCALE);
    }
}
