package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.table.ChebyshevPatch;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.math.Roots;
import dev.conjugate.core.math.StandardNormal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The quantile of u, the link of mu, as a function of its Normal score z and of s = log tau, in polynomial patches. */
final class CentreGivenScale {
    /** Beyond this score, of probability 4e-11, the quantile goes on as a straight line. */
    private static final double REACH = 6.5;

    /** The error allowed, as a probability. */
    private static final double TOLERANCE = 1e-9;

    private static final int MAX_SPLITS = 16;
    private static final ChebyshevPatch.Limits LIMITS = new ChebyshevPatch.Limits(16, 16, Integer.MAX_VALUE);

    private final CountPosterior posterior;
    private final double lowest;
    private final double highest;

    /** For each panel of the table of s. */
    private final List<Lazy<Cell>> cells = new ArrayList<>();

    CentreGivenScale(CountPosterior posterior) {
        this.posterior = posterior;
        DensityTable scale = posterior.scale;
        lowest = scale.quantile(1e-13, true);
        highest = scale.quantile(1e-13, false);
        double[] edges = scale.edges();
        for (int i = 1; i < edges.length; i++) {
            var whole = new Span(Math.max(lowest, edges[i - 1]), Math.min(highest, edges[i]));
            double mass = scale.mass(i - 1);
            cells.add(new Lazy<>(() -> cell(new Span(-REACH, REACH), whole, mass, new HashMap<>(), MAX_SPLITS)));
        }
    }

    double quantile(double z, double s) {
        if (Math.abs(z) > REACH) {
            double end = quantile(Math.copySign(REACH, z), s);
            return end + (end - quantile(Math.copySign(REACH - 1, z), s)) * (Math.abs(z) - REACH);
        }
        double held = Math.max(lowest, Math.min(highest, s));
        return cells.get(posterior.scale.panelOf(held)).get().at(z, held);
    }

    double score(double u, double s) {
        return Double.isInfinite(u) ? u : Roots.ofIncreasing(z -> quantile(z, s) - u, 0, 1, 1e6, 1e-9);
    }

    @FunctionalInterface
    private interface Cell {
        double at(double z, double s);
    }

    private Cell cell(Span zs, Span ss, double mass, Map<Double, DensityTable> rows, int splits) {
        ChebyshevPatch.Samples samples = (i, j) -> {
            double z = zs.at(ChebyshevPatch.line(i));
            return rows.computeIfAbsent(ss.at(ChebyshevPatch.line(j)), posterior::given)
                    .quantile(StandardNormal.below(-Math.abs(z)), z < 0);
        };
        int last = ChebyshevPatch.FINEST;
        double slope = (samples.at(0, last / 2) - samples.at(last, last / 2)) / (zs.to() - zs.from());
        double nearest = Math.max(0, Math.max(zs.from(), -zs.to()));
        double weight = mass * Math.exp(-nearest * nearest / 2);
        double tolerance = slope * Math.min(1e-3, TOLERANCE / weight) + 8 * Math.ulp(samples.at(0, 0));
        ChebyshevPatch patch = ChebyshevPatch.fit(samples, tolerance, LIMITS);
        if (patch.error() <= tolerance || (splits < MAX_SPLITS / 2 && patch.error() * weight < slope * TOLERANCE)) {
            return (z, s) -> patch.at(zs.local(z), ss.local(s));
        }
        if (splits == 0) {
            throw DensityTable.beyondReach("the law of mu given tau does not converge");
        }
        boolean inZ = patch.isWorseInX();
        Cell low = cell(inZ ? zs.half(-1) : zs, inZ ? ss : ss.half(-1), mass, rows, splits - 1);
        Cell high = cell(inZ ? zs.half(1) : zs, inZ ? ss : ss.half(1), mass, rows, splits - 1);
        double middle = (inZ ? zs : ss).at(0);
        return (z, s) -> ((inZ ? z : s) < middle ? low : high).at(z, s);
    }
}
