package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Oddities;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** Weighs the checks, the evidence and the gates of one examination, and gives the verdict. */
final class Ruling {
    /** From this many chains on, their scatter is a good enough error bar for a FAIL to need it. */
    private static final int CHAINS_TO_CONFIRM = 8;

    private final Battery battery;
    private final Examination examination;
    private final Oddities oddities;
    private final Observed measured;
    private final Optional<EvidenceCheck> evidence;
    private final Findings checks;
    private final Diagnosis diagnosis;
    private final Gates gates;
    // The part of the false-alarm level that the evidence leaves to the draws.
    private final double share;
    private final double evidenceP;
    private final double resolution;
    private final double widthResolution;

    Ruling(Battery battery, Examination examination, OptionalDouble exactLogEvidence) {
        this.battery = battery;
        this.examination = examination;
        oddities = examination.binner.oddities();
        measured = new Observed(examination);
        evidence = EvidenceCheck.of(measured.draws, exactLogEvidence, measured.leverage, examination.grid.blur());
        share = evidence.isPresent() ? 1 - Battery.EVIDENCE_SHARE : 1;
        evidenceP =
                evidence.map(check -> check.pValue() / Battery.EVIDENCE_SHARE).orElse(1.0);
        double bias = Math.max(examination.grid.blur(), oddities.placementBias());
        checks = new Findings(measured, oddities, Math.max(bias, normalisingBias()), Math.max(0.01, battery.alpha()));
        diagnosis = new Diagnosis(checks, examination.grid.pivots(), battery.alpha() * share);
        gates = new Gates(measured, oddities, bias);
        double rounding = oddities.rounding();
        resolution = Math.max(checks.detectable(1, battery.alpha() * share), rounding);
        // An sd that is too large by a small share raises the mean of the scale score by the root of 2 times that.
        widthResolution = Math.max(checks.detectable(2, battery.alpha() * share) / Math.sqrt(2), rounding * rounding);
    }

    Assessment assessment() {
        double alpha = battery.alpha();
        double fine = least(Check::p);
        double all = least(Check::pAll);
        boolean mustConfirm =
                measured.draws.chainLengths().length >= CHAINS_TO_CONFIRM && measured.draws.kind() == Draws.Kind.CHAINS;
        double p = Math.min(evidenceP, mustConfirm ? all : least(Check::pWithin));
        String check = evidenceP < fine ? "evidence" : diagnosis.worstCheck();
        if (Math.min(evidenceP, fine) <= alpha) {
            String fault =
                    fine <= alpha ? diagnosis.explain() : evidence.orElseThrow().describe();
            Optional<Obstacle> doubt = gates.againstFailing();
            if (doubt.isEmpty() && p > alpha) {
                doubt = Optional.of(new Obstacle(
                        "long stretches of the draws scatter enough to explain that; more or longer chains would tell",
                        Obstacle.GUESSED_GROWTH));
            }
            if (doubt.isEmpty()) {
                return decided(
                        Verdict.FAIL, p, Math.min(evidenceP, all) <= alpha ? fault : fault + otherCause(), check);
            }
            return checks.farOut.p() / share <= alpha
                    ? decided(Verdict.FAIL, p, diagnosis.farOut(), check)
                    : undecided(p, "it seems that " + fault + ", but ", doubt.get(), check);
        }
        if (sharesStream()) {
            return decided(
                    Verdict.FAIL,
                    0,
                    "a stretch of draws occurs twice: two blocks or chains share a random stream",
                    "repeats");
        }
        return gates.againstPassing(resolution, battery.tolerance())
                .map(obstacle -> undecided(p, "", obstacle, check))
                .orElseGet(() -> decided(
                        Verdict.PASS,
                        p,
                        "no disagreement found; a shift of " + Figures.rough(resolution)
                                + " sd would be caught nine times in ten, as would an sd "
                                + Figures.rough(100 * widthResolution) + "% off",
                        check));
    }

    private Assessment decided(Verdict verdict, double p, String reason, String check) {
        return new Assessment(judgement(verdict, p, reason, check), 1, Accuracy.of(measured));
    }

    private Assessment undecided(double p, String suspicion, Obstacle obstacle, String check) {
        return new Assessment(
                judgement(Verdict.INCONCLUSIVE, p, suspicion + obstacle.reason(), check),
                obstacle.growth(),
                Accuracy.of(measured));
    }

    private Judgement judgement(Verdict verdict, double p, String reason, String check) {
        return new Judgement(
                verdict,
                p,
                resolution,
                widthResolution,
                reason,
                check,
                measured.draws.count(),
                measured.effectiveDraws());
    }

    private double least(ToDoubleFunction<Check<?>> pValue) {
        return Math.min(1, checks.all().mapToDouble(pValue).min().orElseThrow() / share);
    }

    private String otherCause() {
        return "; the cause is a bias, or slow mixing that the run is too short to show"
                + (measured.draws.kind() == Draws.Kind.CHAINS
                        ? ", and " + CHAINS_TO_CONFIRM + " or more chains would tell which"
                        : "");
    }

    /** A run whose weights are normalised, or that is resampled, is biased by about the inverse of its effective size. */
    private double normalisingBias() {
        return measured.runs.orElse(0) > 1
                ? Math.min(Findings.MOST_BIAS, measured.runs.getAsInt() / measured.effectiveDraws())
                : 0;
    }

    /**
     * Coarsely rounded values can repeat a stretch by chance, so only precise ones count. So can walkers that all stay put,
     * but then stretches recur far less often than single draws do.
     */
    private boolean sharesStream() {
        double stretches = examination.repeats.share();
        double single = measured.copies.orElse(0);
        return oddities.rounding() < 0.01 && stretches > single / 2 && measured.draws.kind() != Draws.Kind.RUNS;
    }
}
