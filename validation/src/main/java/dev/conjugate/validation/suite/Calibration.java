package dev.conjugate.validation.suite;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.problem.Truth;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Simulation-based calibration: draw the truth from the prior and data from the model, and rank the truth among draws of
 * the closed-form posterior. The ranks are uniform if that is right. The log likelihood is ranked too, since parameters
 * alone would not notice a posterior that ignores the data.
 */
final class Calibration {
    private static final double TOLERANCE = 0.1;
    private static final int ROWS = 5;
    private static final int POSTERIOR_DRAWS = 19;

    private Calibration() {}

    static Case.Finding run(Prior prior, double alpha, long seed) {
        List<String> names = Stream.concat(
                        prior.belief().conjugate().marginals().stream().map(Marginal::name),
                        Stream.of("the log likelihood"))
                .toList();
        Battery battery = new Battery(alpha, TOLERANCE).split(names.size());
        UniformRandomProvider rng = Chunks.stream(seed, 0);
        List<int[]> ranks = new ArrayList<>();
        new RejectionSampler()
                .withThreads(1)
                .sample(prior.density(), battery.drawsNeeded(1), seed)
                .forEach(block -> {
                    for (int i = 0; i < block.size(); i++) {
                        ranks.add(rank(prior, block.points().valuesAt(i), rng));
                    }
                });
        Map<String, List<Integer>> histograms = new LinkedHashMap<>();
        List<Judgement> judgements = new ArrayList<>();
        for (int q = 0; q < names.size(); q++) {
            int quantity = q;
            int[] own = ranks.stream().mapToInt(all -> all[quantity]).toArray();
            double[] uniform = Arrays.stream(own)
                    .mapToDouble(rank -> (rank + rng.nextDouble()) / (POSTERIOR_DRAWS + 1))
                    .toArray();
            judgements.add(
                    battery.judge(Truth.of("the rank of " + names.get(q), Beta.of(1, 1)), Draws.independent(uniform)));
            int[] counts = new int[POSTERIOR_DRAWS + 1];
            Arrays.stream(own).forEach(rank -> counts[rank]++);
            histograms.put(names.get(q), Arrays.stream(counts).boxed().toList());
        }
        return new Case.Finding(judgements.stream().reduce(Judgement::worse).orElseThrow(), histograms);
    }

    /** The rank of the truth in each parameter, and last in the log likelihood. */
    private static int[] rank(Prior prior, double[] truth, UniformRandomProvider rng) {
        List<Row> rows = new ArrayList<>();
        for (int r = 0; r < ROWS; r++) {
            rows.addAll(prior.belief().simulate(truth, rng));
        }
        Posed problem = prior.pose(rows::forEach);
        Target likelihood = problem.likelihood().on(prior.density().support());
        var points = new Points(likelihood.support());
        double[][] columns =
                IntStream.range(0, truth.length).mapToObj(points::value).toArray(double[][]::new);
        problem.posterior().fill(rng, columns, POSTERIOR_DRAWS);
        IntStream.range(0, truth.length).forEach(p -> columns[p][POSTERIOR_DRAWS] = truth[p]);
        points.resize(POSTERIOR_DRAWS + 1);
        int[] ranks = new int[truth.length + 1];
        IntStream.range(0, truth.length).forEach(p -> ranks[p] = rankOfLast(columns[p]));
        double[] logLikelihood = new double[points.size()];
        points.support().toCoordinates(points);
        points.support().toValues(points, new double[points.size()]);
        likelihood.addLogDensity(points, logLikelihood);
        ranks[truth.length] = rankOfLast(logLikelihood);
        return ranks;
    }

    // A draw outside the likelihood's support has NaN there, and counts as lower.
    private static int rankOfLast(double[] values) {
        return (int) Arrays.stream(values, 0, POSTERIOR_DRAWS)
                .filter(value -> !(value >= values[POSTERIOR_DRAWS]))
                .count();
    }
}
