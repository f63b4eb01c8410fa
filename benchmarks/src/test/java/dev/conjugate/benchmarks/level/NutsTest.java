package dev.conjugate.benchmarks.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import java.util.EnumSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Bugs of the kinds reported against real NUTS implementations. The right sampler raises a false alarm with probability 0.001. */
class NutsTest {
    private static final int DRAWS = 100_000;

    @ParameterizedTest
    @EnumSource(Nuts.Bug.class)
    void onlyTheRightSamplerPasses(Nuts.Bug bug) {
        Judgement judgement = Nuts.scenario(bug).judge(Battery.DEFAULT, DRAWS, 1);
        assertThat(judgement.verdict())
                .as(judgement.reason())
                .isEqualTo(bug == Nuts.Bug.NONE ? Verdict.PASS : Verdict.FAIL);
    }

    /** Prints the draws that catch each bug nine times in ten. */
    public static void main(String[] args) {
        System.out.println("| Bug | Draws |\n| --- | --- |");
        for (Nuts.Bug bug : EnumSet.complementOf(EnumSet.of(Nuts.Bug.NONE))) {
            Scenario scenario = Nuts.scenario(bug);
            double draws = LevelStudy.drawsNeeded((count, seed) -> scenario.batteryP(count, seed, LevelStudy.STRICT));
            System.out.println("| " + scenario.name() + " | " + Figures.rough(draws) + " |");
        }
    }
}
