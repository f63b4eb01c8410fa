package dev.conjugate.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.benchmarks.peer.ScalarLoop;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.validation.catalogue.Catalogue;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

class BenchmarksTest {
    @Test
    void everyBenchmarkRunsForEveryModel() throws RunnerException {
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .forks(0)
                        .warmupIterations(0)
                        .measurementIterations(1)
                        .measurementTime(TimeValue.milliseconds(1))
                        .param("draws", "4096")
                        .param("size", "4096")
                        .param("scale", "1")
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
        assertThat(results)
                .allSatisfy(result ->
                        assertThat(result.getPrimaryResult().getScore()).isPositive());
        assertThat(results.stream()
                        .map(result -> result.getParams().getParam("model"))
                        .filter(Objects::nonNull)
                        .distinct())
                .hasSameSizeAs(Catalogue.names());
    }

    /** A peer that solved another problem would make the ratios meaningless. At six errors, false alarms are below 1e-6. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "HIERARCHICAL.*|SEMICONJUGATE.*")
    void theScalarLoopFindsTheExactMeans(Catalogue model) {
        Conjugate<?> posterior = model.model().ordinary().pose().posterior();
        var loop = ScalarLoop.of(posterior);
        for (ScalarLoop.Sums sums : List.of(loop.importance(100_000), loop.rejection(100_000))) {
            for (int p = 0; p < posterior.marginals().size(); p++) {
                Marginal exact = posterior.marginals().get(p);
                assertThat(sums.means().get(p))
                        .isCloseTo(exact.mean(), within(6 * exact.sd() / Math.sqrt(sums.effectiveDraws())));
            }
        }
    }
}
