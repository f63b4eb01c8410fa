package dev.conjugate.cli.result;

import dev.conjugate.cli.draws.StoredDraws;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.battery.Assessment;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Reads another program's files of draws, and judges them.
 *
 * @param evidence the program's own estimate of the log evidence, which is then tested too
 * @param advise adds to a verdict's reason the options that would supply what it asks for
 */
public record FileCheck(
        Subject subject, StoredDraws.Options options, Optional<Estimate> evidence, UnaryOperator<String> advise) {
    /** For its blocks of draws, however few those are. Its sums may take as much again, and more. */
    private static final long LEAST_BYTES_PER_PARAMETER = 60_000;

    /** The result reads the files again for a page, so they and the spool must outlive that. */
    public CheckResult run(List<Path> files, Spool spool, Battery battery) {
        requireMemory(subject.marginals().size());
        StoredDraws stored = StoredDraws.open(files, spool, subject.marginals(), options);
        CheckResult whole = judge(stored, battery);
        return stored.secondHalf()
                .filter(half -> whole.judgement().verdict() == Verdict.FAIL)
                .map(half -> judge(half, battery))
                .orElse(whole);
    }

    private static void requireMemory(int parameters) {
        long least = parameters * LEAST_BYTES_PER_PARAMETER;
        if (least > Runtime.getRuntime().maxMemory()) {
            throw new InputException(
                    "judging " + parameters + " parameters needs more memory; allow it with JAVA_OPTS=-Xmx"
                            + (long) Math.ceil(3.0 * (double) least / (1 << 30)) + "g");
        }
    }

    private CheckResult judge(StoredDraws stored, Battery battery) {
        Draws draws = evidence.map(new Draws(stored)::withLogEvidence).orElseGet(() -> new Draws(stored));
        Assessment found = battery.assess(subject.truth(stored.spread()), draws, subject.logEvidence());
        return CheckResult.of(
                subject, draws, restated(found, stored.flaw()), stored.spread(), stored::column, stored.account());
    }

    /** Adds what the battery cannot know: a flaw that only the files show, and the names of options. */
    private Assessment restated(Assessment assessment, Optional<String> flaw) {
        Judgement found = assessment.judgement();
        return flaw.map(reason -> Assessment.of(new Judgement(
                        Verdict.FAIL, 0, Double.NaN, Double.NaN, reason, "support", found.draws(), Double.NaN)))
                .orElseGet(() -> new Assessment(
                        found.restated(found.verdict(), advise.apply(found.reason())),
                        assessment.growth(),
                        assessment.accuracy()));
    }
}
