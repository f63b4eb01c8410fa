package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.Checks;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One arm of an experiment against its control, given their independent posteriors. Each answer is found by quadrature
 * when it is asked for, and any number of threads may ask.
 */
public final class Lift {
    private final Continuous arm;
    private final Continuous control;
    private final boolean lowerIsBetter;
    private final boolean areLogs;

    private Lift(Continuous arm, Continuous control, Goal goal, boolean areLogs) {
        this.arm = arm;
        this.control = control;
        this.lowerIsBetter = goal == Goal.LOWEST;
        this.areLogs = areLogs;
    }

    public static Lift of(Continuous arm, Continuous control, Goal goal) {
        return new Lift(arm, control, goal, false);
    }

    /**
     * For laws of the logarithm of what matters, such as the {@code mu} of a log-normal model. The difference is that of
     * the logarithms, while the ratio and shares are of their exponentials.
     */
    public static Lift ofLogs(Continuous arm, Continuous control, Goal goal) {
        return new Lift(arm, control, goal, true);
    }

    /** Each of the other groups against the control, in the order of the map. */
    public static <K> Map<K, Lift> against(K control, Map<K, ? extends Continuous> groups, Goal goal) {
        return against(control, groups, goal, "the groups");
    }

    /** The same within each stratum, such as a country, every one of which must have the control. */
    public static <T, K> Map<T, Map<K, Lift>> within(
            K control, Map<T, ? extends Map<K, ? extends Continuous>> strata, Goal goal) {
        Map<T, Map<K, Lift>> lifts = new LinkedHashMap<>();
        strata.forEach((name, groups) -> lifts.put(name, against(control, groups, goal, "the groups of " + name)));
        return Collections.unmodifiableMap(lifts);
    }

    private static <K> Map<K, Lift> against(K control, Map<K, ? extends Continuous> groups, Goal goal, String what) {
        Continuous base = groups.get(control);
        if (base == null) {
            throw new IllegalArgumentException(
                    "the control " + control + " is not among " + what + ": " + groups.keySet());
        }
        Map<K, Lift> lifts = new LinkedHashMap<>();
        groups.forEach((name, law) -> lifts.put(name, of(law, base, goal)));
        lifts.remove(control);
        return Collections.unmodifiableMap(lifts);
    }

    /** The law of arm - control, whatever the goal. */
    public Contrast difference() {
        return Contrast.difference(arm, control);
    }

    /** Whether the control is positive with probability 0.999 or more, without which there is no ratio. */
    public boolean hasRatio() {
        return areLogs || Contrast.isSurelyPositive(control);
    }

    /** The law of arm / control, whatever the goal; empty unless {@link #hasRatio}. */
    public Optional<Contrast> ratio() {
        return hasRatio() ? Optional.of(areLogs ? difference().exp() : Contrast.ratio(arm, control)) : Optional.empty();
    }

    /** The probability that the arm is better than the control. */
    public double probabilityBetter() {
        return difference().tail(0, lowerIsBetter);
    }

    /**
     * The probability that the arm is better than the control by more than this share of the control's absolute value.
     *
     * @param share such as 0.05 for 5%. At -0.05 this is the probability that the arm is at most 5% worse
     */
    public double probabilityBetterBy(double share) {
        if (Checks.finite("share", share) == 0) {
            return probabilityBetter();
        }
        double change = lowerIsBetter ? -share : share;
        return areLogs || Contrast.arePositive(arm, control)
                ? ratio().orElseThrow().tail(1 + change, lowerIsBetter)
                : new SignedRatio(arm, control).beyondShare(change, lowerIsBetter);
    }
}
