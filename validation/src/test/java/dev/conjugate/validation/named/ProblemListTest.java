package dev.conjugate.validation.named;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.problem.LogDensity;
import dev.conjugate.validation.row.Row;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProblemListTest {
    @Test
    void namesAreDistinctAndSafeAsFolders() {
        assertThat(ProblemList.all().stream().map(NamedProblem::name))
                .doesNotHaveDuplicates()
                .doesNotContain("basic", "hard", "edge")
                .allMatch(name -> name.matches("[a-z0-9]+(-[a-z0-9]+)*"));
    }

    @Test
    void basicAndEdgeHoldEveryRegime() {
        assertThat(ProblemList.of(Tier.BASIC)).map(NamedProblem::name).isEqualTo(Catalogue.names());
        assertThat(ProblemList.select(List.of("basic", "edge")))
                .hasSize(Catalogue.models().stream()
                        .mapToInt(model -> model.regimes().size())
                        .sum());
    }

    @Test
    void aSelectionKeepsItsOrderAndRepeatsNothing() {
        assertThat(ProblemList.select(List.of("banana", "hard", "banana")))
                .map(NamedProblem::name)
                .startsWith("banana")
                .hasSameSizeAs(ProblemList.of(Tier.HARD));
    }

    @Test
    void anUnknownNameGetsTheNearestOnes() {
        assertThatThrownBy(() -> ProblemList.select(List.of("uncentered_years")))
                .hasMessageContaining("nearest names are uncentred-years");
        assertThatThrownBy(() -> ProblemList.select(List.of("zzz")))
                .hasMessageContaining("basic, hard, edge")
                .hasMessageNotContaining("nearest");
    }

    /** Draws made elsewhere, or saved by an earlier run, are judged by name. So a name must always mean the same rows. */
    @Test
    void syntheticRowsNeverChange() {
        int fingerprint = Stream.of(
                        "ill-conditioned-regression",
                        "regression-100",
                        "wide-regression",
                        "uncentred-years",
                        "unequal-units",
                        "nearly-singular-covariance",
                        "covariance-10")
                .flatMap(name -> ((ModelSource) ProblemList.named(name).source()).rows().stream())
                .map(row -> Arrays.hashCode(row.numbers()))
                .toList()
                .hashCode();
        assertThat(fingerprint).isEqualTo(558515786);
    }

    @Test
    void aUsersOwnProblemIsPosedLikeAnyOther() {
        Model model = Catalogue.named("beta-binomial");
        NamedProblem own = NamedProblem.own(
                "mine", model.prior("alpha=1,beta=1"), List.of(Row.parse(model.fields(), "successes=1,trials=2")));

        // At p = 1/2 the likelihood is 1/2, and the logit's Jacobian 1/4.
        assertThat(LogDensity.of(own.problem()).at(0)).isCloseTo(Math.log(0.125), within(1e-14));
    }
}
