package dev.conjugate.core.hierarchy;

import dev.conjugate.core.hierarchy.CountFamily.Shapes;
import dev.conjugate.core.math.ChebyshevPatch;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle that holds the whole posterior of many groups, with their log likelihood as one polynomial over it. The
 * axes are u and log(tau^2 + a constant), in which the likelihood is smooth down to tau = 0.
 */
final class Window {
    private static final int LINES = ChebyshevPatch.FINEST + 1;

    /** The most evaluations of one group's evidence that a fit may take, unless it has very few nodes. */
    private static final int MAX_WORK = 100_000_000;

    private static final int FEW_NODES = 1200;

    /** A population on the grid, and its {@link CountFamily#remainders}. */
    record Site(Shapes population, double remainders) {}

    final Ridge.Extent extent;

    private final CountDensity density;
    private final double floor;
    private final double lowest;
    private final double span;
    private final ChebyshevPatch likelihood;
    private final double tolerance;

    // Filled on demand. A race is harmless, because a site is immutable.
    private final @Nullable Site[] sites = new Site[LINES * LINES];

    Window(CountDensity density, Ridge ridge, double depth) {
        this.density = density;
        extent = ridge.extent(depth);
        Summit crest = ridge.nearest(ridge.modes().get(0).centre());
        floor = Math.min(density.finestVariance(extent.uFrom()), density.finestVariance(extent.uTo()));
        lowest = Math.exp(2 * extent.sFrom());
        span = Math.log1p((Math.exp(2 * extent.sTo()) - lowest) / (lowest + floor));
        tolerance = 2e-10 + 4 * Math.ulp(crest.height()) + 8 * Math.ulp(1 + Math.abs(crest.centre())) / crest.width();
        likelihood = ChebyshevPatch.fit(
                (i, j) -> density.logLikelihood(centreAt(i), concentrationAt(j)),
                tolerance,
                new ChebyshevPatch.Limits(
                        ChebyshevPatch.FINEST,
                        ChebyshevPatch.FINEST,
                        Math.max(FEW_NODES, MAX_WORK / density.kinds.size())));
    }

    boolean isAccurate() {
        return likelihood.error() <= tolerance;
    }

    /** The degrees up to which a function of one group is worth fitting. */
    ChebyshevPatch.Limits limits() {
        return new ChebyshevPatch.Limits(
                Math.max(32, likelihood.xDegree()), Math.max(32, likelihood.yDegree()), Integer.MAX_VALUE);
    }

    /** As {@link CountDensity#along}, and falling steeply outside the rectangle. */
    DoubleUnaryOperator along(double s) {
        double[] series = likelihood.slice(y(s));
        return u -> {
            double inside = Math.max(extent.uFrom(), Math.min(extent.uTo(), u));
            return density.logPrior(inside) + ChebyshevPatch.at(series, x(inside)) - 10 * Math.abs(x(u) - x(inside));
        };
    }

    Site site(int xLine, int yLine) {
        Site site = sites[yLine * LINES + xLine];
        if (site == null) {
            Shapes population = density.family.population(centreAt(xLine), concentrationAt(yLine));
            site = new Site(population, density.family.remainders(population.a(), population.b()));
            sites[yLine * LINES + xLine] = site;
        }
        return site;
    }

    double x(double u) {
        return 2 * (u - extent.uFrom()) / (extent.uTo() - extent.uFrom()) - 1;
    }

    double y(double s) {
        return 2 * Math.log1p((Math.exp(2 * s) - lowest) / (lowest + floor)) / span - 1;
    }

    private double centreAt(int line) {
        return extent.uFrom() + (extent.uTo() - extent.uFrom()) * (1 + ChebyshevPatch.line(line)) / 2;
    }

    private double concentrationAt(int line) {
        return 1 / (lowest + (lowest + floor) * Math.expm1(span * (1 + ChebyshevPatch.line(line)) / 2));
    }
}
