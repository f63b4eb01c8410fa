package dev.conjugate.cli;

import dev.conjugate.cli.answer.Answer;
import dev.conjugate.cli.answer.Questions;
import dev.conjugate.cli.answer.Start;
import dev.conjugate.cli.compare.Comparison;
import dev.conjugate.cli.json.DrawsJson;
import dev.conjugate.cli.report.Reports;
import dev.conjugate.cli.text.CompareText;
import dev.conjugate.cli.text.Preamble;
import dev.conjugate.cli.text.ProgressLine;
import dev.conjugate.validation.catalogue.Posed;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
        ReportOption.Pending page = report.stage(run, problem.inputs());
        Start start = problem.singleStart();
        ProblemOptions.Sampled posed = problem.pose(start, run.console());
        posed.requireFittable();
        Answer exact =
                Questions.of(start.model(), level.mass, Map.of(), List.of()).answer(posed.update());
        Comparison comparison = compare(run.console(), posed.problem());
        page.write(OptionalLong.of(randomness.seed), origin -> Reports.compare(origin, comparison, level.mass));
        show(
                run,
                out -> new DrawsJson(out).compare(comparison, exact, posed.read(), start.history(), randomness.seed),
                screen -> {
                    new Preamble(screen).print(posed.update(), posed.read());
                    new CompareText(screen, comparison, exact).print();
                });
        return Exit.of(comparison.verdict());
    }

    private Comparison compare(Console console, Posed posed) {
        try (ProgressLine progress = console.progress("sampling", (double) draws.count * Comparison.SAMPLERS.size())) {
            return Comparison.run(
                    posed, strictness.battery(), draws.count, randomness.seed, randomness.threads, progress::advance);
        }
    }
}
