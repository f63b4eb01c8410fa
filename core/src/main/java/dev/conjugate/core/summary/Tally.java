package dev.conjugate.core.summary;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.RateKernel;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collector;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/** How often each category was drawn. Categories keep the order in which they first appear, even with a count of 0. */
public final class Tally extends Value implements Summary<Tally> {
    private static final long serialVersionUID = 1L;

    private static final int CATEGORIES_IN_A_MESSAGE = 20;

    private final Map<String, Long> counts;
    private final long total;

    private Tally(Map<String, Long> counts, long total) {
        this.counts = Collections.unmodifiableMap(counts);
        this.total = total;
    }

    @JsonCreator
    public static Tally restore(Map<String, ?> state) {
        return SavedState.read(
                state, s -> of(Checks.distinct("categories", s.names("categories"), 0), s.counts("counts")));
    }

    /** One draw per label. */
    public static Tally of(String... draws) {
        return Arrays.stream(draws).collect(collector(Function.identity()));
    }

    /** So many draws of each category. */
    public static Tally of(List<String> categories, long... counts) {
        return Reducer.ofColumns(
                new Accumulator(), (all, i) -> all.add(categories.get(i), counts[i]), categories.size(), counts.length);
    }

    /** Summarises a stream with one draw per element. */
    public static <T> Collector<T, ?, Tally> collector(Function<T, String> category) {
        return Reducer.collector(Accumulator::new, (all, row) -> all.add(category.apply(row), 1));
    }

    /** The error for a category that is not among those known. */
    public static InvalidValueException unknown(String category, Set<String> known) {
        String some =
                String.join(", ", known.stream().limit(CATEGORIES_IN_A_MESSAGE).toList());
        String rest = known.size() > CATEGORIES_IN_A_MESSAGE ? ", ..." : "";
        return new InvalidValueException(
                "category", "must be one of [" + some + rest + "], but was \"" + category + "\"");
    }

    public List<String> categories() {
        return List.copyOf(counts.keySet());
    }

    /** 0 for a category that never appeared. */
    public long count(String category) {
        return counts.getOrDefault(category, 0L);
    }

    public long total() {
        return total;
    }

    /** The log likelihood of the sequence of draws, at its maximum. */
    public double peakLogLikelihood() {
        Sum peak = Sum.create();
        counts.values().forEach(count -> peak.add(RateKernel.timesLogShare(count, total)));
        return peak.getAsDouble();
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("categories", categories(), "counts", List.copyOf(counts.values()));
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator();
    }

    /** Takes rows one at a time, and allocates only when it meets a category for the first time. */
    public static final class Accumulator implements Reducer<Tally> {
        private final Map<String, long[]> counts = new LinkedHashMap<>(4);
        private final @Nullable Set<String> known;
        private long total;

        /** Accepts any category. */
        public Accumulator() {
            known = null;
        }

        /** Accepts only these categories. The set is not copied, so that many accumulators can share it. */
        public Accumulator(Set<String> known) {
            this.known = known;
        }

        public void add(String category, long count) {
            add(category, count, 1);
        }

        public void add(String category, long count, long repeat) {
            long newTotal = Rows.total("count", total, Checks.nonNegative("count", count), repeat);
            long[] cell = counts.get(category);
            if (cell == null) {
                requireKnown(category);
                cell = new long[1];
                counts.put(category, cell);
            }
            cell[0] += count * repeat;
            total = newTotal;
        }

        /** How many categories have appeared. */
        public int categoryCount() {
            return counts.size();
        }

        @Override
        public void include(Tally summary) {
            Rows.total("count", total, summary.total, 1);
            summary.counts.keySet().forEach(this::requireKnown);
            summary.counts.forEach(this::add);
        }

        @Override
        public Tally summary() {
            Map<String, Long> copy = new LinkedHashMap<>();
            counts.forEach((category, cell) -> copy.put(category, cell[0]));
            return new Tally(copy, total);
        }

        private void requireKnown(String category) {
            Objects.requireNonNull(category, "category");
            if (known != null && !known.contains(category)) {
                throw unknown(category, known);
            }
        }
    }
}
