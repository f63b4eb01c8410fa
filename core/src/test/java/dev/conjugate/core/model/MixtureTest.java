package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.conjugate.core.decision.Contrast;
import dev.conjugate.core.decision.Goal;
import dev.conjugate.core.decision.Ranking;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.core.summary.Trials;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MixtureTest {
    private static final double[] WEIGHTS = {0.8, 0.2};
    private static final Mixture<Trials, BetaBinomial> ROBUST =
            Mixture.of(WEIGHTS, List.of(new BetaBinomial(11, 32), new BetaBinomial(1, 1)));

    @Test
    void thePosteriorIsThePriorTimesTheLikelihoodOverTheEvidence() {
        Trials data = Trials.of(13, 20);
        Continuous posterior = ROBUST.update(data).law(BetaBinomial::p);
        for (double p : new double[] {0.1, 0.3, 0.7}) {
            double prior = 0.8 * Beta.of(11, 32).density(p) + 0.2;
            double likelihood = 77_520 * Math.pow(p, 13) * Math.pow(1 - p, 7);
            assertThat(posterior.density(p) * Math.exp(ROBUST.logEvidence(data)))
                    .isCloseTo(prior * likelihood, withinPercentage(1e-10));
        }
        assertThat(ROBUST.countLaw(belief -> belief.predictive(20)).logProbability(13))
                .isCloseTo(ROBUST.logEvidence(data), within(1e-12));
    }

    @Test
    void aComponentThatWasRuledOutCanReturn() {
        var sharp = Mixture.of(WEIGHTS, List.of(new BetaBinomial(1e4, 1e4), new BetaBinomial(1, 1)));
        var first = sharp.update(Trials.of(10_000, 10_000));
        assertThat(first.weights()[0]).isZero();
        assertThat(first.update(Trials.of(0, 10_000)).logWeights())
                .containsExactly(sharp.update(Trials.of(10_000, 20_000)).logWeights(), within(1e-9));
    }

    @Test
    void discountingByAHalfIsSeeingHalfOfTheData() {
        var faded = ROBUST.update(Trials.of(26, 40)).discount(0.5, ROBUST);
        var half = ROBUST.update(Trials.of(13, 20));
        assertThat(faded.components()).isEqualTo(half.components());
        assertThat(faded.weights()).containsExactly(half.weights(), within(1e-13));
    }

    @Test
    void comesBackEqualFromJsonAndFromJavaSerialisation() throws Exception {
        var mapper = new ObjectMapper();
        for (int successes = 0; successes <= 300; successes += 7) {
            var belief = ROBUST.update(Trials.of(successes, 300));
            assertThat(mapper.readValue(mapper.writeValueAsString(belief), Mixture.class))
                    .isEqualTo(belief);
            var bytes = new ByteArrayOutputStream();
            try (var out = new ObjectOutputStream(bytes)) {
                out.writeObject(List.of(belief, belief.law(BetaBinomial::p)));
            }
            try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
                assertThat(in.readObject()).isEqualTo(List.of(belief, belief.law(BetaBinomial::p)));
            }
        }
    }

    @Test
    void refusesWhatCannotBeMixed() {
        assertThatThrownBy(() -> Mixture.of(WEIGHTS, List.of(new GammaPoisson(1, 1), GammaPoisson.reference())))
                .hasMessageContaining("component 2 is improper");
        assertThatThrownBy(() -> Mixture.of(new double[] {0.8, 0.3}, ROBUST.components()))
                .hasMessageContaining("must sum to 1");
        assertThatThrownBy(() -> Mixture.of(new double[] {1, 0}, ROBUST.components()))
                .hasMessageContaining("must be positive");
        assertThatThrownBy(() -> Mixture.of(
                        WEIGHTS,
                        List.of(
                                new DirichletMultinomial(List.of("a", "b"), 1, 2),
                                new DirichletMultinomial(List.of("b", "a"), 1, 2))))
                .hasMessageContaining("in that order");
        Map<String, Object> state = new HashMap<>(ROBUST.state());
        state.put("model", "java.lang.String");
        assertThatThrownBy(() -> Mixture.restore(state)).hasMessageContaining("must be a Conjugate");
    }

    static Stream<List<Continuous>> pairsOfComponents() {
        return Stream.of(
                List.of(Beta.of(11, 32), Beta.of(0.02, 0.01), Beta.of(3e6, 7e6), Beta.of(0.01, 0.03)),
                List.of(Normal.of(-20, 1), Normal.of(20, 1e-3), Normal.of(20, 2e-3), Normal.of(0, 30)),
                List.of(
                        Gamma.ofShapeRate(0.01, 1),
                        Gamma.ofShapeRate(1e8, 1e6),
                        Gamma.ofShapeRate(0.02, 1),
                        Gamma.ofShapeRate(4e8, 4e6)),
                List.of(
                        Pareto.ofShapeMinimum(3, 1),
                        Pareto.ofShapeMinimum(40, 4),
                        Pareto.ofShapeMinimum(2, 2),
                        Pareto.ofShapeMinimum(9, 3)));
    }

    /** Each answer is linear in each group's law, so it is the weighted mean of those of the plain pairs. */
    @ParameterizedTest
    @MethodSource("pairsOfComponents")
    void rankingsAndContrastsAverageThoseOfTheComponents(List<Continuous> laws) {
        double[] logs = {Math.log(0.8), Math.log(0.2)};
        Continuous a = ContinuousMixture.of(logs, laws.subList(0, 2));
        Continuous b = ContinuousMixture.of(logs, laws.subList(2, 4));
        for (Goal goal : Goal.values()) {
            double best = 0;
            double loss = 0;
            for (int i = 0; i < 4; i++) {
                Ranking plain = Ranking.of(List.of(laws.get(i / 2), laws.get(2 + i % 2)), goal);
                best += WEIGHTS[i / 2] * WEIGHTS[i % 2] * plain.probabilityBest(0);
                loss += WEIGHTS[i / 2] * WEIGHTS[i % 2] * plain.expectedLoss(0);
            }
            Ranking ranking = Ranking.of(List.of(a, b), goal);
            assertThat(ranking.probabilityBest(0)).isCloseTo(best, withinPercentage(1e-7));
            assertThat(ranking.expectedLoss(0)).isCloseTo(loss, withinPercentage(1e-7));
            Contrast gap = goal == Goal.HIGHEST ? Contrast.difference(a, b) : Contrast.difference(b, a);
            assertThat(gap.survivalProbability(0)).isCloseTo(best, withinPercentage(1e-6));
        }
    }
}
