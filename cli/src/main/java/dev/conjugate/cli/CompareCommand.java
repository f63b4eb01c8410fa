package dev.conjugate.cli;

import dev.conjugate.cli.description.CompareText;
import dev.conjugate.cli.draws.Progress;
import dev.conjugate.cli.render.ProgressLine;
import dev.conjugate.cli.report.DrawsPage;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.result.CompareResult;
import dev.conjugate.cli.result.Questions;
import dev.conjugate.cli.result.UpdateResult;
import dev.conjugate.cli.series.Start;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Set the exact posterior beside two simulated ones, with a verdict.",
        footer = {
            "  conjugate compare beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20",
            "  conjugate compare normal-gamma --prior reference --data x.csv --report compare.html"
        })
final class CompareCommand extends Subcommand {
    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    SharedOptions.Level level = new SharedOptions.Level();

    @Mixin
    SharedOptions.DrawCount draws = new SharedOptions.DrawCount();

    @Mixin
    SharedOptions.Randomness randomness = new SharedOptions.Randomness();

    @Mixin
    SharedOptions.Strictness strictness = new SharedOptions.Strictness();

    @Mixin
    ReportOption report = new ReportOption();

    @Override
    Exit execute(Invocation run) {
        report.stage(run, problem.inputs());
        Start start = problem.singleStart();
        ProblemOptions.Sampled posed = problem.pose(start, run.console());
        posed.requireFittable();
        Questions questions = Questions.of(start.model(), level.mass, Map.of(), List.of());
        UpdateResult exact = UpdateResult.of(
                posed.setting(), start.history(), posed.problem().exact(), questions);
        CompareResult result;
        try (ProgressLine line =
                run.console().progress("sampling", (double) draws.count * CompareResult.SAMPLERS.size())) {
            result = CompareResult.run(
                    posed.problem(),
                    exact,
                    strictness.battery(),
                    draws.count,
                    randomness.seed,
                    randomness.threads,
                    new Progress(line::advance));
        }
        report.write(() -> DrawsPage.of(result), Provenance.of(run.arguments(), randomness.seed));
        show(run, result, CompareText::of);
        return Exit.of(result.verdict());
    }
}
