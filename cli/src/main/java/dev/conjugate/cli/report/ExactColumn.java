package dev.conjugate.cli.report;

import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.problem.MappedTails;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Truth;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.GammaRatio;

/** The exact law of one column of draws; a column without a closed form has only its moments. */
record ExactColumn(String name, double mean, double sd, Optional<Quantity> law) {
    /** The posterior's parameters, with a Normal's spread restated as the draws state it. */
    static List<ExactColumn> of(Belief posterior, Optional<Spread> spread) {
        List<Marginal> marginals = posterior.conjugate().marginals();
        List<Parameter> drawn = spread.map(form -> Truth.of(posterior.conjugate(), form))
                .orElseGet(() -> Truth.of(posterior.conjugate()))
                .parameters();
        return IntStream.range(0, marginals.size())
                .mapToObj(index -> {
                    Marginal marginal = marginals.get(index);
                    String name = drawn.get(index).name();
                    return spread.isEmpty() || name.equals(marginal.name())
                            ? new ExactColumn(marginal.name(), marginal.mean(), marginal.sd(), Quantity.of(marginal))
                            : of(restated(name, marginal.law().orElseThrow(), spread.get()));
                })
                .toList();
    }

    private static ExactColumn of(Quantity law) {
        return new ExactColumn(law.name(), law.mean(), law.sd(), Optional.of(law));
    }

    private static Quantity restated(String name, Continuous own, Spread spread) {
        Gamma precision =
                own instanceof InverseGamma inverse ? Gamma.ofShapeRate(inverse.shape(), inverse.scale()) : (Gamma) own;
        double shape = precision.shape();
        InverseGamma variance = InverseGamma.ofShapeScale(shape, precision.rate());
        return switch (spread) {
            case PRECISION -> Quantity.of(name, precision);
            case VARIANCE -> Quantity.of(name, variance);
            case SD -> {
                // E sd = sqrt(rate) Gamma(shape - 1/2) / Gamma(shape)
                double mean = shape > 0.5
                        ? Math.sqrt(precision.rate()) * GammaRatio.delta(shape - 0.5, 0.5)
                        : Double.POSITIVE_INFINITY;
                double sd = Math.sqrt(variance.getMean() - mean * mean);
                var root = new MappedTails(variance.tails(), x -> x * Math.abs(x), Math::sqrt, false);
                yield new Quantity(name, root, 0, Double.POSITIVE_INFINITY, mean, sd);
            }
        };
    }
}
