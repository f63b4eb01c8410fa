package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.CountPosterior.Row;
import dev.conjugate.core.hierarchy.count.Neighbours.Place;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.hierarchy.table.Summit;
import dev.conjugate.core.math.LogitBeta;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The marginal laws of a {@link CountPosterior}. Each is made when first asked for, by any thread. */
public final class CountMarginals {
    /** With more kinds of group than this, a table that took microseconds is made again rather than kept. */
    private static final int MAX_KEPT_TABLES = 2000;

    /** With fewer kinds of group, each moves the posterior too much for shared integrals to pay. */
    private static final int MIN_SHARING = 20;

    private final CountPosterior posterior;
    private final CountFamily family;
    /** The row of the smallest tau whose weight is not negligible. */
    private final Row lowest;

    private final Lazy<SharedIntegrals> shared;
    private final Map<Shapes, LinkedLaw> groups = new ConcurrentHashMap<>();
    private final Map<Place, Neighbours> neighbours = new HashMap<>();
    private final Lazy<LinkedLaw> mu = new Lazy<>(this::centre);
    private final Lazy<LinkedLaw> tau = new Lazy<>(this::scale);

    public CountMarginals(CountPosterior posterior) {
        this.posterior = posterior;
        family = posterior.family;
        lowest = posterior.rows.stream()
                .filter(row -> row.weight() > 1e-6)
                .min(Comparator.comparingDouble(Row::s))
                .orElseThrow();
        shared = new Lazy<>(() -> new SharedIntegrals(posterior));
        posterior.density.kinds.stream()
                .filter(this::hasData)
                .map(data -> Place.of(family, data))
                .collect(Collectors.groupingBy(Place::cell))
                .forEach((cell, places) ->
                        Neighbours.of(places, this::group).ifPresent(all -> neighbours.put(cell, all)));
    }

    public LinkedLaw mu() {
        return mu.get();
    }

    public LinkedLaw tau() {
        return tau.get();
    }

    /** The same law as {@link #group}, but with quick summaries if many groups are alike. */
    public Continuous quickGroup(Shapes data) {
        Place place = Place.of(family, data);
        Neighbours alike = neighbours.get(place.cell());
        return alike == null || !hasData(data)
                ? group(data)
                : new NeighbourLaw(family, alike, place, () -> group(data));
    }

    /** The law of a group with this data, or with none. */
    public LinkedLaw group(Shapes data) {
        return groups.computeIfAbsent(data, this::newLaw);
    }

    private LinkedLaw centre() {
        Shapes typical = posterior.population(posterior.modes.get(0));
        double mean = posterior.mean(node -> family.mean(node.population()));
        double shift = posterior.mean(node -> family.meanGap(node.population(), typical));
        double variance = posterior.mean(node -> square(family.meanGap(node.population(), typical) - shift));
        var table = new Lazy<>(() -> LinkTable.ofNormalised(posterior.centre(), () -> 0));
        return new LinkedLaw(family, accurateMean(mean, typical, shift), Math.sqrt(variance), table::get);
    }

    /** A typical mean plus a small shift has more digits than the plain mean, unless the two nearly cancel. */
    private double accurateMean(double mean, Shapes typical, double shift) {
        return Math.abs(shift) < mean ? family.mean(typical) + shift : mean;
    }

    private LinkedLaw scale() {
        DensityTable table = posterior.scale;
        int moments = posterior.density.scaleMoments();
        double typical = Math.exp(table.quantile(0.5, true));
        double mean = moments < 1 ? Double.POSITIVE_INFINITY : typical + table.mean(s -> Math.exp(s) - typical);
        double variance = moments < 2 ? Double.POSITIVE_INFINITY : table.mean(s -> square(Math.exp(s) - mean));
        var law = new LinkTable(table, 0, 0);
        // Tau has the same link as a rate.
        return new LinkedLaw(CountFamily.POISSON, mean, Math.sqrt(variance), () -> law);
    }

