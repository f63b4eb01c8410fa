package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.table.ChebyshevPatch;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of u, the link of mu, and s = log tau, mapped to the square of a {@link ChebyshevPatch}. Its second axis is
 * log(tau^2 + a constant), in which a group's evidence is smooth down to tau = 0.
 */
final class PatchFrame {
    private static final int LINES = ChebyshevPatch.FINEST + 1;

    /** The law of the groups at a point of the grid, and its {@link CountFamily#remainders}. */
    record Site(Shapes population, double remainders) {
        static Site of(CountFamily family, Shapes population) {
            return new Site(population, family.remainders(population.a(), population.b()));
        }
    }

    final double uFrom;
    final double uTo;
    final double sFrom;
    final double sTo;

    private final CountFamily family;
    private final double lowest;
    private final double unit;
    private final double span;

    // Filled on demand. A race is harmless, because a site is immutable.
    private final @Nullable Site[] sites = new Site[LINES * LINES];

    PatchFrame(CountDensity density, double uFrom, double uTo, double sFrom, double sTo) {
        this.uFrom = uFrom;
        this.uTo = uTo;
        this.sFrom = sFrom;
        this.sTo = sTo;
        family = density.family;
        lowest = Math.exp(2 * sFrom);
        unit = lowest + Math.min(density.finestVariance(uFrom), density.finestVariance(uTo));
        span = Math.log1p((Math.exp(2 * sTo) - lowest) / unit);
    }

    Site site(int xLine, int yLine) {
        Site site = sites[yLine * LINES + xLine];
        if (site == null) {
            site = Site.of(family, family.population(centreAt(xLine), concentrationAt(yLine)));
            sites[yLine * LINES + xLine] = site;
        }
        return site;
    }

    /** The nearest u inside. */
    double held(double u) {
        return u < uFrom ? uFrom : u > uTo ? uTo : u;
    }

    double x(double u) {
        return 2 * (u - uFrom) / (uTo - uFrom) - 1;
    }

    double y(double s) {
        return span == 0 ? 0 : 2 * Math.log1p((Math.exp(2 * s) - lowest) / unit) / span - 1;
    }

    double centreAt(int line) {
        return uFrom + (uTo - uFrom) * (1 + ChebyshevPatch.line(line)) / 2;
    }

    double concentrationAt(int line) {
        return 1 / (lowest + unit * Math.expm1(span * (1 + ChebyshevPatch.line(line)) / 2));
    }
}
