package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.math.MixingWeights;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.problem.MappedTails;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.numbers.gamma.GammaRatio;

/** The exact law of one column of draws; a column without a closed form has only its moments. */
public record ExactColumn(
        @JsonIgnore String name,
        double exactMean,
        double exactSd,
        @JsonIgnore Optional<Tails> law,
        @JsonIgnore Interval support) {

    public static ExactColumn of(Marginal marginal) {
        Interval support = marginal.law()
                .map(law -> new Interval(law.getSupportLowerBound(), law.getSupportUpperBound()))
                .orElse(new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
        return new ExactColumn(
                marginal.name(), marginal.mean(), marginal.sd(), marginal.law().map(Continuous::tails), support);
    }

    /** A Normal's variance or precision in another form. */
    static ExactColumn restated(Marginal marginal, Spread form) {
        Continuous own = marginal.law().orElseThrow();
        List<Continuous> parts = own instanceof ContinuousMixture mixed ? mixed.components() : List.of(own);
        double[] logWeights = own instanceof ContinuousMixture mixed ? mixed.logWeights() : new double[1];
        List<Gamma> precisions = parts.stream()
                .map(part -> part instanceof InverseGamma inverse
                        ? Gamma.ofShapeRate(inverse.shape(), inverse.scale())
                        : (Gamma) part)
                .toList();
        Continuous variance = ContinuousMixture.of(
                logWeights,
                precisions.stream()
                        .map(part -> InverseGamma.ofShapeScale(part.shape(), part.rate()))
                        .toList());
        String name = form.name().toLowerCase(Locale.ROOT);
        if (form != Spread.SD) {
            return of(Marginal.of(
                    name, form == Spread.PRECISION ? ContinuousMixture.of(logWeights, precisions) : variance));
        }
        double mean = MixingWeights.of(logWeights, parts.size()).mean(k -> meanSd(precisions.get(k)));
        double sd = Math.sqrt(variance.getMean() - mean * mean);
        var root = new MappedTails(variance.tails(), x -> x * Math.abs(x), Math::sqrt, false);
        return new ExactColumn(name, mean, sd, Optional.of(root), new Interval(0, Double.POSITIVE_INFINITY));
    }

    /** E sd = sqrt(rate) Gamma(shape - 1/2) / Gamma(shape). */
    private static double meanSd(Gamma precision) {
        return precision.shape() > 0.5
                ? Math.sqrt(precision.rate()) * GammaRatio.delta(precision.shape() - 0.5, 0.5)
                : Double.POSITIVE_INFINITY;
    }
}