    private LinkedLaw newLaw(Shapes data) {
        Shapes typical = posterior.population(posterior.modes.get(0)).plus(data);
        double scale = Math.sqrt(family.variance(typical));
        ToDoubleFunction<Shapes> gap = population -> family.meanGap(population.plus(data), typical);
        double noise = 4 * Math.ulp(family.mean(typical));
        double shift = mean(data, gap, 1e-10 * scale + noise);
        double variance = mean(
                data,
                population -> family.variance(population.plus(data)) + square(gap.applyAsDouble(population) - shift),
                (1e-10 * scale + 10 * noise) * scale);
        boolean isInfinite = !family.isBounded() && !hasData(data) && posterior.density.tailIndex <= 2;
        return new LinkedLaw(
                family,
                family.mean(typical) + shift,
                isInfinite ? Double.POSITIVE_INFINITY : Math.sqrt(variance),
                new GroupTable(data));
    }

    private boolean hasData(Shapes data) {
        return family.size(data) > 0;
    }

    private Optional<SharedIntegrals> shared(Shapes data) {
        return hasData(data) && posterior.density.kinds.size() >= MIN_SHARING
                ? Optional.of(shared.get())
                : Optional.empty();
    }

    private double mean(Shapes data, ToDoubleFunction<Shapes> f, double tolerance) {
        return shared(data)
                .map(integrals -> integrals.mean(f, tolerance))
                .orElse(OptionalDouble.empty())
                .orElseGet(() -> posterior.mean(node -> f.applyAsDouble(node.population())));
    }

    private static double square(double x) {
        return x * x;
    }

    private final class GroupTable implements Supplier<LinkTable> {
        private final Shapes data;
        private @Nullable LinkTable kept;
        private Reference<LinkTable> recent = new WeakReference<>(null);

        GroupTable(Shapes data) {
            this.data = data;
        }

        @Override
        public synchronized LinkTable get() {
            LinkTable table = kept != null ? kept : recent.get();
            if (table == null) {
                Optional<LinkTable> quick = fromSharedIntegrals();
                table = quick.orElseGet(() -> tabulate(new GroupDensity(family, posterior.rows, data)));
                kept = quick.isEmpty() || posterior.density.kinds.size() <= MAX_KEPT_TABLES ? table : null;
                recent = new WeakReference<>(table);
            }
            return table;
        }

        private Optional<LinkTable> fromSharedIntegrals() {
            try {
                return shared(data)
                        .flatMap(integrals ->
                                integrals.logDensity(data, summits().get(0).width()))
                        .map(this::tabulate);
            } catch (ArithmeticException failedItsChecks) {
                return Optional.empty();
            }
        }

        private LinkTable tabulate(GroupDensity density) {
            return tabulate(y -> Math.log(density.at(y)));
        }

        private LinkTable tabulate(DoubleUnaryOperator logDensity) {
            return LinkTable.ofNormalised(
                    DensityTable.of(new DensityTable.Plan(logDensity, summits(), -LinkTable.CUT, LinkTable.CUT)),
                    () -> family.isBounded()
                            ? new GroupDensity(family, posterior.rows, data).massAbove(LinkTable.CUT)
                            : 0);
        }

        /** Where the group lies at each mode of tau. */
        private List<Summit> summits() {
            List<Summit> summits = new ArrayList<>();
            for (Row mode : posterior.modes) {
                summits.add(summit(mode));
            }
            // Where tau piles up at 0, the law has a sharp tip.
            Summit tip = summit(lowest);
            if (tip.width() < summits.get(0).width() / 3
                    && Math.abs(tip.centre() - summits.get(0).centre())
                            < 3 * summits.get(0).width()) {
                summits.set(0, tip);
            }
            return summits;
        }

        private Summit summit(Row mode) {
            Shapes population = posterior.population(mode);
            Shapes law = population.plus(data);
            LogitBeta kernel = family.kernel(law);
            double fromMu = mode.crest().width() * family.size(population) / family.size(law);
            return Summit.at(law.centre() + kernel.knee(), Math.hypot(kernel.width(), fromMu));
        }
    }
}
