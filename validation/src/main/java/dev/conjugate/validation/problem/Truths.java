package dev.conjugate.validation.problem;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.hierarchy.UnknownScale;
import dev.conjugate.core.math.MixingWeights;
import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalPrior;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/** The pivots of each family of posteriors. */
final class Truths {
    private Truths() {}

    static Truth ofLaw(String name, ContinuousDistribution law) {
        double sd = law instanceof Continuous own ? own.standardDeviation() : Math.sqrt(law.getVariance());
        return new ValueTruth(
                Parameter.of(name, tails(law), law.getSupportLowerBound(), law.getSupportUpperBound(), sd), tails(law));
    }

    static Tails tails(ContinuousDistribution law) {
        return law instanceof Continuous own ? own.tails() : Tails.of(law);
    }

    static Truth ofBelief(Conjugate<?> belief, Optional<Spread> spread) {
        List<Marginal> marginals = belief.marginals();
        if (belief instanceof UnknownScale scaled) {
            return new ScaleTruth(scaled, marginals, spread.orElse(Spread.SD));
        }
        List<Marginal> locations = marginals.subList(0, marginals.size() - 1);
        if (belief instanceof Mixture<?, ?> mixture) {
            List<Truth> components = mixture.components().stream()
                    .map(each -> ofBelief(each, spread))
                    .toList();
            return MixtureTruth.of(
                    MixingWeights.of(mixture.logWeights(), components.size()),
                    components,
                    marginals.get(0).law().orElseThrow());
        }
        if (belief instanceof DirichletMultinomial shares) {
            return dirichlet(marginals, shares.concentrations());
        }
        if (belief instanceof NormalPrior<?, ?> normal) {
            Spread own = belief instanceof NormalGamma ? Spread.PRECISION : Spread.VARIANCE;
            double[][] root = {{Math.sqrt(normal.kappa())}};
            return new NormalTruth(
                    locations, new double[] {normal.mean()}, root, normal.precision(), spread.orElse(own));
        }
        if (belief instanceof LinearRegression line) {
            Gamma precision = Gamma.ofShapeRate(line.shape(), line.scale());
            return new NormalTruth(locations, line.mean(), line.kappaRoot(), precision, spread.orElse(Spread.VARIANCE));
        }
        if (belief instanceof MultivariateNormal vectors) {
            return new WishartTruth(marginals, vectors.mean(), vectors.kappa(), vectors.df(), vectors.scaleRoot());
        }
        if (!locations.isEmpty()) {
            throw new IllegalArgumentException(
                    "no pivots are known for " + belief.getClass().getName() + "; state them with Pivots");
        }
        return spread.map(form -> restated(marginals.get(0).law().orElseThrow(), form))
                .orElseGet(() -> scalar(marginals.get(0)));
    }

    /** The precision or variance of a Normal of known mean, in another form. */
    private static Truth restated(Continuous law, Spread spread) {
        Gamma precision = law instanceof InverseGamma variance
                ? Gamma.ofShapeRate(variance.shape(), variance.scale())
                : (Gamma) law;
        return new NormalTruth(List.of(), new double[0], new double[0][], precision, spread);
    }

    /** The only parameter of a model, on the coordinates that the samplers use for its kind of law. */
    private static Truth scalar(Marginal marginal) {
        String name = marginal.name();
        Continuous law = marginal.law().orElseThrow();
        if (law instanceof Beta beta) {
            return onCoordinate(Support.UNIT, law, Pivot.rising(name, beta.logitTails()));
        }
        if (law instanceof Gamma gamma) {
            return onCoordinate(Support.POSITIVE, law, Pivot.rising(name, gamma.logTails()));
        }
        if (law instanceof InverseGamma inverse) {
            Tails logPrecision =
                    Gamma.ofShapeRate(inverse.shape(), inverse.scale()).logTails();
            return onCoordinate(
                    Support.locationsAndSpread(0, Spread.VARIANCE), law, new Pivot(name, logPrecision, true, false));
        }
        if (law instanceof Pareto pareto) {
            Tails logLogRatio = Gamma.ofShapeRate(1, pareto.shape()).logTails();
            return onCoordinate(Support.beyond(pareto.minimum()), law, Pivot.rising(name, logLogRatio));
        }
        return ofLaw(name, law);
    }

    /** A Dirichlet, by the Beta laws of its stick-breaking shares. */
    private static Truth dirichlet(List<Marginal> marginals, double[] concentrations) {
        int categories = concentrations.length;
        Pivot[] pivots = new Pivot[categories - 1];
        Chained.Link[] links = new Chained.Link[categories - 1];
        double rest = concentrations[categories - 1];
        for (int k = categories - 2; k >= 0; k--) {
            String name = marginals.get(k).name() + (k > 0 ? " (given the earlier categories)" : "");
            Beta share = Beta.of(concentrations[k], rest);
            pivots[k] = Pivot.rising(name, share.logitTails());
            links[k] = Chained.Link.logitOf(k, share);
            rest += concentrations[k];
        }
        List<Parameter> parameters = marginals.stream()
                .map(marginal -> Parameter.of(marginal.name(), marginal.law().orElseThrow()))
                .toList();
        return new SimplexTruth(parameters, List.of(pivots), List.of(links));
    }

    private static Truth onCoordinate(Support support, Continuous law, Pivot pivot) {
        return new CoordinateTruth(support, pivot, ofLaw(pivot.name(), law));
    }
}
