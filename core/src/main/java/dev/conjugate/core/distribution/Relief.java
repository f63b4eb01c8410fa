package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Mesh;
import dev.conjugate.core.math.Roots;
import dev.conjugate.core.math.StandardNormal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The peaks and valleys of any density with a few modes, from which follow its mode and its highest-density regions. It
 * holds the log density, called the height, at points between which it only rises or only falls.
 */
public final class Relief {
    private static final double[] TAILS =
            DoubleStream.of(8, 5, 3, 2, 1).map(z -> StandardNormal.below(-z)).toArray();
    private static final int POINTS_PER_PANEL = 6;
    private static final int MOST_GRADES = 24;

    /** Stands for infinity among the points, so that distances between them do not overflow. */
    private static final double FARTHEST = 1e307;

    /** Heights this close count as level. */
    private static final double LEVEL = 1e-10;

    private static final double NEGLIGIBLE_PIECE = 1e-12;

    private final Continuous law;
    private final double[] points;
    private final double[] heights;

    private Relief(Continuous law, double[] points, double[] heights) {
        this.law = law;
        this.points = points;
        this.heights = heights;
    }

    /**
     * Surveys a law through its log density. Its regions also use {@link Continuous#probability}.
     *
     * @param ladders for each feature of the density, increasing finite points about one local standard deviation apart,
     *     such as the {@link #landmarks} of each component of a mixture. A repeated point marks where the density may jump
     *     up. Together they must span all but a negligible probability
     */
    public static Relief of(Continuous law, List<double[]> ladders) {
        double first = ladders.stream().mapToDouble(rungs -> rungs[0]).min().orElseThrow();
        double[] mesh = Mesh.covering(ladders, first);
        DoubleStream.Builder wanted = DoubleStream.builder().add(mesh[mesh.length - 1]);
        for (int i = 1; i < mesh.length; i++) {
            for (int j = 0; j < POINTS_PER_PANEL; j++) {
                wanted.add(mesh[i - 1] + j * (mesh[i] / POINTS_PER_PANEL - mesh[i - 1] / POINTS_PER_PANEL));
            }
            if (i > 1) {
                grade(wanted, mesh[i - 1], mesh[i - 2], mesh[i]);
                grade(wanted, mesh[i - 1], mesh[i], mesh[i - 2]);
            }
        }
        for (double[] rungs : ladders) {
            for (int i = 1; i < rungs.length; i++) {
                if (rungs[i] == rungs[i - 1]) {
                    wanted.add(rungs[i]).add(Math.max(law.getSupportLowerBound(), Math.nextDown(rungs[i])));
                }
            }
        }
        wanted.add(law.getSupportLowerBound()).add(law.getSupportUpperBound());
        double[] points = increasing(wanted.build().toArray());
        double[] heights = new double[points.length];
        Arrays.setAll(heights, i -> law.logDensity(points[i]));
        return new Relief(law, points, heights).withTurningPoints();
    }

    /** The different finite values, in order. */
    private static double[] increasing(double[] values) {
        Arrays.sort(values);
        int count = 0;
        for (double value : values) {
            if (Double.isFinite(value) && (count == 0 || value > values[count - 1])) {
                values[count++] = value + 0.0;
            }
        }
        return Arrays.copyOf(values, count);
    }

    private Relief withTurningPoints() {
        double[] found = Arrays.copyOf(points, 2 * points.length);
        int count = points.length;
        for (int i = 1; i + 1 < points.length; i++) {
            double rise = heights[i] - heights[i - 1];
            double fall = heights[i] - heights[i + 1];
            if (rise * fall >= 0 && Math.abs(rise + fall) > LEVEL) {
                found[count++] = turningPoint(law, Math.signum(rise + fall), points[i - 1], points[i], points[i + 1]);
            }
        }
        double[] all = increasing(Arrays.copyOf(found, count));
        double[] allHeights = new double[all.length];
        int old = 0;
        for (int i = 0; i < all.length; i++) {
            allHeights[i] = old < points.length && points[old] == all[i] ? heights[old++] : law.logDensity(all[i]);
        }
        return new Relief(law, all, allHeights);
    }

