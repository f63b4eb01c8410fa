package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;
import org.apache.commons.rng.UniformRandomProvider;

/** The end of a range: x ~ Uniform(0, upper), with upper ~ Pareto(shape, minimum). */
public final class ParetoUniform extends Value implements Conjugate<ParetoUniform.Largest> {
    private static final long serialVersionUID = 1L;

    private final double shape;
    private final double minimum;

    public ParetoUniform(double shape, double minimum) {
        this(shape, minimum, true);
    }

    private ParetoUniform(double shape, double minimum, boolean proper) {
        this.shape = proper ? Checks.positive("shape", shape) : Checks.nonNegative("shape", shape);
        this.minimum = proper ? Checks.positive("minimum", minimum) : Checks.nonNegative("minimum", minimum);
    }

    /** The improper prior 1 / upper. */
    public static ParetoUniform reference() {
        return restore(0, 0);
    }

    /** A saved belief, which may be improper. */
    public static ParetoUniform restore(double shape, double minimum) {
        return new ParetoUniform(shape, minimum, false);
    }

    @JsonCreator
    public static ParetoUniform restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("minimum")));
    }

    public double shape() {
        return shape;
    }

    public double minimum() {
        return minimum;
    }

    public Pareto upper() {
        requireProper();
        return Pareto.ofShapeMinimum(shape, minimum);
    }

    /** The next value. */
    public Continuous predictive() {
        return upper().uniformBelow();
    }

    @Override
    public ParetoUniform update(Largest data) {
        return restore(shape + data.count, Math.max(minimum, data.value));
    }

    @Override
    public double logEvidence(Largest data) {
        requireProper();
        ParetoUniform posterior = update(data);
        return Logs.ratio(shape, posterior.shape)
                + shape * Logs.ratio(minimum, posterior.minimum)
                - data.count * Math.log(posterior.minimum);
    }

    @Override
    public boolean isProper() {
        return shape > 0 && minimum > 0;
    }

    private void requireProper() {
        if (!isProper()) {
            throw new ImproperException("at least one x above 0");
        }
    }

    /** The minimum stays: a value once seen is a bound, however long ago. */
    @Override
    public ParetoUniform discount(double keep, Conjugate<Largest> original) {
        ParetoUniform first = Discount.sameModel(this, original);
        return restore(new Discount(keep).blend(shape, first.shape), Math.max(minimum, first.minimum));
    }

    @Override
    public List<Marginal> marginals() {
        return List.of(Marginal.of("upper", upper()));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        upper().fill(rng, columns[0], count);
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("shape", shape, "minimum", minimum);
    }

    /** How many values there are, and the largest; 0 if there are none. */
    public record Largest(long count, double value) implements Summary<Largest> {
        public Largest {
            Checks.nonNegative("count", count);
            Checks.nonNegative("x", value);
        }

        @JsonCreator
        public static Largest restore(Map<String, ?> state) {
            return SavedState.read(state, s -> new Largest(s.count("count"), s.number("value")));
        }

        /** The summary of these values. */
        public static Largest of(double... values) {
            var all = new Accumulator();
            Arrays.stream(values).forEach(all::add);
            return all.summary();
        }

        /** Summarises a stream with one value per element. */
        public static <T> Collector<T, ?, Largest> collector(ToDoubleFunction<T> x) {
            return Reducer.collector(Accumulator::new, (all, row) -> all.add(x.applyAsDouble(row)));
        }

        @Override
        @JsonValue
        public Map<String, Object> state() {
            return stateOf("count", count, "value", value);
        }

        @Override
        public Accumulator newAccumulator() {
            return new Accumulator();
        }

        /** Takes rows one at a time. */
        public static final class Accumulator implements Reducer<Largest> {
            private long count;
            private double largest;

            public void add(double x) {
                add(x, 1);
            }

            public void add(double x, long repeat) {
                Checks.nonNegative("x", x);
                count = Rows.total("rows", count, 1, repeat);
                if (x > largest && repeat > 0) {
                    largest = x;
                }
            }

            @Override
            public void include(Largest summary) {
                add(summary.value, summary.count);
            }

            @Override
            public Largest summary() {
                return new Largest(count, largest);
            }
        }
    }
}
