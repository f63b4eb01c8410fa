package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.problem.Truth;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Decides whether draws come from an exact distribution.
 *
 * @param alpha the probability of FAIL for draws that are right
 * @param tolerance PASS needs a resolution at least this fine, in sds
 */
public record Battery(double alpha, double tolerance) {
    public static final Battery DEFAULT = new Battery(0.001, 0.25);

    static final double EVIDENCE_SHARE = 0.1;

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
        return (long) Math.ceil(Math.pow(Variance.known(1).detectable(level) / tolerance, 2));
    }

    public Judgement judge(Truth exact, Draws draws) {
        return judge(exact, draws, OptionalDouble.empty());
    }

    /** Also tests the sampler's estimate of the log evidence, if there is both that and an exact value. */
    public Judgement judge(Truth exact, Draws draws, OptionalDouble exactLogEvidence) {
        return assess(exact, draws, exactLogEvidence).judgement();
    }

    /** The same judgement, with the accuracy of the draws and whether more of them would help. */
    public Assessment assess(Truth exact, Draws draws, OptionalDouble exactLogEvidence) {
        return assess(draws.reduce(Examination.of(exact, draws)), exactLogEvidence);
    }

    /** The verdict on a finished pass. Call it once for each. */
    public Judgement conclude(Examination examination, OptionalDouble exactLogEvidence) {
        return assess(examination, exactLogEvidence).judgement();
    }

    private Assessment assess(Examination examination, OptionalDouble exactLogEvidence) {
        Draws draws = examination.draws;
        Optional<String> impossible = examination.binner.oddities().impossible();
        if (impossible.isPresent()) {
            String reason = "a draw is NaN or outside the support: " + impossible.get();
            return Assessment.of(new Judgement(
                    Verdict.FAIL, 0, Double.NaN, Double.NaN, reason, "support", draws.count(), Double.NaN));
        }
        return draws.effectiveDraws() > 0
                ? new Ruling(this, examination, exactLogEvidence).assessment()
                : Assessment.of(Judgement.inconclusive("no draw has any weight"));
    }
}