    /** Where a short panel meets a far longer one, steps grow gradually into the longer, or a valley could hide there. */
    private static void grade(DoubleStream.Builder points, double border, double shortEnd, double longEnd) {
        double least = Math.abs(shortEnd - border) / POINTS_PER_PANEL;
        double most = Math.abs(longEnd - border) / POINTS_PER_PANEL;
        double growth = Math.max(2, Math.exp((Math.log(most) - Math.log(least)) / MOST_GRADES));
        for (double step = 2 * least; step < most / 2 && step > 0; step *= growth) {
            points.add(border + Math.copySign(step, longEnd - border));
        }
    }

    /** A ladder for a law of one mode: its quantiles at several Normal scores, after the start of its support twice. */
    public static double[] landmarks(Continuous law) {
        double median = law.median();
        DoubleStream.Builder rungs = DoubleStream.builder().add(median);
        // Under very heavy tails the peak is far narrower than the quantiles show.
        double width = Math.exp(-law.logDensity(median));
        if (law.getSupportLowerBound() < 0 && 10 * width < law.inverseSurvivalProbability(0.25) - median) {
            double peak = width / 1e4;
            DoubleStream.of(-width, -peak, -peak / 2, peak / 2, peak, width).forEach(step -> rungs.add(median + step));
        }
        rungs.add(law.getSupportLowerBound()).add(law.getSupportLowerBound());
        for (double tail : TAILS) {
            rungs.add(Math.max(-FARTHEST, Math.min(FARTHEST, law.inverseCumulativeProbability(tail))));
            rungs.add(Math.min(FARTHEST, law.inverseSurvivalProbability(tail)));
        }
        return rungs.build().filter(Double::isFinite).sorted().toArray();
    }

    /** The peak (sign 1) or valley (sign -1) that three points bracket, by golden sections and then a parabola. */
    private static double turningPoint(Continuous law, double sign, double from, double start, double to) {
        double low = from;
        double high = to;
        double best = start;
        double atBest = sign * law.logDensity(best);
        for (int i = 0; i < 24; i++) {
            double trial = best + 0.381966 * ((high - best > best - low ? high : low) - best);
            double atTrial = sign * law.logDensity(trial);
            double worse = atTrial > atBest ? best : trial;
            if (atTrial > atBest) {
                best = trial;
                atBest = atTrial;
            }
            low = worse < best ? worse : low;
            high = worse > best ? worse : high;
        }
        double step = 4 * (high - low);
        double left = sign * law.logDensity(best - step) - atBest;
        double right = sign * law.logDensity(best + step) - atBest;
        double vertex = best + step * (left - right) / (2 * (left + right));
        // Beside a jump the parabola is no guide.
        return vertex > low && vertex < high && sign * law.logDensity(vertex) > atBest - 1e-14 ? vertex : best;
    }

    /** The highest point; empty if two peaks are level, or the top is flat. */
    public OptionalDouble mode() {
        double top = Arrays.stream(heights).max().orElseThrow();
        int[] highest = IntStream.range(0, points.length)
                .filter(i -> heights[i] >= top - 1e-13 * (1 + Math.min(Math.abs(top), 1e3)))
                .toArray();
        int first = highest[0];
        int last = highest[highest.length - 1];
        boolean isOnePeak = last - first < highest.length && law.probability(points[first], points[last]) < 1e-4;
        return isOnePeak
                ? OptionalDouble.of(points[
                        Arrays.stream(highest)
                                .filter(i -> heights[i] == top)
                                .findFirst()
                                .orElseThrow()])
                : OptionalDouble.empty();
    }

    /** The shortest set with this probability, as disjoint intervals in increasing order. */
    public List<Interval> region(double level) {
        double height = Roots.ofIncreasing(
                cut -> level - probability(above(cut)),
                roughHeight(Checks.fraction("level", level)),
                0.125,
                3000,
                1e-12);
        List<Interval> pieces = above(height);

        if (Math.abs(probability(pieces) - level) > LEVEL * Math.min(level, 1 - level) + 1e-15) {
            // The density is flat at this height, so only part of the flat stretch is needed.
            List<Interval> inner = above(height + LEVEL);
            List<Interval> outer = above(height - LEVEL);
            pieces = outer.stream().allMatch(piece -> Double.isFinite(piece.width()))
                    ? grown(inner, outer, Roots.within(share -> probability(grown(inner, outer, share)) - level, 0, 1))
                    : outer;
        }
        List<Interval> held = pieces.stream()
                .filter(piece -> reach(piece) > NEGLIGIBLE_PIECE * level)
                .toList();
        return held.isEmpty() ? pieces : held;
    }

