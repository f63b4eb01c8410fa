package dev.conjugate.cli.bench;

import dev.conjugate.cli.draws.StoredDraws;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.result.CheckResult;
import dev.conjugate.cli.result.FileCheck;
import dev.conjugate.cli.result.Subject;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Assessment;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.bench.Entrant;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.score.Cost;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Judges draws as {@code check} does, and keeps each problem's latest result. Those of a FAIL stay readable for a page. */
public final class LatestChecks implements AutoCloseable {
    private final StoredDraws.Options options;
    private final UnaryOperator<String> advise;
    private final boolean plotsFailures;
    private final Map<String, CheckResult> results = new HashMap<>();
    private final List<Spool> spools = new ArrayList<>();

    /** The first two arguments are those of {@link FileCheck}. */
    public LatestChecks(StoredDraws.Options options, UnaryOperator<String> advise, boolean plotsFailures) {
        this.options = options;
        this.advise = advise;
        this.plotsFailures = plotsFailures;
    }

    Entrant.Judged judge(NamedProblem problem, Path folder, Battery battery) {
        OutputFolder output = OutputFolder.open(folder);
        boolean hasEvidence = problem.problem().logEvidence().isPresent();
        var spool = new Spool(InputStream.nullInputStream());
        spools.add(spool);
        try {
            CheckResult result = new FileCheck(
                            new Subject.OfProblem(problem),
                            options,
                            output.note().evidence().filter(stated -> hasEvidence),
                            advise)
                    .run(output.drawFiles(), spool, battery);
            Cost cost = output.cost();
            results.put(problem.name(), result.assuming(output.assumptions(hasEvidence)));
            return new Entrant.Judged(result.assessment(), cost);
        } finally {
            if (!isToBePlotted(problem.name())) {
                spool.close();
            }
        }
    }

    Assessment judge(NamedProblem problem, Draws draws, Battery battery) {
        Assessment found = battery.assess(
                problem.problem().truth(), draws, problem.problem().logEvidence());
        results.put(
                problem.name(),
                CheckResult.of(
                        new Subject.OfProblem(problem),
                        draws,
                        found,
                        Optional.empty(),
                        parameter -> problem.marginals().get(parameter).name(),
                        new DrawsRead(draws.count(), List.of(), 0)));
        return found;
    }

    /** Whether the latest draws will be read again. */
    boolean isToBePlotted(String problem) {
        return plotsFailures
                && of(problem)
                        .filter(result -> result.judgement().verdict() == Verdict.FAIL)
                        .isPresent();
    }

    public Optional<CheckResult> of(String problem) {
        return Optional.ofNullable(results.get(problem));
    }

    @Override
    public void close() {
        spools.forEach(Spool::close);
    }
}
