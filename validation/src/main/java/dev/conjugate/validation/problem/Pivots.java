package dev.conjugate.validation.problem;

import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/**
 * The truth about a distribution of your own, given as one pivot for each dimension. A pivot is a function of a draw.
 * If the draws are right, each pivot has a known law and is independent of the others. For any chain of conditional laws,
 * the first parameter is a pivot, and so is each later one after it is standardised given those before it.
 */
public final class Pivots implements Truth {
    private final Support support;
    private final List<Parameter> parameters;
    private final List<Pivot> pivots;
    private final List<ToDoubleFunction<double[]>> functions;

    private Pivots(
            Support support,
            List<Parameter> parameters,
            List<Pivot> pivots,
            List<ToDoubleFunction<double[]>> functions) {
        this.support = support;
        this.parameters = parameters;
        this.pivots = pivots;
        this.functions = functions;
    }

    /** No pivots yet, for a target on this support. */
    public static Pivots on(Support support) {
        List<Parameter> parameters = IntStream.range(0, support.parameters())
                .mapToObj(p -> Parameter.withoutLaw("x[" + p + "]", support.lower(p), support.upper(p)))
                .toList();
        return new Pivots(support, parameters, List.of(), List.of());
    }

    /**
     * These pivots and one more.
     *
     * @param name what a verdict calls it
     * @param function of the values of one draw; the array is reused, and several threads may call at once
     */
    public Pivots with(String name, ContinuousDistribution law, ToDoubleFunction<double[]> function) {
        return new Pivots(
                support,
                parameters,
                Stream.concat(pivots.stream(), Stream.of(Pivot.rising(name, Truths.tails(law))))
                        .toList(),
                Stream.concat(functions.stream(), Stream.of(function)).toList());
    }

    /** These pivots, with a name for each parameter in place of {@code x[0]}, and with its law where that is known. */
    public Pivots describedBy(List<Marginal> marginals) {
        if (marginals.size() != parameters.size()) {
            throw new IllegalArgumentException(
                    "the support has " + parameters.size() + " parameters, but " + marginals.size() + " are described");
        }
        List<Parameter> described = IntStream.range(0, marginals.size())
                .mapToObj(p -> describe(marginals.get(p), p))
                .toList();
        return new Pivots(support, described, pivots, functions);
    }

    private Parameter describe(Marginal marginal, int parameter) {
        return marginal.law()
                .map(law -> Parameter.of(marginal.name(), law))
                .orElseGet(() ->
                        Parameter.withoutLaw(marginal.name(), support.lower(parameter), support.upper(parameter)));
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public List<Pivot> pivots() {
        return pivots;
    }

    @Override
    public Points newPoints() {
        return new Points(support);
    }

    @Override
    public void computePivots(Points points, double[][] out) {
        double[] values = new double[support.parameters()];
        for (int i = 0; i < points.size(); i++) {
            for (int p = 0; p < values.length; p++) {
                values[p] = points.value(p)[i];
            }
            for (int k = 0; k < out.length; k++) {
                out[k][i] = functions.get(k).applyAsDouble(values);
            }
        }
    }

    @Override
    public boolean sumsToOne() {
        return support.parameters() > 1 && support.equals(Support.simplex(support.parameters()));
    }
}
