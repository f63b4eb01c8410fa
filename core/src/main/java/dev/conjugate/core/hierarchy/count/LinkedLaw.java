package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Relief;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.math.Checks;
import java.io.Serializable;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** The law of a probability or a positive value whose link is tabulated. The table is made when it is first needed. */
public final class LinkedLaw implements Continuous {
    private static final long serialVersionUID = 1;

    /** A tail of the link that decays at a rate this close to 1 belongs to a density with a finite, positive limit. */
    private static final double LEVEL = 1e-4;

    private final CountFamily family;
    private final double mean;
    private final double sd;

    @SuppressWarnings("serial") // replaced on writing
    private final Supplier<LinkTable> link;

    // Groups with equal data share one law, and each asks for the same summaries. A race only repeats some work.
    private transient volatile @Nullable OptionalDouble knownMode;
    private transient volatile @Nullable Region lastRegion;
    private transient volatile @Nullable Reference<Relief> recentRelief;

    private record Region(double level, List<Interval> pieces) {}

    LinkedLaw(CountFamily family, double mean, double sd, Supplier<LinkTable> link) {
        this.family = family;
        this.mean = mean;
        this.sd = sd;
        this.link = link;
    }

    private record Made(LinkTable get) implements Supplier<LinkTable>, Serializable {}

    private Object writeReplace() {
        return link instanceof Made ? this : made();
    }

    private LinkedLaw made() {
        return new LinkedLaw(family, mean, sd, new Made(link.get()));
    }

    public LinkTable link() {
        return link.get();
    }

    @Override
    public double logDensity(double x) {
        if (x < 0 || x > getSupportUpperBound() || x == Double.POSITIVE_INFINITY) {
            return Double.NEGATIVE_INFINITY;
        }
        LinkTable law = link.get();
        double y = family.link(x);
        if (Double.isInfinite(y)) {
            double decay = law.table().decay(y < 0);
            if (Math.abs(decay - 1) > LEVEL) {
                return (1 - decay) * Double.POSITIVE_INFINITY;
            }
            y = y < 0 ? law.table().from() : law.table().to();
        }
        return law.logDensity(y) - family.logStretch(y);
    }

    @Override
    public double logCumulativeProbability(double x) {
        return logTail(x, true);
    }

    @Override
    public double logSurvivalProbability(double x) {
        return logTail(x, false);
    }

    private double logTail(double x, boolean lower) {
        if (x <= 0 || x >= getSupportUpperBound()) {
            return (x <= 0) == lower ? Double.NEGATIVE_INFINITY : 0;
        }
        return link.get().logTail(family.link(x), lower);
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        return family.value(link.get().quantile(Checks.probability("p", p), true));
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        return family.value(link.get().quantile(Checks.probability("p", p), false));
    }

    @Override
    public double getMean() {
        return mean;
    }

    @Override
    public double standardDeviation() {
        return sd;
    }

    @Override
    public double getSupportLowerBound() {
        return 0;
    }

    @Override
    public double getSupportUpperBound() {
        return family.value(Double.POSITIVE_INFINITY);
    }

    @Override
    public OptionalDouble mode() {
        OptionalDouble mode = knownMode;
        if (mode == null) {
            mode = findMode();
            knownMode = mode;
        }
        return mode;
    }

    private OptionalDouble findMode() {
        OptionalDouble peak = relief().mode();
        // A density that levels off towards 0, as tau's can, has its mode there, wherever rounding puts the top.
        double atZero = logDensity(0);
        boolean fallsFromZero = Double.isFinite(atZero)
                && logDensity(median()) < atZero - 1e-6
                && (peak.isEmpty() || logDensity(peak.getAsDouble()) < atZero + 1e-9);
        return fallsFromZero ? OptionalDouble.of(0) : peak;
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        Region region = lastRegion;
        if (region == null || region.level != level) {
            region = new Region(level, List.copyOf(relief().region(level)));
            lastRegion = region;
        }
        return region.pieces;
    }

    private Relief relief() {
        Reference<Relief> recent = recentRelief;
        Relief relief = recent == null ? null : recent.get();
        if (relief == null) {
            relief = survey();
            recentRelief = new WeakReference<>(relief);
        }
        return relief;
    }

    private Relief survey() {
        LinkedLaw law = made();
        DensityTable table = law.link().table();
        double[] edges = table.edges();
        double[] rungs = new double[2 * edges.length];
        int count = 0;
        for (int i = 0; i < 2 * edges.length - 1; i++) {
            // Each edge is a rung, and so is the middle of each panel that has some weight.
            if (i % 2 == 0 || table.mass(i / 2) > 0.01) {
                rungs[count] = family.value(edges[i / 2] / 2 + edges[(i + 1) / 2] / 2);
                count += count == 0 || rungs[count] > rungs[count - 1] ? 1 : 0;
            }
        }
        return Relief.of(law, List.of(Arrays.copyOf(rungs, count)));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        LinkTable law = link.get();
        for (int i = 0; i < count; i++) {
            out[i] = family.value(law.quantile((1 - rng.nextDouble()) / 2, rng.nextBoolean()));
        }
    }

    @Override
    public String toString() {
        return "Tabulated(mean " + Checks.show(mean) + ", sd " + Checks.show(sd) + ")";
    }
}
