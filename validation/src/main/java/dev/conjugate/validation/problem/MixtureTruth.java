package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta.Tail;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.MixingWeights;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A mixture of {@link Chained} truths, by its own chain of conditional laws. Given the coordinates before it, a coordinate
 * has a mixture of the components' conditional laws, each weighted by how well it explains those. The first pivot is its
 * coordinate, and each later one is the logit of that mixture's cdf. No label is drawn, so a pivot is a smooth function of
 * the draw, as the treatment of rounded values needs.
 */
final class MixtureTruth implements Truth {
    private final MixingWeights weights;
    private final List<Chained> components;
    private final List<List<Chained.Link>> chains;

    private MixtureTruth(MixingWeights weights, List<? extends Truth> components) {
        this.weights = weights;
        this.components = components.stream().map(Chained.class::cast).toList();
        chains = this.components.stream().map(Chained::links).toList();
    }

    /**
     * @param components the truths of beliefs of one model
     * @param first the mixture's law of its first parameter
     */
    static Truth of(MixingWeights weights, List<Truth> components, Continuous first) {
        if (components.get(0) instanceof Chained) {
            return new MixtureTruth(weights, components);
        }
        Truth ofValues = Truths.ofLaw(components.get(0).parameters().get(0).name(), first);
        if (!(components.get(0) instanceof CoordinateTruth)) {
            return ofValues;
        }
        CoordinateTruth widest = components.stream()
                .map(CoordinateTruth.class::cast)
                .min(Comparator.comparingDouble(own -> own.support().lower(0)))
                .orElseThrow();
        List<Tails> laws = components.stream()
                .map(own -> onCoordinateOf(widest.support(), (CoordinateTruth) own))
                .toList();
        return new CoordinateTruth(widest.support(), withLaw(widest.pivot(), new MixedTails(weights, laws)), ofValues);
    }

    /** Only Pareto laws differ in their supports, each of which has the coordinate log log(x / edge). */
    private static Tails onCoordinateOf(Support common, CoordinateTruth own) {
        if (own.support().equals(common)) {
            return own.pivot().law();
        }
        double logGap = Math.log(Logs.ratio(own.support().lower(0), common.lower(0)));
        return new MappedTails(
                own.pivot().law(),
                z -> z > logGap ? z + Logs.complement(logGap - z) : Double.NEGATIVE_INFINITY,
                z -> Logs.sum(z, logGap),
                false);
    }

    private static Pivot withLaw(Pivot pivot, Tails law) {
        return new Pivot(pivot.name(), law, pivot.descending(), pivot.scaled());
    }

    /** How much rounding matters is judged by the heaviest component. */
    @Override
    public List<Parameter> parameters() {
        List<List<Parameter>> all = components.stream().map(Truth::parameters).toList();
        return IntStream.range(0, all.get(0).size())
                .mapToObj(p -> {
                    Parameter main = all.get(weights.heaviest()).get(p);
                    double unresolved = Math.exp(
                            weights.logAverage(k -> Math.log(all.get(k).get(p).unresolvedMass())));
                    return new Parameter(
                            main.name(), main.lower(), main.upper(), main.median(), main.spread(), unresolved);
                })
                .toList();
    }

    @Override
    public List<Pivot> pivots() {
        List<Pivot> pivots = new ArrayList<>(components.get(0).pivots());
        List<Chained.Link> chain = chains.get(0);
        int first = chain.get(0).pivot();
        List<Tails> laws =
                components.stream().map(own -> own.pivots().get(first).law()).toList();
        pivots.set(first, withLaw(pivots.get(first), new MixedTails(weights, laws)));
        Tails logistic = Beta.of(1, 1).logitTails();
        for (Chained.Link link : chain.subList(1, chain.size())) {
            Pivot own = pivots.get(link.pivot());
            pivots.set(
                    link.pivot(),
                    new Pivot(own.name(), logistic, own.descending() != (link.slope() < 0), own.scaled()));
        }
        return pivots;
    }

    @Override
    public Points newPoints() {
        return components.get(weights.heaviest()).newPoints();
    }

    @Override
    public void computePivots(Points points, double[][] pivots) {
        int count = points.size();
        int size = components.size();
        double[][][] own = new double[size][pivots.length][count];
        // For each draw, the log of each component's weight times its density of the coordinates so far.
        double[][] logShares = new double[count][];
        Arrays.setAll(logShares, i -> weights.logs());
        for (int k = 0; k < size; k++) {
            components.get(k).computePivots(points, own[k]);
            Chained.Link link = chains.get(k).get(0);
            for (int i = 0; i < count; i++) {
                pivots[link.pivot()][i] = own[k][link.pivot()][i];
                logShares[i][k] += link.law().logDensity(own[k][link.pivot()][i]);
            }
        }
        for (int step = 1; step < pivots.length; step++) {
            var stage = new Stage(chains, step);
            for (int i = 0; i < count; i++) {
                pivots[stage.pivot][i] = stage.advance(own, i, logShares[i]);
            }
        }
    }

    /** One link of every component's chain. */
    private static final class Stage {
        final int pivot;
        private final Chart[] laws;
        private final double[] middles;
        private final double[] logSlopes;
        private final boolean[] isRising;

        Stage(List<List<Chained.Link>> chains, int step) {
            List<Chained.Link> links =
                    chains.stream().map(chain -> chain.get(step)).toList();
            pivot = links.get(0).pivot();
            laws = links.stream().map(Chained.Link::law).toArray(Chart[]::new);
            middles = Arrays.stream(laws).mapToDouble(law -> law.landmark(0)).toArray();
            logSlopes = links.stream()
                    .mapToDouble(link -> Math.log(Math.abs(link.slope())))
                    .toArray();
            isRising = new boolean[laws.length];
            IntStream.range(0, laws.length)
                    .forEach(k -> isRising[k] = links.get(k).slope() > 0);
        }

        /** The logit of the conditional cdf at one draw. The shares take in this coordinate's density. */
        double advance(double[][][] own, int draw, double[] logShares) {
            double logBelow = Double.NEGATIVE_INFINITY;
            double logAbove = Double.NEGATIVE_INFINITY;
            for (int k = 0; k < laws.length; k++) {
                double y = own[k][pivot][draw];
                boolean isLow = y < middles[k];
                Tail near = laws[k].tail(y, isLow);
                double far = Logs.complement(near.logProbability());
                boolean nearIsBelow = isLow == isRising[k];
                logBelow = Logs.sum(logBelow, logShares[k] + (nearIsBelow ? near.logProbability() : far));
                logAbove = Logs.sum(logAbove, logShares[k] + (nearIsBelow ? far : near.logProbability()));
                logShares[k] += near.logDensity() + logSlopes[k];
            }
            return logBelow - logAbove;
        }
    }

    @Override
    public Truth forValues() {
        return new MixtureTruth(
                weights, components.stream().map(Truth::forValues).toList());
    }

    @Override
    public boolean sumsToOne() {
        return components.get(0).sumsToOne();
    }

    /** A blurred component moves the mixture in proportion to its weight. */
    @Override
    public double blur() {
        return Math.exp(weights.logAverage(k -> Math.log(components.get(k).blur())));
    }
}
