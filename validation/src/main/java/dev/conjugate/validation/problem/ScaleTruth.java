package dev.conjugate.validation.problem;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.hierarchy.UnknownScale;
import dev.conjugate.sampling.parallel.OrderedTasks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * A belief with one unknown scale. Its pivots are the log of the scale, by its marginal law, and the Normal score of every
 * other parameter given the scale and those before it. They are computed from natural values.
 */
final class ScaleTruth implements Truth {
    /** The halvings of the scale's lower tail over which the blur is averaged. */
    private static final int HALVINGS = 50;

    private static final int VALUES_WORTH_SHARING = 1 << 15;
    private static final int SLICE = 128;

    private final UnknownScale belief;
    private final int scale;
    /** The draws hold the scale to this power. */
    private final double power;

    private final List<Parameter> parameters;
    private final Support support;
    private final double blur;

    ScaleTruth(UnknownScale belief, List<Marginal> marginals, Spread spread) {
        this.belief = belief;
        scale = belief.scaleIndex();
        power = -2 * spread.power();
        parameters = IntStream.range(0, marginals.size())
                .mapToObj(p -> p == scale && power != 1 ? restated(spread) : parameter(marginals.get(p)))
                .toList();
        support = Support.product(parameters.stream().map(ScaleTruth::support).toArray(Support[]::new));
        blur = blur(belief);
    }

    private static Parameter parameter(Marginal marginal) {
        return Parameter.of(marginal.name(), marginal.law().orElseThrow());
    }

    private Parameter restated(Spread spread) {
        var law = new MappedTails(
                belief.logScale(), x -> Math.log(Math.max(x, 0)) / power, log -> Math.exp(log * power), power < 0);
        return Parameter.of(spread.name().toLowerCase(Locale.ROOT), law, 0, Double.POSITIVE_INFINITY, Double.NaN);
    }

    private static Support support(Parameter parameter) {
        return parameter.lower() < 0 ? Support.REAL : parameter.upper() == 1 ? Support.UNIT : Support.POSITIVE;
    }

    /** Conditional sds shrink at most as the scale does, so rounding weighs more in the neck of the funnel. */
    private static double blur(UnknownScale belief) {
        Tails law = belief.logScale();
        double typical = belief.scoreRounding();
        double median = law.quantileBelow(0.5);
        return IntStream.rangeClosed(1, HALVINGS)
                .mapToDouble(k -> Math.scalb(1.0, -k))
                .map(share -> share * Math.min(1, typical * Math.exp(median - law.quantileBelow(share))))
                .sum();
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public List<Pivot> pivots() {
        return IntStream.range(0, parameters.size()).mapToObj(this::pivot).toList();
    }

    private Pivot pivot(int index) {
        String name = parameters.get(index).name();
        if (index == scale) {
            return new Pivot(name, belief.logScale(), power < 0, false);
        }
        String given = parameters.get(scale).name();
        if (index > scale) {
            given = parameters.get(0).name() + " and " + given;
        } else if (scale > 1) {
            given += ", whitened";
        }
        return Pivot.standardNormal(name + " (given " + given + ")", false);
    }

    @Override
    public Points newPoints() {
        return new Points(support);
    }

    @Override
    public void computePivots(Points points, double[][] pivots) {
        computePivots(points, pivots, 1);
    }

    @Override
    public void computePivots(Points points, double[][] pivots, int threads) {
        double[][] values =
                IntStream.range(0, parameters.size()).mapToObj(points::value).toArray(double[][]::new);
        double[] stated = values[scale];
        for (int i = 0; i < points.size(); i++) {
            pivots[scale][i] = Math.log(stated[i]) / power;
        }
        if (power != 1) {
            values[scale] = Arrays.stream(pivots[scale], 0, points.size())
                    .map(Math::exp)
                    .toArray();
        }
        if (threads > 1 && points.size() * values.length > VALUES_WORTH_SHARING) {
            scoreInSlices(values, pivots, points.size(), threads);
        } else {
            belief.score(values, pivots, points.size());
        }
    }

    private void scoreInSlices(double[][] values, double[][] pivots, int count, int threads) {
        LongFunction<Boolean> scoreSlice = slice -> {
            int from = (int) slice * SLICE;
            int size = Math.min(SLICE, count - from);
            double[][] own = new double[values.length][];
            Arrays.setAll(own, p -> Arrays.copyOfRange(values[p], from, from + size));
            double[][] scores = new double[values.length][size];
            belief.score(own, scores, size);
            for (int p = 0; p < scores.length; p++) {
                if (p != scale) {
                    System.arraycopy(scores[p], 0, pivots[p], from, size);
                }
            }
            return true;
        };
        OrderedTasks.run((count + SLICE - 1) / SLICE, threads, () -> scoreSlice, done -> {});
    }

    @Override
    public int firstSeparate() {
        return scale + 1;
    }

    @Override
    public double blur() {
        return blur;
    }
}
