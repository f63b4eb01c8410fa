package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Oddities;
import dev.conjugate.validation.problem.Truth;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;

/**
 * Decides whether draws come from an exact distribution.
 *
 * @param alpha the probability of FAIL for draws that are right
 * @param tolerance PASS needs a resolution at least this fine, in sds
 */
public record Battery(double alpha, double tolerance) {
    public static final Battery DEFAULT = new Battery(0.001, 0.25);

    private static final double EVIDENCE_SHARE = 0.1;

    public Battery {
        if (!(alpha > 0 && alpha < 1)) {
            throw new IllegalArgumentException("alpha must lie between 0 and 1, but was " + alpha);
        }
        if (!(tolerance > 0)) {
            throw new IllegalArgumentException("tolerance must be positive, but was " + tolerance);
        }
    }

    /** The battery for one of several tests that together keep this false-alarm level. */
    public Battery split(int tests) {
        return new Battery(alpha / tests, tolerance);
    }

    /** The number of independent draws that reach the tolerance, with the evidence tested too. */
    public long drawsNeeded(int pivots) {
        double level =
                alpha * (1 - EVIDENCE_SHARE) * Score.singles(pivots).get(0).share(pivots);
        return (long) Math.ceil(Math.pow(Findings.detectable(level, Double.POSITIVE_INFINITY) / tolerance, 2));
    }

    public Judgement judge(Truth exact, Draws draws) {
        return judge(exact, draws, OptionalDouble.empty());
    }

    /** Also tests the sampler's estimate of the log evidence, if there is both that and an exact value. */
    public Judgement judge(Truth exact, Draws draws, OptionalDouble exactLogEvidence) {
        return conclude(draws.reduce(Examination.of(exact, draws)), exactLogEvidence);
    }

    /** The verdict on a finished pass. Call it once for each. */
    public Judgement conclude(Examination examination, OptionalDouble exactLogEvidence) {
        Draws draws = examination.draws;
        Oddities oddities = examination.binner.oddities();
        if (oddities.impossible().isPresent()) {
            String reason = "a draw is NaN or outside the support: "
                    + oddities.impossible().get();
            return new Judgement(Verdict.FAIL, 0, Double.NaN, reason, "support", draws.count(), Double.NaN);
        }
        if (!(draws.effectiveDraws() > 0)) {
            return Judgement.inconclusive("no draw has any weight");
        }
        Observed measured = examination.tally.measure(draws);
        double bias = Math.max(examination.grid.blur(), oddities.placementBias());
        var checks = new Findings(measured, draws, oddities, bias);
        Optional<EvidenceCheck> evidence =
                EvidenceCheck.of(draws, exactLogEvidence, measured.leverage(), examination.grid.blur());
        double share = evidence.isPresent() ? 1 - EVIDENCE_SHARE : 1;
        double evidenceP =
                evidence.map(check -> check.pValue() / EVIDENCE_SHARE).orElse(1.0);
        double p = Math.min(1, Math.min(checks.pValue() / share, evidenceP));
        double resolution = Math.max(checks.resolution(alpha * share), oddities.rounding());
        var diagnosis = new Diagnosis(checks, examination.grid.pivots(), alpha * share);
        var gates = new Gates(draws, measured, oddities, bias);
        String check = evidenceP < checks.pValue() / share ? "evidence" : diagnosis.worstCheck();
        BiFunction<Verdict, String, Judgement> judgement = (verdict, reason) ->
                new Judgement(verdict, p, resolution, reason, check, draws.count(), measured.effectiveDraws());

        if (p <= alpha) {
            String fault = checks.pValue() / share <= alpha
                    ? diagnosis.explain()
                    : evidence.orElseThrow().describe();
            Optional<String> doubt = gates.againstFailing();
            if (doubt.isEmpty()) {
                return judgement.apply(Verdict.FAIL, fault);
            }
            return checks.farOut.p() / share <= alpha
                    ? judgement.apply(Verdict.FAIL, diagnosis.farOut())
                    : judgement.apply(Verdict.INCONCLUSIVE, "it seems that " + fault + ", but " + doubt.get());
        }
        // Coarsely rounded values can repeat a stretch by chance, so only precise ones count.
        if (oddities.rounding() < 0.01 && examination.repeats.found()) {
            String reason = "a stretch of draws occurs twice: two blocks or chains share a random stream";
            return new Judgement(
                    Verdict.FAIL, 0, resolution, reason, "repeats", draws.count(), measured.effectiveDraws());
        }
        return gates.againstPassing(resolution, tolerance)
                .map(reason -> judgement.apply(Verdict.INCONCLUSIVE, reason))
                .orElseGet(() -> judgement.apply(
                        Verdict.PASS,
                        "no disagreement found; a shift of " + Figures.rough(resolution)
                                + " sd would be caught nine times in ten"));
    }
}
