package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.CountPosterior.Row;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.hierarchy.table.ScaleDraws;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.StandardNormal;
import dev.conjugate.core.math.Ziggurat;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/** The posterior as a chain: tau, then mu given tau, then each group given both. It makes draws and scores them. */
public final class CountChain {
    private static final int BLOCK = 1024;

    private final CountPosterior posterior;
    private final CountDensity density;
    private final CountFamily family;
    private final CentreGivenScale centre;
    private final Lazy<ScaleDraws> scales;

    public CountChain(CountPosterior posterior) {
        this.posterior = posterior;
        density = posterior.density;
        family = posterior.family;
        centre = new CentreGivenScale(posterior);
        scales = new Lazy<>(() -> new ScaleDraws(posterior.scale));
    }

    private Shapes data(int group) {
        return density.kinds.get(density.kindOf(group));
    }

    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        scales.get().fill(rng, columns[1], count);
        var groups = new GroupDraws(family, rng, Math.min(BLOCK, count));
        for (int from = 0; from < count; from += BLOCK) {
            int to = Math.min(count, from + BLOCK);
            drawPopulations(rng, columns, from, to, groups);
            for (int group = 0; group < density.groups(); group++) {
                groups.fill(data(group), columns[group + 2], from);
            }
        }
        if (!family.isBounded()) {
            restoreTinyRates(columns, count);
        }
    }

    /** Draws mu given the draws of s in column 1, and turns those to tau. */
    private void drawPopulations(UniformRandomProvider rng, double[][] columns, int from, int to, GroupDraws groups) {
        double[] ss = Arrays.copyOfRange(columns[1], from, to);
        double[] zs = new double[ss.length];
        Ziggurat.fill(rng, zs, zs.length);
        double[] us = centre.quantiles(zs, ss);
        groups.clear();
        for (int i = 0; i < us.length; i++) {
            columns[0][from + i] = family.value(us[i]);
            columns[1][from + i] = Math.exp(ss[i]);
            groups.add(family.population(us[i], CountDensity.concentration(ss[i])));
        }
    }

    /** Scales the rates back down where mu was raised to exp(-FAR) to keep the population's shapes finite. */
    private void restoreTinyRates(double[][] columns, int count) {
        double least = Math.exp(-CountFamily.FAR);
        for (int i = 0; i < count; i++) {
            if (columns[0][i] < least) {
                for (int group = 0; group < density.groups(); group++) {
                    columns[group + 2][i] *= columns[0][i] / least;
                }
            }
        }
    }

    public void score(double[][] draws, double[][] scores, int count) {
        Shapes[] populations = new Shapes[count];
        double[] beyond = new double[count];
        for (int i = 0; i < count; i++) {
            double s = Math.log(draws[1][i]);
            double u = family.link(draws[0][i]);
            scores[0][i] = Double.isFinite(u) ? centre.score(u, s) : u;
            populations[i] = family.population(u, CountDensity.concentration(s));
            beyond[i] = family.isBounded() ? 0 : u - CountFamily.held(u);
        }
        for (int group = 0; group < density.groups(); group++) {
            scoreGroup(data(group), populations, beyond, draws[group + 2], scores[group + 2]);
        }
    }

    /**
     * Each step has its own loop, so that the processor can work on several draws at once. A value on an end of the support
     * has an infinite score. It is for the judge to allow for the values that round to it.
     */
    private void scoreGroup(Shapes data, Shapes[] populations, double[] beyond, double[] values, double[] scores) {
        int count = populations.length;
        LogitBeta[] kernels = new LogitBeta[count];
        double[] ts = new double[count];
        for (int i = 0; i < count; i++) {
            kernels[i] = family.kernel(populations[i].plus(data));
        }
        for (int i = 0; i < count; i++) {
            double y = family.link(values[i]);
            ts[i] = Double.isFinite(y)
                    ? y - beyond[i] - populations[i].plus(data).centre()
                    : y;
        }
        for (int i = 0; i < count; i++) {
            scores[i] = ts[i] < 0 ? kernels[i].logBelow(ts[i]) : kernels[i].logAbove(ts[i]);
        }
        for (int i = 0; i < count; i++) {
            scores[i] = Double.isFinite(ts[i]) ? (ts[i] < 0 ? 1 : -1) * scoreOfTail(scores[i]) : ts[i];
        }
    }

    private static double scoreOfTail(double logTail) {
        return logTail < -0.1
                ? StandardNormal.quantile(Math.exp(logTail))
                : -StandardNormal.quantile(-Math.expm1(logTail));
    }

    private boolean isCoarse(double value) {
        return value < Double.MIN_NORMAL || (family.isBounded() && value > 1 - 1e-8);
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
