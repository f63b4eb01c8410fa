package dev.conjugate.validation.suite;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.problem.Truth;
import dev.conjugate.validation.row.Row;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Checks predictive laws against data simulated at parameters drawn from the posterior. */
final class PredictiveCheck {
    private static final double TOLERANCE = 0.02;

    private PredictiveCheck() {}

    static Judgement run(Posed problem, Function<Row, List<Prediction>> predict, double alpha, long seed) {
        Model model = problem.exact().model();
        UniformRandomProvider rng = Chunks.stream(seed, 0);
        Row known = model.schema().knownRow(rng);
        List<Prediction> predictions = predict.apply(known);
        Battery battery = new Battery(alpha / 2, TOLERANCE).split(predictions.size());
        int count = Math.toIntExact(battery.drawsNeeded(1));
        double[][] outcomes = new double[predictions.size()][count];
        int[] filled = {0};
        model.unweightedSampler().plan(problem, count, seed, 1).forEach(block -> {
            for (int i = 0; i < block.size(); i++) {
                double[] row = model.simulator().outcomes(block.points().valuesAt(i), known, rng);
                for (int k = 0; k < row.length; k++) {
                    outcomes[k][filled[0]] = row[k];
                }
                filled[0]++;
            }
        });
        return IntStream.range(0, outcomes.length)
                .mapToObj(k -> judge(predictions.get(k), outcomes[k], battery, rng))
                .reduce(Judgement::worse)
                .orElseThrow();
    }

    private static Judgement judge(
            Prediction prediction, double[] outcomes, Battery battery, UniformRandomProvider rng) {
        String name = "simulated " + prediction.name();
        Judgement result = prediction instanceof Prediction.OfCount count
                ? battery.judge(Truth.of(name, Beta.of(1, 1)), Draws.independent(ranks(count.law(), outcomes, rng)))
                : battery.judge(Truth.of(name, ((Prediction.OfReal) prediction).law()), Draws.independent(outcomes));
        var reported = new Marginal(name, prediction.mean(), prediction.standardDeviation(), Optional.empty());
        for (Expectation moment : Expectation.ofMoments(reported, 0, prediction.interval(Expectation.NEARLY_ALL))) {
            Draws.independent(outcomes).forEach(moment::add);
            result = moment.failure(battery.alpha() / 2).map(result::worse).orElse(result);
        }
        return result;
    }

    /** Spreads each count evenly over its step of the cdf, which makes it uniform. */
    private static double[] ranks(Discrete law, double[] counts, UniformRandomProvider rng) {
        Map<Long, double[]> steps = new HashMap<>();
        return Arrays.stream(counts)
                .map(count -> {
                    double[] step = steps.computeIfAbsent(
                            (long) count, k -> new double[] {law.cumulativeProbability(k), law.probability(k)});
                    return Math.max(0, step[0] - rng.nextDouble() * step[1]);
                })
                .toArray();
    }
}
