package dev.conjugate.validation.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Hyperparameters;
import dev.conjugate.validation.catalogue.Mixtures;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.problem.Truth;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each verdict on right draws is a false alarm with probability 1e-6. */
class MixturePriorsTest {
    private static final Battery BATTERY = new Battery(1e-6, 0.1);
    private static final int DRAWS = 15_000;

    static Stream<Model> models() {
        return Catalogue.models().stream().filter(model -> !model.hasScalePrior());
    }

    /** The ordinary prior and its posterior, which differ in every hyperparameter and have full matrices. */
    @ParameterizedTest
    @MethodSource("models")
    void simulatedAndExactDrawsFitTheExactMixture(Model model) {
        Regime ordinary = model.ordinary();
        Hyperparameters learnt = ordinary.pose().exact().posterior().hyperparameters();
        Prior prior = Mixtures.of(new double[] {0.7, 0.3}, List.of(ordinary.prior(), model.restore(learnt, false)));
        Posed posed = prior.pose(ordinary.rows().subList(0, 1)::forEach);
        assertPasses(posed, SamplerKind.IMPORTANCE, SamplerKind.EXACT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            normal-normal        | mean=0,sd=1                     | mean=1e6,sd=0.001
            pareto-uniform       | shape=2,minimum=1               | shape=1e4,minimum=1e6
            normal-inverse-gamma | mean=0,kappa=1,shape=0.05,scale=2 | mean=1e4,kappa=1e4,shape=1e3,scale=1
            multivariate-normal  | mean=0,kappa=1,df=4,scale=2     | mean=100,kappa=1e3,df=500,scale=1
            """)
    void theSamplersFindANarrowModeHoweverFarAway(String model, String wide, String narrow) {
        Posed posed = mixture(Catalogue.named(model), 0.9, wide, narrow).pose(rows -> {});
        assertPasses(posed, SamplerKind.IMPORTANCE, SamplerKind.REJECTION);
    }

    private static void assertPasses(Posed posed, SamplerKind... samplers) {
        for (SamplerKind sampler : samplers) {
            Judgement judgement = BATTERY.judge(
                    posed.truth(),
                    sampler.plan(posed, DRAWS, 1, 1),
                    posed.exact().logEvidence());
            assertThat(judgement.verdict()).as("%s: %s", sampler, judgement).isEqualTo(Verdict.PASS);
        }
    }

    @Test
    void wrongWeightsAndComponentsFail() {
        Model model = Catalogue.named("normal-gamma");
        String left = "mean=-2,kappa=9,shape=6,rate=20";
        String right = "mean=2,kappa=4,shape=9,rate=6";
        Row row = Row.parse(model.fields(), "x=1");
        Posed posed = mixture(model, 0.5, left, right).pose(List.of(row)::forEach);
        Draws draws = SamplerKind.IMPORTANCE.plan(posed, DRAWS, 1, 1);
        List<Prior> updated = new ArrayList<>();
        posed.exact()
                .posterior()
                .components()
                .forEach(each -> updated.add(model.restore(each.hyperparameters(), false)));
        double[] weights =
                (double[]) posed.exact().posterior().hyperparameters().asMap().get("weights");
        Map<String, Prior> faults = Map.of(
                "weights not updated", Mixtures.of(new double[] {0.5, 0.5}, updated),
                "weights swapped", Mixtures.of(new double[] {weights[1], weights[0]}, updated),
                "a component dropped", updated.get(0),
                "components not updated", mixture(model, weights[0], left, right));
        assertThat(verdict(Mixtures.of(weights, updated), draws)).isEqualTo(Verdict.PASS);
        faults.forEach(
                (name, wrong) -> assertThat(verdict(wrong, draws)).as(name).isEqualTo(Verdict.FAIL));
    }

    @Test
    void parametersThatEachChooseTheirOwnComponentFail() {
        Prior prior = mixture(Catalogue.named("dirichlet-multinomial"), 0.5, "a=9,b=2,c=5", "a=3,b=8,c=2");
        Conjugate<?> belief = prior.belief().conjugate();
        double[][] first = new double[3][DRAWS];
        double[][] second = new double[3][DRAWS];
        belief.fill(Chunks.stream(1, 0), first, DRAWS);
        belief.fill(Chunks.stream(1, 1), second, DRAWS);
        assertThat(verdict(prior, Draws.independent(first))).isEqualTo(Verdict.PASS);
        // Each stick-breaking share keeps its right law.
        for (int i = 0; i < DRAWS; i++) {
            for (int k = 1; k < 3; k++) {
                first[k][i] = (1 - first[0][i]) * second[k][i] / (1 - second[0][i]);
            }
        }
        assertThat(verdict(prior, Draws.independent(first))).isEqualTo(Verdict.FAIL);
    }

    private static Verdict verdict(Prior claimed, Draws draws) {
        return BATTERY.judge(Truth.of(claimed.belief().conjugate()), draws).verdict();
    }

    private static Prior mixture(Model model, double weight, String first, String second) {
        return Mixtures.of(new double[] {weight, 1 - weight}, List.of(model.prior(first), model.prior(second)));
    }
}
