package dev.conjugate.validation.pivot;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import java.util.List;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/** The pivots of each family of posteriors. */
public final class References {
    private References() {}

    /** Any continuous distribution of one parameter. */
    public static Reference of(String name, ContinuousDistribution law) {
        if (law instanceof Continuous own) {
            return new ValueReference(Parameter.of(name, own), own.tails());
        }
        return of(
                name,
                Tails.of(law),
                law.getSupportLowerBound(),
                law.getSupportUpperBound(),
                Math.sqrt(law.getVariance()));
    }

    /** A distribution of one parameter given by its tails; {@code sd} may be NaN. */
    public static Reference of(String name, Tails law, double lower, double upper, double sd) {
        return new ValueReference(Parameter.of(name, law, lower, upper, sd), law);
    }

    /** The only parameter of a model, on the coordinates that the samplers use for its kind of law. */
    public static Reference scalar(Marginal marginal) {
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
        return of(name, law);
    }

    /** A Dirichlet, by the Beta laws of its stick-breaking shares. */
    public static Reference dirichlet(List<Marginal> marginals, double[] concentrations) {
        int categories = concentrations.length;
        Pivot[] pivots = new Pivot[categories - 1];
        double rest = concentrations[categories - 1];
        for (int k = categories - 2; k >= 0; k--) {
            String name = marginals.get(k).name() + (k > 0 ? " (given the earlier categories)" : "");
            pivots[k] = Pivot.rising(name, Beta.of(concentrations[k], rest).logitTails());
            rest += concentrations[k];
        }
        List<Parameter> parameters = marginals.stream()
                .map(marginal -> Parameter.of(marginal.name(), marginal.law().orElseThrow()))
                .toList();
        return new SimplexReference(parameters, List.of(pivots));
    }

    /** Locations with precision matrix R'R times a Gamma precision, for an upper-triangular R; there may be none. */
    public static Reference normal(
            List<Marginal> locations, double[] mean, double[][] root, Gamma precision, Spread spread) {
        return new NormalReference(locations, mean, root, precision, spread);
    }

    /** For a scale matrix R'R with R upper triangular. */
    public static Reference normalInverseWishart(
            List<Marginal> marginals, double[] mean, double kappa, double df, double[][] scaleRoot) {
        return new WishartReference(marginals, mean, kappa, df, scaleRoot);
    }

    private static Reference onCoordinate(Support support, Continuous law, Pivot pivot) {
        return new CoordinateReference(support, pivot, of(pivot.name(), law));
    }
}
