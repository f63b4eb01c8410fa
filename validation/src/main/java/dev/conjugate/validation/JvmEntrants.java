package dev.conjugate.validation;

import dev.conjugate.sampling.Sampler;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.bench.Entrant;
import dev.conjugate.validation.bench.Timed;
import dev.conjugate.validation.problem.LogDensity;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.score.Cost;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Enters samplers of this JVM in the bench. */
final class JvmEntrants {
    private JvmEntrants() {}

    static Entrant ofChains(ChainSampler sampler, Supplier<Problem> problem) {
        return request -> {
            Timed<Chains> run = Timed.within(request.seconds(), () -> new Chains(sampler, problem.get(), request));
            return output(
                    problem.get(),
                    Draws.chains(run.value().columns),
                    run.value().cost());
        };
    }

    /** The sampler is asked for the draws of all chains together. */
    static Entrant ofTarget(Sampler sampler, Supplier<Problem> problem) {
        return request -> {
            Timed<Draws> run = Timed.within(
                    request.seconds(),
                    () -> sampler.sample(problem.get().target(), request.chains() * request.draws(), request.seed())
                            .computed());
            return output(problem.get(), run.value(), Cost.ofTime(run.seconds(), Cost.Clock.JVM));
        };
    }

    private static Entrant.Output output(Problem problem, Draws draws, Cost cost) {
        return battery -> new Entrant.Judged(battery.assess(problem.truth(), draws, problem.logEvidence()), cost);
    }

    /** The chains of one round. Only the sampler's own calls are timed. */
    private static final class Chains {
        private final double[][][] columns;
        private long nanoseconds;
        private long gradients;
        private long densities;

        Chains(ChainSampler sampler, Problem problem, Entrant.Request request) {
            columns = new double[request.chains()][][];
            for (int chain = 0; chain < columns.length; chain++) {
                LogDensity density = LogDensity.of(problem);
                long start = System.nanoTime();
                double[][] positions =
                        sampler.sample(density, (int) request.draws(), Chunks.deriveSeed(request.seed(), chain));
                nanoseconds += System.nanoTime() - start;
                gradients += density.gradients();
                densities += density.densities();
                requireDistinctArrays(positions);
                Draws draws = density.draws(positions);
                columns[chain] = IntStream.range(0, draws.parameters())
                        .mapToObj(draws::values)
                        .toArray(double[][]::new);
            }
        }

        /** A chain may repeat an array while it stays put, but one array throughout is a slip that would look like a wrong sampler. */
        private static void requireDistinctArrays(double[][] positions) {
            if (positions.length > 1 && Arrays.stream(positions).allMatch(position -> position == positions[0])) {
                throw new InputException(
                        "every draw of a chain is the same array: the chain never moved, or its position was not copied");
            }
        }

        Cost cost() {
            return new Cost(
                    OptionalDouble.of((double) nanoseconds / 1e9),
                    Cost.Clock.JVM,
                    OptionalDouble.of((double) gradients),
                    OptionalDouble.of((double) densities),
                    false);
        }
    }
}