    /** A piece's probability, with that of the values that round to its ends. */
    private double reach(Interval piece) {
        return law.probability(Math.nextDown(piece.lower()), Math.nextUp(piece.upper()));
    }

    /** The height of the region, as the points alone would give it. */
    private double roughHeight(double level) {
        double[] areas = new double[points.length];
        for (int i = 1; i + 1 < points.length; i++) {
            double width = Math.min(points[i + 1] - points[i], points[i] - points[i - 1]);
            areas[i] = Double.isFinite(heights[i]) ? Math.exp(heights[i]) * width : 0;
        }
        double wanted = level * areaFrom(Double.NEGATIVE_INFINITY, areas);
        double[] cuts = increasing(heights.clone());
        int low = 0;
        int high = cuts.length;
        while (low + 1 < high) {
            int middle = (low + high) >>> 1;
            if (areaFrom(cuts[middle], areas) >= wanted) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return cuts.length == 0 ? 0 : cuts[low];
    }

    private double areaFrom(double height, double[] areas) {
        double sum = 0;
        for (int i = 0; i < areas.length; i++) {
            sum += heights[i] >= height ? areas[i] : 0;
        }
        return sum;
    }

    private double probability(List<Interval> pieces) {
        double sum = 0;
        for (Interval piece : pieces) {
            sum += law.probability(piece.lower(), piece.upper());
        }
        return sum;
    }

    /** Where the density is at least this high. */
    private List<Interval> above(double height) {
        List<Interval> pieces = new ArrayList<>();
        double start = points[0] <= -FARTHEST ? Double.NEGATIVE_INFINITY : points[0];
        for (int i = 1; i < points.length; i++) {
            if (heights[i - 1] < height && heights[i] >= height) {
                start = crossing(i, height, 1);
            } else if (heights[i - 1] >= height && heights[i] < height) {
                pieces.add(new Interval(start, crossing(i, height, -1)));
            }
        }
        if (heights[points.length - 1] >= height) {
            double last = points[points.length - 1];
            pieces.add(new Interval(start, last >= FARTHEST ? Double.POSITIVE_INFINITY : last));
        }
        return pieces;
    }

    /** Where the density passes a height, rising (sign 1) or falling, on its way to point i. */
    private double crossing(int i, double height, int sign) {
        double from = points[i - 1];
        double to = points[i];
        if (Math.nextUp(from) == to) {
            return sign > 0 ? to : from;
        }
        return Roots.within(
                x -> {
                    double miss = (x == from ? heights[i - 1] : x == to ? heights[i] : law.logDensity(x)) - height;
                    return Math.abs(miss) > 1e-14 ? sign * miss : 0;
                },
                from,
                to);
    }

    /** The inner set, and a share of each stretch that the outer set adds to it, joined on where it can be. */
    private static List<Interval> grown(List<Interval> inner, List<Interval> outer, double share) {
        List<Interval> pieces = new ArrayList<>();
        for (Interval whole : outer) {
            List<Interval> cores = inner.stream()
                    .filter(core -> core.lower() <= whole.upper() && core.upper() >= whole.lower())
                    .toList();
            if (cores.isEmpty()) {
                pieces.add(new Interval(whole.lower(), whole.lower() + share * whole.width()));
            }
            for (int i = 0; i < cores.size(); i++) {
                Interval core = cores.get(i);
                double lowest = i == 0 ? whole.lower() : core.lower();
                double highest = i + 1 < cores.size() ? cores.get(i + 1).lower() : whole.upper();
                pieces.add(new Interval(
                        core.lower() - share * (core.lower() - lowest),
                        core.upper() + share * (highest - core.upper())));
            }
        }
        return pieces;
    }
}
