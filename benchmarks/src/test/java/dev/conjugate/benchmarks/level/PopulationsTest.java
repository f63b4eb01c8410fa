package dev.conjugate.benchmarks.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.problem.Truth;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** Each kind of population gets the verdict that its error bar allows. The right ones raise a false alarm with probability 0.007 in all. */
class PopulationsTest {
    private static final Truth NORMALS =
            Scenario.ofNormals("", 3, (n, rng) -> null).exact();

    private final UniformRandomProvider rng = Chunks.stream(1, 0);

    @Test
    void anEnsemblePassesOnlyIfItsWalkersAreKnown() {
        double[][][] walkers = Populations.ensemble(32, 3, 6000, rng);
        assertThat(judge(Draws.ensemble(walkers))).startsWith("PASS");
        for (int thin : new int[] {1, 15}) {
            assertThat(judge(Draws.chains(new double[][][] {Populations.flattened(walkers, thin)})))
                    .startsWith("INCONCLUSIVE")
                    .endsWith("an ensemble of 32 walkers");
        }
        assertThat(judge(Draws.ensemble(shifted(walkers, 0.2)))).startsWith("FAIL: x0 is 0.");
    }

    /** Nine in ten by the stated resolution; fewer than 40 of 60 has probability 1e-7. */
    @Test
    void anEnsembleThatIsOffByItsResolutionSeldomPasses() {
        int caught = 0;
        for (int run = 0; run < 60; run++) {
            double[][][] walkers = Populations.ensemble(32, 3, 1500, rng);
            double resolution =
                    Battery.DEFAULT.judge(NORMALS, Draws.ensemble(walkers)).resolution();
            caught += new Battery(0.001, 100)
                                    .judge(NORMALS, Draws.ensemble(shifted(walkers, resolution)))
                                    .verdict()
                            == Verdict.PASS
                    ? 0
                    : 1;
        }
        assertThat(caught).isGreaterThanOrEqualTo(40);
    }

    @Test
    void onePopulationFailsOnlyIfGrosslyWrong() {
        double[][][] one = {Populations.particles(4000, 3, rng)};
        for (Draws draws : List.of(
                Draws.chains(one), Draws.independent(one[0]), Draws.runs(one), Draws.chains(shifted(one, 0.3)))) {
            assertThat(judge(draws)).startsWith("INCONCLUSIVE").contains("independent runs");
        }
        assertThat(judge(Draws.chains(shifted(one, 1.5)))).startsWith("FAIL");
    }

    @Test
    void independentRunsGiveAnErrorBar() {
        double[][][] runs = Stream.generate(() -> Populations.particles(1000, 3, rng))
                .limit(16)
                .toArray(double[][][]::new);
        assertThat(judge(Draws.runs(runs))).startsWith("PASS");
        assertThat(judge(Draws.runs(shifted(runs, 0.15)))).startsWith("FAIL");
        assertThat(judge(Draws.runs(Arrays.copyOf(runs, 2))))
                .startsWith("INCONCLUSIVE")
                .endsWith("supply 16 or more");
    }

    @Test
    void eachRunsWeightsHaveTheirOwnScale() {
        double[][][] runs = new double[16][][];
        double[][] logWeights = new double[16][1000];
        for (int r = 0; r < runs.length; r++) {
            double[][] run = Populations.normals(3, 1000, 1.2, rng);
            double offset = 1000.0 * r;
            runs[r] = run;
            Arrays.setAll(
                    logWeights[r],
                    i -> offset
                            + (1 / 1.44 - 1)
                                    / 2
                                    * Arrays.stream(run)
                                            .mapToDouble(x -> x[i] * x[i])
                                            .sum());
        }
        assertThat(judge(Draws.weightedRuns(logWeights, runs))).startsWith("PASS");
        assertThat(judge(Draws.runs(runs))).startsWith("FAIL").contains("too wide");
    }

    @Test
    void nestedSamplingPassesAndItsStatedEvidenceIsTested() {
        Draws run = Populations.nested(500, 3, false, rng);
        OptionalDouble exact = OptionalDouble.of(-7);
        assertThat(Battery.DEFAULT
                        .judge(NORMALS, run.withLogEvidence(new Estimate(-7.1, 0.1)), exact)
                        .toString())
                .startsWith("PASS");
        assertThat(Battery.DEFAULT
                        .judge(NORMALS, run.withLogEvidence(new Estimate(-8, 0.1)), exact)
                        .toString())
                .startsWith("FAIL")
                .contains("log evidence is 1 below");
    }

    private static double[][][] shifted(double[][][] draws, double shift) {
        return Arrays.stream(draws)
                .map(member -> new double[][] {
                    Arrays.stream(member[0]).map(x -> x + shift).toArray(), member[1], member[2]
                })
                .toArray(double[][][]::new);
    }

    private static String judge(Draws draws) {
        return Battery.DEFAULT.judge(NORMALS, draws).toString();
    }
}
