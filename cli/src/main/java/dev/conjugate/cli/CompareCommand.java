package dev.conjugate.cli;

import dev.conjugate.cli.description.CompareText;
import dev.conjugate.cli.draws.Progress;
import dev.conjugate.cli.render.ProgressLine;
import dev.conjugate.cli.report.CompareTallies;
import dev.conjugate.cli.report.DrawsPage;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.result.CompareResult;
import dev.conjugate.cli.result.Questions;
import dev.conjugate.cli.result.UpdateResult;
import dev.conjugate.cli.series.Start;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Draws;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
        var tallies = new CompareTallies(posed.problem().exact().marginals());
        CompareResult result;
        try (ProgressLine line =
                run.console().progress("sampling", (double) draws.count * CompareResult.SAMPLERS.size())) {
            var progress = new Progress(line::advance);
            result = report.path == null
                    ? compare(posed, exact, planned -> progress)
                    : compare(posed, exact, planned -> new Accumulator.Both<>(progress, tallies.start(planned)));
        }
        report.write(() -> DrawsPage.of(result, tallies), Provenance.of(run.arguments(), randomness.seed));
        show(run, result, CompareText::of);
        return Exit.of(result.verdict());
    }

    private <A extends Accumulator<A>> CompareResult compare(
            ProblemOptions.Sampled posed, UpdateResult exact, Function<Draws, A> watcher) {
        return CompareResult.run(
                posed.problem(),
                exact,
                strictness.battery(),
                draws.count,
                randomness.seed,
                randomness.threads,
                watcher);
    }
}
