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
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;

/** Binomial rows: so many successes in so many trials. */
public final class Trials extends Value implements Summary<Trials> {
    private static final long serialVersionUID = 1L;

    private final long successes;
    private final long trials;
    private final double peak;

    private Trials(long successes, long trials, double peak) {
        this.successes = successes;
        this.trials = trials;
        this.peak = peak;
    }

    @JsonCreator
    public static Trials restore(Map<String, ?> state) {
        return SavedState.read(state, s -> {
            var saved = new Trials(s.count("successes"), s.count("trials"), s.logProbability("peak"));
            checkRow(saved.successes, saved.trials);
            return saved;
        });
    }

    /** One row. */
    public static Trials of(long successes, long trials) {
        return of(new long[] {successes}, new long[] {trials});
    }

    /** One row per index. */
    public static Trials of(long[] successes, long[] trials) {
        return Reducer.ofColumns(
                new Accumulator(), (all, i) -> all.add(successes[i], trials[i]), successes.length, trials.length);
    }

    /** One row of a single trial per outcome. */
    public static Trials of(boolean[] outcomes) {
        long successes = 0;
        for (boolean success : outcomes) {
            successes += success ? 1 : 0;
        }
        return new Trials(successes, outcomes.length, sequencePeak(successes, outcomes.length));
    }

    /** Summarises a stream with one row per element. */
    public static <T> Collector<T, ?, Trials> collector(ToLongFunction<T> successes, ToLongFunction<T> trials) {
        return Reducer.collector(
                Accumulator::new, (all, row) -> all.add(successes.applyAsLong(row), trials.applyAsLong(row)));
    }

    public long successes() {
        return successes;
    }

    public long failures() {
        return trials - successes;
    }

    public long trials() {
        return trials;
    }

    /** The log likelihood at its maximum, with each row's binomial coefficient. */
    public double peakLogLikelihood() {
        return peak;
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("successes", successes, "trials", trials, "peak", peak);
    }

    @Override
    public Accumulator newAccumulator() {
        return new Accumulator();
    }

    private static void checkRow(long successes, long trials) {
        if (Checks.nonNegative("successes", successes) > Checks.nonNegative("trials", trials)) {
            throw new InvalidValueException(
                    "successes", "must be at most trials (" + trials + "), but was " + successes, "trials");
        }
    }

    /** The peak log likelihood of one particular order of the outcomes. */
    private static double sequencePeak(long successes, long trials) {
        return RateKernel.timesLogShare(successes, trials) + RateKernel.timesLogShare(trials - successes, trials);
    }

    /**
     * Takes rows one at a time. For small rows it adds up the log binomial coefficients. For large rows those
     * would cancel against the rest of the likelihood, so such rows go into a {@link RatePool}.
     */
    public static final class Accumulator implements Reducer<Trials> {
        private long allSuccesses;
        private long allTrials;
        private long smallSuccesses;
        private long smallTrials;
        private final Sum logCoefficients = Sum.create();

        /** Most accumulators never need this, and there may be one accumulator for each of many groups. */
        private @Nullable LargeRows large;

        public void add(long successes, long trials) {
            add(successes, trials, 1);
        }

        public void add(long successes, long trials, long repeat) {
            checkRow(successes, trials);
            count(successes, trials, repeat);
            long failures = trials - successes;
            if (trials < LogFactorials.LIMIT) {
                smallSuccesses += successes * repeat;
                smallTrials += trials * repeat;
                logCoefficients.add(
                        repeat * (LogFactorials.of(trials) - LogFactorials.of(successes) - LogFactorials.of(failures)));
            } else {
                pool(successes * repeat, trials * repeat, repeat * Peaks.binomial(successes, trials));
            }
        }

        @Override
        public void include(Trials summary) {
            count(summary.successes, summary.trials, 1);
            pool(summary.successes, summary.trials, summary.peak);
        }

        @Override
        public Trials summary() {
            double peak = logCoefficients.getAsDouble() + sequencePeak(smallSuccesses, smallTrials);
            if (large != null) {
                peak += jointPeak(large.successes, smallSuccesses)
                        + jointPeak(large.failures, smallTrials - smallSuccesses);
            }
            return new Trials(allSuccesses, allTrials, peak);
        }

        /** The peak of a pool together with the small rows' outcomes of the same kind, less the peak of those alone. */
        private double jointPeak(RatePool pool, long smallOutcomes) {
            return pool.likelihood()
                    .times(new RateLikelihood((double) smallOutcomes, (double) smallTrials, 0))
                    .peak();
        }

        private void count(long successes, long trials, long repeat) {
            allTrials = Rows.total("trials", allTrials, trials, repeat);
            allSuccesses += successes * repeat;
        }

        private void pool(long successes, long trials, double peak) {
            if (large == null) {
                large = new LargeRows(new RatePool(), new RatePool());
            }
            large.successes.add((double) successes, (double) trials, peak);
            large.failures.add((double) (trials - successes), (double) trials, 0);
        }

        /** The binomial deviance is the sum of two Poisson deviances, each with the trials as its exposure. */
        private record LargeRows(RatePool successes, RatePool failures) {}
    }
}
