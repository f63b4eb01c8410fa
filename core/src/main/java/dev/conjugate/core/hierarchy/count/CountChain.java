package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.CountPosterior.Row;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.SingleDraws;
import dev.conjugate.core.math.StandardNormal;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** The posterior as a chain: tau, then mu given tau, then each group given both. It makes draws and scores them. */
public final class CountChain {
    private static final int BLOCK = 512;

    private final CountPosterior posterior;
    private final CountDensity density;
    private final CountFamily family;
    private final CentreGivenScale centre;

    public CountChain(CountPosterior posterior) {
        this.posterior = posterior;
        density = posterior.density;
        family = posterior.family;
        centre = new CentreGivenScale(posterior);
    }

    private Shapes data(int group) {
        return density.kinds.get(density.kindOf(group));
    }

    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        var normal = ZigguratSampler.NormalizedGaussian.of(rng);
        double[] as = new double[BLOCK];
        double[] bs = new double[BLOCK];
        for (int from = 0; from < count; from += BLOCK) {
            int size = Math.min(BLOCK, count - from);
            for (int i = 0; i < size; i++) {
                double s = posterior.scale.quantile((1 - rng.nextDouble()) / 2, rng.nextBoolean());
                double u = centre.quantile(normal.sample(), s);
                columns[0][from + i] = family.value(u);
                columns[1][from + i] = Math.exp(s);
                Shapes population = family.population(u, CountDensity.concentration(s));
                as[i] = population.a();
                bs[i] = population.b();
            }
            for (int group = 0; group < density.groups(); group++) {
                Shapes data = data(group);
                double[] out = columns[group + 2];
                for (int i = 0; i < size; i++) {
                    double a = as[i] + data.a();
                    double b = bs[i] + data.b();
                    out[from + i] = family.isBounded()
                            ? SingleDraws.beta(rng, a, b)
                            : SingleDraws.gamma(rng, a, b) * unheld(columns[0][from + i]);
                }
            }
        }
    }

    /** Scales a rate back down if mu was raised to exp(-FAR) to keep the population's shapes finite. */
    private static double unheld(double mu) {
        return mu > 1e-130 ? 1 : Math.min(1, mu * Math.exp(CountFamily.FAR));
    }

    public void score(double[][] draws, double[][] scores, int count) {
        for (int i = 0; i < count; i++) {
            double mu = draws[0][i];
            double tau = draws[1][i];
            double s = Math.log(tau);
            double u = family.link(mu);
            scores[0][i] = score(mu, at -> centre.score(at, s));
            Shapes population = family.population(u, CountDensity.concentration(s));
            double beyond = family.isBounded() ? 0 : u - CountFamily.held(u);
            for (int group = 0; group < density.groups(); group++) {
                Shapes law = population.plus(data(group));
                scores[group + 2][i] =
                        score(draws[group + 2][i], y -> score(family.kernel(law), y - beyond - law.centre()));
            }
        }
    }

    private static double score(LogitBeta kernel, double t) {
        boolean lower = t < 0;
        double logTail = lower ? kernel.logBelow(t) : kernel.logAbove(t);
        double z = logTail < -0.1
                ? StandardNormal.quantile(Math.exp(logTail))
                : -StandardNormal.quantile(-Math.expm1(logTail));
        return lower ? z : -z;
    }

    private boolean isCoarse(double value) {
        return value < Double.MIN_NORMAL || (family.isBounded() && value > 1 - 1e-8);
    }

    /** A value on an end of the support has an infinite score. It is for the judge to allow for the values that round to it. */
    private double score(double value, DoubleUnaryOperator scoreOfLink) {
        double link = family.link(value);
        return Double.isFinite(link) ? scoreOfLink.applyAsDouble(link) : link;
    }

    public double scoreRounding() {
        Row mode = posterior.modes.get(0);
        Shapes population = posterior.population(mode);
        double most = rounding(mode.crest().centre(), mode.crest().width());
        for (Shapes data : density.kinds) {
            Shapes law = population.plus(data);
            most = Math.max(most, rounding(law.centre(), family.kernel(law).width()));
        }
        return most;
    }

    private double rounding(double y, double width) {
        double value = family.value(y);
        return (Math.ulp(y) + (isCoarse(value) ? 0 : Math.ulp(value) / Math.exp(family.logStretch(y)))) / width;
    }
}
