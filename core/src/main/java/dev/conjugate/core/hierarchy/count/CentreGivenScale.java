package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.table.ChebyshevPatch;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.math.Roots;
import dev.conjugate.core.math.StandardNormal;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;

/** The quantile of u, the link of mu, as a function of its Normal score z and of s = log tau, in polynomial patches. */
final class CentreGivenScale {
    /** Beyond this score, of probability 4e-11, the quantile goes on as a straight line. */
    private static final double REACH = 6.5;

    /** The error allowed, as a probability. */
    private static final double TOLERANCE = 1e-9;

    private static final int MAX_SPLITS = 16;
    private static final ChebyshevPatch.Limits LIMITS = new ChebyshevPatch.Limits(16, 16, Integer.MAX_VALUE);

    private final CountPosterior posterior;
    private final Span scales;
    private final Lazy<Cell> whole;

    CentreGivenScale(CountPosterior posterior) {
        this.posterior = posterior;
        DensityTable scale = posterior.scale;
        scales = new Span(scale.quantile(1e-13, true), scale.quantile(1e-13, false));
        whole = new Lazy<>(() -> panels(scale.panelOf(scales.from()), scale.panelOf(scales.to())));
    }

    /** The quantile for each pair of a score and an s. */
    double[] quantiles(double[] zs, double[] ss) {
        var batch = new Batch(new double[zs.length], new double[zs.length], new double[zs.length], new int[zs.length]);
        for (int i = 0; i < zs.length; i++) {
            batch.zs[i] = Math.abs(zs[i]) > REACH ? 0 : zs[i];
            batch.ss[i] = scales.held(ss[i]);
            batch.order[i] = i;
        }
        whole.get().evaluate(batch, 0, zs.length);
        for (int i = 0; i < zs.length; i++) {
            if (Math.abs(zs[i]) > REACH) {
                batch.us[i] = given(ss[i]).applyAsDouble(zs[i]);
            }
        }
        return batch.us;
    }

    double score(double u, double s) {
        DoubleUnaryOperator quantile = given(s);
        return Roots.ofIncreasing(z -> quantile.applyAsDouble(z) - u, 0, 1, 1e6, 1e-9);
    }

    private DoubleUnaryOperator given(double s) {
        DoubleUnaryOperator within = whole.get().given(scales.held(s));
        return z -> {
            if (Math.abs(z) <= REACH) {
                return within.applyAsDouble(z);
            }
            double end = within.applyAsDouble(Math.copySign(REACH, z));
            return end + (end - within.applyAsDouble(Math.copySign(REACH - 1, z))) * (Math.abs(z) - REACH);
        };
    }

    /** Points and their quantiles. They are put in the order of their cells, so that a patch takes all of its own at once. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Batch(double[] zs, double[] ss, double[] us, int[] order) {}

    private interface Cell {
        /** The quantile as a function of z. */
        DoubleUnaryOperator given(double s);

        /** Finds the quantiles of a stretch of the batch's order. */
        void evaluate(Batch batch, int from, int to);
    }

    private record Patch(Span zs, Span ss, ChebyshevPatch patch) implements Cell {
        @Override
        public DoubleUnaryOperator given(double s) {
            double[] series = patch.slice(ss.local(s));
            return z -> ChebyshevPatch.at(series, zs.local(z));
        }

        @Override
        public void evaluate(Batch batch, int from, int to) {
            double[] xs = new double[to - from];
            double[] ys = new double[to - from];
            for (int i = 0; i < xs.length; i++) {
                xs[i] = zs.local(batch.zs[batch.order[from + i]]);
                ys[i] = ss.local(batch.ss[batch.order[from + i]]);
            }
            double[] us = patch.at(xs, ys);
            for (int i = 0; i < us.length; i++) {
                batch.us[batch.order[from + i]] = us[i];
            }
        }
    }

    /** A side is fitted when a point first falls in it. */
    private record Split(boolean inZ, double middle, Lazy<Cell> low, Lazy<Cell> high) implements Cell {
        @Override
        public DoubleUnaryOperator given(double s) {
            if (!inZ) {
                return (s < middle ? low : high).get().given(s);
            }
            DoubleUnaryOperator below = low.get().given(s);
            DoubleUnaryOperator above = high.get().given(s);
            return z -> (z < middle ? below : above).applyAsDouble(z);
        }

        @Override
        public void evaluate(Batch batch, int from, int to) {
            double[] keys = inZ ? batch.zs : batch.ss;
            int[] order = batch.order;
            int border = from;
            for (int i = from; i < to; i++) {
                int point = order[i];
                order[i] = order[border];
                order[border] = point;
                // The sign bit saves a branch that could not be predicted.
                border += (int) (Double.doubleToRawLongBits(keys[point] - middle) >>> 63);
            }
            if (border > from) {
                low.get().evaluate(batch, from, border);
            }
            if (border < to) {
                high.get().evaluate(batch, border, to);
            }
        }
    }

    /** The cell of these panels of the table of s. */
    private Cell panels(int first, int last) {
        double[] edges = posterior.scale.edges();
        if (first == last) {
            var ss = new Span(scales.held(edges[first]), scales.held(edges[first + 1]));
            return cell(
                    new Span(-REACH, REACH), ss, posterior.scale.mass(first), new ConcurrentHashMap<>(), MAX_SPLITS);
        }
        int middle = (first + last + 1) / 2;
        return new Split(
                false,
                edges[middle],
                new Lazy<>(() -> panels(first, middle - 1)),
                new Lazy<>(() -> panels(middle, last)));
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
            return new Patch(zs, ss, patch);
        }
        if (splits == 0) {
            throw DensityTable.beyondReach("the law of mu given tau does not converge");
        }
        boolean inZ = patch.isWorseInX();
        IntFunction<Lazy<Cell>> half = side ->
                new Lazy<>(() -> cell(inZ ? zs.half(side) : zs, inZ ? ss : ss.half(side), mass, rows, splits - 1));
        return new Split(inZ, (inZ ? zs : ss).at(0), half.apply(-1), half.apply(1));
    }
}
