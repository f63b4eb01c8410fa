package dev.conjugate.core.decision;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Laws;
import dev.conjugate.core.distribution.Normal;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiftTest {
    private static final NormalDistribution STANDARD = NormalDistribution.of(0, 1);

    /** From SciPy's laws and a Gauss rule between their quantiles. In the first row the control is just sure enough. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Normal 5 1 | Normal 3.2 1 | 0.8402669744311242 | 0.057537842733872524 | 0.7807330837358497 | 1.5615019434040807 | 4.178371377881962
            StudentT 3 -2 0.5 | StudentT 4 10 1 | 0.00020407892134589813 | 0.9997351747686578 | -0.39317467023527847 | -0.19995703693270228 | -0.03984429937315748
            StudentT 1 4 0.01 | StudentT 30 4 1 | 0.3603384072343738 | 0.33141182729188556 | 0.6552456514626837 | 0.9998785769064878 | 2.058487466098842
            Gamma 3 2 | Normal 2 0.5 | 0.22219878883069882 | 0.6687020840012389 | 0.14837503097719962 | 0.6812449111732957 | 2.216568773022934
            Normal 0.1 0.2 | Beta 30 70 | 0.13230670516050513 | 0.7974587244386963 | -1.0066545388940908 | 0.3333416762828881 | 1.7356181342408379
            Beta 146 856 | Beta 121 891 | 0.8155965533029512 | 0.003954531061699804 | 0.9744418012809815 | 1.219191573795751 | 1.5286173383695996
            Normal -1 1 | Normal -2 1 | 0.723766696451986 | 0.20958384522885526 |  |  |
            """)
    void agreesWithSciPy(
            String arm, String control, double higher, double lower, Double from, Double median, Double to) {
        Lift lift = Lift.of(Laws.continuous(arm), Laws.continuous(control), Goal.HIGHEST);
        assertClose(lift.probabilityBetterBy(0.1), higher, 1e-8);
        assertClose(
                Lift.of(Laws.continuous(arm), Laws.continuous(control), Goal.LOWEST)
                        .probabilityBetterBy(0.1),
                lower,
                1e-8);
        assertThat(lift.ratio().isPresent()).isEqualTo(median != null);
        lift.ratio().ifPresent(ratio -> {
            Interval interval = ratio.interval(0.95);
            assertClose(
                    new double[] {interval.lower(), ratio.median(), interval.upper()},
                    new double[] {from, median, to},
                    1e-9);
        });
    }

    /** While the control is positive, arm - r control is Normal. */
    @ParameterizedTest
    @CsvSource({"1e6, 1e-2, 1e6, 3e-2", "-3e-9, 1e-9, 5e7, 1e3", "0, 1, 100, 1", "1e100, 1e90, 1e-100, 1e-102"})
    void theRatioOfNormalMeansHasAClosedForm(double a, double sdA, double b, double sdB) {
        double end = Contrast.ratio(Normal.of(a, sdA), Normal.of(b, sdB))
                .interval(0.9)
                .upper();
        assertClose(STANDARD.cumulativeProbability((end * b - a) / Math.hypot(sdA, end * sdB)), 0.95, 1e-8);
    }

    @Test
    void aMixtureIsTheAverageOfItsComponents() {
        Normal near = Normal.of(10, 0.01);
        Normal far = Normal.of(500, 20);
        Normal arm = Normal.of(11, 1);
        Continuous mixture = ContinuousMixture.of(new double[] {0, 0}, List.of(near, far));
        double expected = STANDARD.cumulativeProbability(0.5 / Math.hypot(1, 0.0105)) / 2;
        assertClose(Lift.of(arm, mixture, Goal.HIGHEST).probabilityBetterBy(0.05), expected, 1e-9);
    }

    @Test
    void theGoalTurnsTheProbabilitiesAndNotTheContrasts() {
        Lift lift = Lift.of(Normal.of(13, 3), Normal.of(18, 4), Goal.LOWEST);
        assertClose(lift.probabilityBetter(), STANDARD.cumulativeProbability(1), 1e-9);
        assertClose(lift.probabilityBetterBy(0), STANDARD.cumulativeProbability(1), 1e-9);
        assertClose(lift.difference().median(), -5, 1e-9);
    }

    @Test
    void theLiftOfLogsIsThatOfTheirExponentials() {
        Lift lift = Lift.ofLogs(Normal.of(-1, 0.3), Normal.of(-2, 0.4), Goal.HIGHEST);
        assertClose(lift.ratio().orElseThrow().median(), Math.E, 1e-9);
        assertClose(lift.probabilityBetterBy(1), STANDARD.cumulativeProbability((1 - Math.log(2)) / 0.5), 1e-9);
    }

    @Test
    void eachStratumHasItsOwnControl() {
        // A Beta(a, 1) exceeds a Beta(b, 1) with probability a / (a + b).
        var north = Map.of("old", Beta.of(1, 1), "new", Beta.of(3, 1));
        var south = Map.of("old", Beta.of(12, 1), "new", Beta.of(3, 1));
        var lifts = Lift.within("old", Map.of("north", north, "south", south), Goal.HIGHEST);
        assertThat(lifts.get("north")).containsOnlyKeys("new");
        assertClose(lifts.get("north").get("new").probabilityBetter(), 0.75, 1e-9);
        assertClose(lifts.get("south").get("new").probabilityBetter(), 0.2, 1e-9);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lift.within("old", Map.of("east", Map.of("new", Beta.of(1, 1))), Goal.HIGHEST))
                .withMessage("the control old is not among the groups of east: [new]");
    }
}
