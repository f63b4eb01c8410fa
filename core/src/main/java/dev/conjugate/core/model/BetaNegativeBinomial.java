package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.BetaNegativeBinomialLaw;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.core.value.Value;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import org.apache.commons.numbers.core.Sum;

/** A probability of success, from the failures before a set number of successes, with p ~ Beta(alpha, beta). */
public final class BetaNegativeBinomial extends BetaPrior<BetaNegativeBinomial.Waits, BetaNegativeBinomial> {
    private static final long serialVersionUID = 1L;

    public BetaNegativeBinomial(double alpha, double beta) {
        super(Checks.positive("alpha", alpha), beta);
    }

    private BetaNegativeBinomial(double beta) {
        super(0, beta);
    }

    /** The improper prior p^-1 (1 - p)^-1/2. */
    public static BetaNegativeBinomial reference() {
        return restore(0, 0.5);
    }

    /** A saved belief, which may be improper. */
    public static BetaNegativeBinomial restore(double alpha, double beta) {
        return alpha == 0 ? new BetaNegativeBinomial(beta) : new BetaNegativeBinomial(alpha, beta);
    }

    @JsonCreator
    public static BetaNegativeBinomial restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("alpha"), s.number("beta")));
    }

    /** The failures before so many further successes. */
    public BetaNegativeBinomialLaw predictive(long successes) {
        requireProper();
        return BetaNegativeBinomialLaw.of((double) Checks.positive("successes", successes), alpha(), beta());
    }

    @Override
    BetaNegativeBinomial with(double alpha, double beta) {
        return restore(alpha, beta);
    }

    @Override
    Trials trials(Waits data) {
        return data.trials;
    }

    @Override
    double peakLogLikelihood(Waits data) {
        return data.trials.peakLogLikelihood() + data.logEndings;
    }

    /** Rows that stop at a success. Each is a binomial row, times the chance that its last trial is a success. */
    public static final class Waits extends Value implements Summary<Waits> {
        private static final long serialVersionUID = 1L;

        private final Trials trials;
        private final double logEndings;

        private Waits(Trials trials, double logEndings) {
            this.trials = trials;
            this.logEndings = logEndings;
        }

        @JsonCreator
        public static Waits restore(Map<String, ?> state) {
            return SavedState.read(
                    state, s -> new Waits(Trials.restore(s.part("trials")), s.logProbability("logEndings")));
        }

        /** One row per index. */
        public static Waits of(long[] failures, long[] successes) {
            return Reducer.ofColumns(
                    new Accumulator(),
                    (all, i) -> all.add(failures[i], successes[i]),
                    failures.length,
                    successes.length);
        }

        /** Summarises a stream with one row per element. */
        public static <T> Collector<T, ?, Waits> collector(ToLongFunction<T> failures, ToLongFunction<T> successes) {
            return Reducer.collector(
                    Accumulator::new, (all, row) -> all.add(failures.applyAsLong(row), successes.applyAsLong(row)));
        }

        /** The total successes and failures. */
        public Trials trials() {
            return trials;
        }

        @Override
        public Map<String, Object> state() {
            return stateOf("trials", trials.state(), "logEndings", logEndings);
        }

        @Override
        public Accumulator newAccumulator() {
            return new Accumulator();
        }

        /** Takes rows one at a time. */
        public static final class Accumulator implements Reducer<Waits> {
            private final Trials.Accumulator trials = new Trials.Accumulator();
            private final Sum logEndings = Sum.create();

            public void add(long failures, long successes) {
                add(failures, successes, 1);
            }

            public void add(long failures, long successes, long repeat) {
                Checks.positive("successes", successes);
                long length =
                        Rows.total("failures and successes", successes, Checks.nonNegative("failures", failures), 1);
                trials.add(successes, length, repeat);
                logEndings.add(repeat * Logs.ratio((double) successes, (double) length));
            }

            @Override
            public void include(Waits summary) {
                trials.include(summary.trials);
                logEndings.add(summary.logEndings);
            }

            @Override
            public Waits summary() {
                return new Waits(trials.summary(), logEndings.getAsDouble());
            }
        }
    }
}
