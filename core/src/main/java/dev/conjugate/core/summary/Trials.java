package dev.conjugate.core.summary;

import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Kernel;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SaddlePoint;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import org.apache.commons.numbers.core.Sum;

/** Binomial rows: so many successes in so many trials. */
public final class Trials implements Summary<Trials> {
    private static final long serialVersionUID = 1L;

    private final long successes;
    private final long trials;
    private final double peak;

    private Trials(long successes, long trials, double peak) {
        this.successes = successes;
        this.trials = trials;
        this.peak = peak;
    }

    /** One row. */
    public static Trials of(long successes, long trials) {
        return of(new long[] {successes}, new long[] {trials});
    }

    /** One row per index. */
    public static Trials of(long[] successes, long[] trials) {
        var all = new Accumulator();
        Rows.forEach(i -> all.add(successes[i], trials[i]), successes.length, trials.length);
        return all.summary();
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
    public Accumulator newAccumulator() {
        return new Accumulator();
    }

    @Override
    public String toString() {
        return "Trials[successes=" + successes + ", trials=" + trials + "]";
    }

    /** The peak log likelihood of one particular order of the outcomes. */
    private static double sequencePeak(long successes, long trials) {
        return Kernel.timesLogShare(successes, trials) + Kernel.timesLogShare(trials - successes, trials);
    }

    /** The log likelihood at a pooled proportion, less its peak. */
    private static double drop(long successes, long trials, long pooledSuccesses, long pooledTrials) {
        double pooled = (double) pooledTrials;
        return Kernel.drop((double) successes, (double) trials, (double) pooledSuccesses, pooled)
                + Kernel.drop(
                        (double) (trials - successes),
                        (double) trials,
                        (double) (pooledTrials - pooledSuccesses),
                        pooled);
    }

    /**
     * Takes rows one at a time. Small rows only add up their binomial coefficients. Those of large rows would cancel
     * against the likelihood, so these are pooled by their deviances instead.
     */
    public static final class Accumulator implements Reducer<Trials> {
        private long smallSuccesses;
        private long smallTrials;
        private long largeSuccesses;
        private long largeTrials;
        /** The small rows' log coefficients plus the large rows' peak log likelihood. */
        private final Sum level = Sum.create();

        public void add(long successes, long trials) {
            add(successes, trials, 1);
        }

        public void add(long successes, long trials, long repeat) {
            if (Checks.nonNegative("successes", successes) > Checks.nonNegative("trials", trials)) {
                throw new IllegalArgumentException(
                        "successes must be at most trials (" + trials + "), but was " + successes);
            }
            Rows.total("trials", smallTrials + largeTrials, trials, repeat);
            long failures = trials - successes;
            if (trials < LogFactorials.LIMIT) {
                smallSuccesses += successes * repeat;
                smallTrials += trials * repeat;
                level.add(
                        repeat * (LogFactorials.of(trials) - LogFactorials.of(successes) - LogFactorials.of(failures)));
            } else {
                pool(successes * repeat, trials * repeat, repeat * rowPeak((double) successes, (double) failures));
            }
        }

        @Override
        public void include(Trials summary) {
            Rows.total("trials", smallTrials + largeTrials, summary.trials, 1);
            pool(summary.successes, summary.trials, summary.peak);
        }

        @Override
        public Trials summary() {
            long successes = smallSuccesses + largeSuccesses;
            long trials = smallTrials + largeTrials;
            double peak = level.getAsDouble()
                    + sequencePeak(smallSuccesses, smallTrials)
                    + drop(smallSuccesses, smallTrials, successes, trials)
                    + drop(largeSuccesses, largeTrials, successes, trials);
            return new Trials(successes, trials, peak);
        }

        private void pool(long successes, long trials, double peak) {
            long pooledSuccesses = largeSuccesses + successes;
            long pooledTrials = largeTrials + trials;
            level.add(peak
                    + drop(successes, trials, pooledSuccesses, pooledTrials)
                    + drop(largeSuccesses, largeTrials, pooledSuccesses, pooledTrials));
            largeSuccesses = pooledSuccesses;
            largeTrials = pooledTrials;
        }

        /** The log probability of a row at its own proportion, in saddle-point form. */
        private static double rowPeak(double successes, double failures) {
            if (successes == 0 || failures == 0) {
                return 0;
            }
            double trials = successes + failures;
            return 0.5 * Math.log(trials / (successes * failures))
                    - Logs.HALF_LOG_2_PI
                    + SaddlePoint.stirlingRemainder(trials)
                    - SaddlePoint.stirlingRemainder(successes)
                    - SaddlePoint.stirlingRemainder(failures);
        }
    }
}
