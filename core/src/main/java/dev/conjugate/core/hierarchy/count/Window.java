package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.table.ChebyshevPatch;
import dev.conjugate.core.hierarchy.table.Summit;
import java.util.function.DoubleUnaryOperator;

/**
 * A frame that holds the whole posterior of many groups, with their log likelihood as one polynomial over it. Giant groups are
 * added exactly, since at a small tau theirs is a spike that no polynomial follows.
 */
final class Window {
    /** The most evaluations of one group's evidence that a fit may take. It may always have {@link #FEW_NODES} nodes. */
    private static final int MAX_WORK = 100_000_000;

    private static final int FEW_NODES = 5000;

    final PatchFrame frame;

    private final CountDensity density;
    private final ChebyshevPatch likelihood;
    private final double tolerance;
    private final int giants;

    Window(CountDensity density, Ridge ridge, double depth) {
        this.density = density;
        giants = density.giants();
        frame = ridge.extent(depth);
        Summit crest = ridge.nearest(ridge.modes().get(0).centre());
        tolerance = 2e-10 + 4 * Math.ulp(crest.height()) + 8 * Math.ulp(1 + Math.abs(crest.centre())) / crest.width();
        likelihood = ChebyshevPatch.fit(
                (i, j) -> density.sumOfTerms(frame.centreAt(i), frame.concentrationAt(j), giants, density.terms()),
                tolerance,
                new ChebyshevPatch.Limits(
                        ChebyshevPatch.FINEST, ChebyshevPatch.FINEST, Math.max(FEW_NODES, MAX_WORK / density.terms())));
    }

    boolean isAccurate() {
        return likelihood.error() <= tolerance;
    }

    /** As {@link CountDensity#along}, and falling outside the frame. */
    DoubleUnaryOperator along(double s) {
        double[] series = likelihood.slice(frame.y(s));
        double concentration = CountDensity.concentration(s);
        return u -> {
            double x = frame.x(frame.held(u));
            double ofGiants = giants == 0 ? 0 : density.sumOfTerms(frame.held(u), concentration, 0, giants);
            return density.logPrior(frame.held(u))
                    + ofGiants
                    + ChebyshevPatch.at(series, x)
                    - 10 * Math.abs(frame.x(u) - x);
        };
    }
}
