package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** Labelled groups in the order in which they first appeared, each with the summary of its rows. */
public final class Grouped<S extends Summary<S>> extends Value implements Summary<Grouped<S>> {
    private static final long serialVersionUID = 1L;

    /** The most groups that a summary holds. */
    public static final int MAX_GROUPS = 1_000_000;

    private static final String MEASUREMENTS = "measurements";
    private static final String TRIALS = "trials";
    private static final String COUNTS = "counts";

    private final String kind;
    private final List<String> labels;
    private final List<S> summaries;
    private final transient Lazy<Map<String, Integer>> indices = new Lazy<>(this::indices);

    private Grouped(String kind, List<String> labels, List<S> summaries) {
        this.kind = kind;
        this.labels = labels;
        this.summaries = summaries;
    }

    /** An empty accumulator of Normal values with known sds. */
    public static MeasurementRows measurements() {
        return new MeasurementRows();
    }

    /** An empty accumulator of binomial rows. */
    public static TrialRows trials() {
        return new TrialRows();
    }

    /** An empty accumulator of Poisson rows. */
    public static CountRows counts() {
        return new CountRows();
    }

    /** A saved summary, of whichever kind its state names. */
    @JsonCreator
    public static Grouped<?> restore(Map<String, ?> state) {
        return restore(state, accumulator(String.valueOf(state.get("kind"))));
    }

    /** A saved summary, which must be of the kind of this empty accumulator. */
    static <S extends Summary<S>> Grouped<S> restore(Map<String, ?> state, Accumulator<S, ?> empty) {
        return SavedState.read(state, s -> {
            empty.requireKind(s.text("kind"));
            List<String> labels = Checks.distinct("labels", s.names("labels"), 0);
            requireRoom(labels.size());
            List<S> summaries = s.parts("summaries").stream().map(empty.restore).toList();
            if (summaries.size() != labels.size()) {
                throw new InvalidValueException(
                        "summaries",
                        "must number " + labels.size() + ", as the labels do, but were " + summaries.size());
            }
            return new Grouped<>(empty.kind, labels, summaries);
        });
    }

    private static Accumulator<?, ?> accumulator(String kind) {
        return switch (kind) {
            case MEASUREMENTS -> measurements();
            case TRIALS -> trials();
            case COUNTS -> counts();
            default ->
                throw new InvalidValueException(
                        "kind", "must be one of " + List.of(MEASUREMENTS, TRIALS, COUNTS) + ", but was " + kind);
        };
    }

    private static void requireRoom(int groups) {
        if (groups > MAX_GROUPS) {
            throw new IllegalArgumentException("a hierarchy takes at most " + MAX_GROUPS + " groups");
        }
    }

    /** The number of groups. */
    public int size() {
        return labels.size();
    }

    public List<String> labels() {
        return labels;
    }

    /** In the order of the labels. */
    public List<S> summaries() {
        return summaries;
    }

    /** The summary of one group, which must be among the labels. */
    public S get(String label) {
        return summaries.get(indexOf(label));
    }

    int indexOf(String label) {
        Integer index = indices.get().get(label);
        if (index == null) {
            throw new IllegalArgumentException("there is no group \"" + label + "\"");
        }
        return index;
    }

    private Map<String, Integer> indices() {
        Map<String, Integer> all = new HashMap<>();
        labels.forEach(label -> all.put(label, all.size()));
        return all;
    }

    @Override
    public Grouped<S> merge(Grouped<S> other) {
        if (kind.equals(other.kind) && (size() == 0 || other.size() == 0)) {
            return size() == 0 ? other : this;
        }
        return Summary.super.merge(other);
    }

    @Override
    public Map<String, Object> state() {
        List<Map<String, Object>> states =
                summaries.stream().map(Summary::state).toList();
        return stateOf("kind", kind, "labels", labels, "summaries", states);
    }

    @Override
    @SuppressWarnings("unchecked") // the kind names S
    public Accumulator<S, ?> newAccumulator() {
        return (Accumulator<S, ?>) accumulator(kind);
    }

    /** Keeps one accumulator of type A for each group. A row that is refused, or occurs 0 times, starts no group. */
    public abstract static class Accumulator<S extends Summary<S>, A extends Reducer<S>>
            implements Reducer<Grouped<S>> {
        private final String kind;
        private final Supplier<A> empty;
        private final Function<Map<String, ?>, S> restore;
        private final Map<String, A> groups = new LinkedHashMap<>();

        private Accumulator(String kind, Supplier<A> empty, Function<Map<String, ?>, S> restore) {
            this.kind = kind;
            this.empty = empty;
            this.restore = restore;
        }

        /** The group's accumulator, or a new one that {@link #keep} has yet to enter. */
        final A open(String label) {
            A group = groups.get(Objects.requireNonNull(label, "label"));
            if (group != null) {
                return group;
            }
            requireRoom(groups.size() + 1);
            return empty.get();
        }

        final void keep(String label, A group, long repeat) {
            if (repeat > 0) {
                groups.putIfAbsent(label, group);
            }
        }

        /** Takes in the summary of some rows of one group. */
        public final void include(String label, S summary) {
            A group = open(label);
            group.include(summary);
            keep(label, group, 1);
        }

        @Override
        public final void include(Grouped<S> summary) {
            requireKind(summary.kind);
            for (int i = 0; i < summary.size(); i++) {
                include(summary.labels.get(i), summary.summaries.get(i));
            }
        }

        private void requireKind(String other) {
            if (!kind.equals(other)) {
                throw new InvalidValueException("kind", "must be " + kind + ", but was " + other);
            }
        }

        @Override
        public final Grouped<S> summary() {
            return new Grouped<>(
                    kind,
                    List.copyOf(groups.keySet()),
                    groups.values().stream().map(Reducer::summary).toList());
        }
    }

    /** Takes the rows of {@link Measurements}, each with its group. */
    public static final class MeasurementRows extends Accumulator<Measurements, Measurements.Accumulator> {
        private MeasurementRows() {
            super(MEASUREMENTS, Measurements.Accumulator::new, Measurements::restore);
        }

        public void add(String label, double x, double sd) {
            add(label, x, sd, 1);
        }

        public void add(String label, double x, double sd, long repeat) {
            Measurements.Accumulator group = open(label);
            group.add(x, sd, repeat);
            keep(label, group, repeat);
        }
    }

    /** Takes the rows of {@link Trials}, each with its group. */
    public static final class TrialRows extends Accumulator<Trials, Trials.Accumulator> {
        private TrialRows() {
            super(TRIALS, Trials.Accumulator::new, Trials::restore);
        }

        public void add(String label, long successes, long trials) {
            add(label, successes, trials, 1);
        }

        public void add(String label, long successes, long trials, long repeat) {
            Trials.Accumulator group = open(label);
            group.add(successes, trials, repeat);
            keep(label, group, repeat);
        }
    }

    /** Takes the rows of {@link Counts}, each with its group. */
    public static final class CountRows extends Accumulator<Counts, Counts.Accumulator> {
        private CountRows() {
            super(COUNTS, Counts.Accumulator::new, Counts::restore);
        }

        public void add(String label, long count, double exposure) {
            add(label, count, exposure, 1);
        }

        public void add(String label, long count, double exposure, long repeat) {
            Counts.Accumulator group = open(label);
            group.add(count, exposure, repeat);
            keep(label, group, repeat);
        }
    }
}
