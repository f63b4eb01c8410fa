package dev.conjugate.validation.suite;

import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import java.util.List;
import java.util.Map;

/**
 * The outcome of one case of the suite.
 *
 * @param model a model's name, or a problem's
 * @param name the regime, or what else was checked
 * @param sampler a sampler's label, {@value #PREDICTIVE} or {@value #CALIBRATION}
 * @param mustPass false at the limits of doubles or of the samplers, where INCONCLUSIVE is an acceptable answer
 * @param ranks for calibration, how often the truth had each rank among the posterior's draws, by quantity; else empty
 */
public record CaseResult(
        String model,
        String name,
        String sampler,
        Judgement judgement,
        boolean mustPass,
        Map<String, List<Integer>> ranks) {
    public static final String PREDICTIVE = "predictive";
    public static final String CALIBRATION = "calibration";

    /** What this case means for the suite as a whole. */
    public Verdict contribution() {
        return judgement.verdict() == Verdict.INCONCLUSIVE && !mustPass ? Verdict.PASS : judgement.verdict();
    }

    @Override
    public String toString() {
        return title(model, name, sampler) + ": " + judgement;
    }

    static String title(String model, String name, String sampler) {
        return model + ", " + (name.isEmpty() ? "" : name + ", ") + sampler;
    }
}
