package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;

/** A group's law whose summaries come from its {@link Neighbours}. Its own law is made only for what they cannot answer. */
@SuppressWarnings("serial") // replaced on writing
final class NeighbourLaw implements Continuous {
    private static final long serialVersionUID = 1;

    private final CountFamily family;
    private final Neighbours neighbours;
    private final Neighbours.Place place;
    private final Supplier<LinkedLaw> own;

    NeighbourLaw(CountFamily family, Neighbours neighbours, Neighbours.Place place, Supplier<LinkedLaw> own) {
        this.family = family;
        this.neighbours = neighbours;
        this.place = place;
        this.own = own;
    }

    private Object writeReplace() {
        return own.get();
    }

    private double[] answer(Neighbours.Topic topic, double argument) {
        var question = new Neighbours.Question(topic, argument);
        double[] answer = neighbours.answer(question, place).orElseGet(() -> question.ask(own.get()));
        Arrays.setAll(answer, i -> Math.min(answer[i], getSupportUpperBound()));
        return answer;
    }

    @Override
    public double getMean() {
        return answer(Neighbours.Topic.MOMENTS, 0)[0];
    }

    @Override
    public double standardDeviation() {
        return answer(Neighbours.Topic.MOMENTS, 0)[1];
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        return answer(Neighbours.Topic.QUANTILE_BELOW, p)[0];
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        return answer(Neighbours.Topic.QUANTILE_ABOVE, p)[0];
    }

    @Override
    public OptionalDouble mode() {
        double[] mode = answer(Neighbours.Topic.MODE, 0);
        return mode.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(mode[0]);
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        double[] ends = answer(Neighbours.Topic.REGION, level);
        Interval[] pieces = new Interval[ends.length / 2];
        Arrays.setAll(pieces, i -> new Interval(ends[2 * i], Math.max(ends[2 * i], ends[2 * i + 1])));
        return List.of(pieces);
    }

    @Override
    public double logDensity(double x) {
        return own.get().logDensity(x);
    }

    @Override
    public double logCumulativeProbability(double x) {
        return own.get().logCumulativeProbability(x);
    }

    @Override
    public double logSurvivalProbability(double x) {
        return own.get().logSurvivalProbability(x);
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
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        own.get().fill(rng, out, count);
    }

    @Override
    public String toString() {
        return own.get().toString();
    }
}
