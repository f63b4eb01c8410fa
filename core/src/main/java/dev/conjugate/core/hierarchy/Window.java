package dev.conjugate.core.hierarchy;

import dev.conjugate.core.math.ChebyshevPatch;
import java.util.function.DoubleUnaryOperator;

/** A frame that holds the whole posterior of many groups, with their log likelihood as one polynomial over it. */
final class Window {
    /** The most evaluations of one group's evidence that a fit may take, unless it has very few nodes. */
    private static final int MAX_WORK = 100_000_000;

    private static final int FEW_NODES = 1200;

    final Frame frame;

    private final CountDensity density;
    private final ChebyshevPatch likelihood;
    private final double tolerance;

    Window(CountDensity density, Ridge ridge, double depth) {
        this.density = density;
        frame = ridge.extent(depth);
        Summit crest = ridge.nearest(ridge.modes().get(0).centre());
        tolerance = 2e-10 + 4 * Math.ulp(crest.height()) + 8 * Math.ulp(1 + Math.abs(crest.centre())) / crest.width();
        likelihood = ChebyshevPatch.fit(
                (i, j) -> density.logLikelihood(frame.centreAt(i), frame.concentrationAt(j)),
                tolerance,
                new ChebyshevPatch.Limits(
                        ChebyshevPatch.FINEST,
                        ChebyshevPatch.FINEST,
                        Math.max(FEW_NODES, MAX_WORK / density.kinds.size())));
    }

    boolean isAccurate() {
        return likelihood.error() <= tolerance;
    }

    /** As {@link CountDensity#along}, and falling outside the frame. */
    DoubleUnaryOperator along(double s) {
        double[] series = likelihood.slice(frame.y(s));
        return u -> {
            double x = frame.x(frame.held(u));
            return density.logPrior(frame.held(u)) + ChebyshevPatch.at(series, x) - 10 * Math.abs(frame.x(u) - x);
        };
    }
}
