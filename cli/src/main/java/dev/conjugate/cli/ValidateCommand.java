package dev.conjugate.cli;

import dev.conjugate.cli.json.DrawsJson;
import dev.conjugate.cli.report.Reports;
import dev.conjugate.cli.text.ProgressLine;
import dev.conjugate.cli.text.SuiteText;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.suite.Suite;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Run the validation suite: every sampler against every model, in every regime.",
        footer = {
            "  conjugate validate",
            "  conjugate validate beta-binomial gamma-poisson --seed 7 --report suite.html"
        })
final class ValidateCommand extends Subcommand {
    @Parameters(paramLabel = "MODEL", completionCandidates = ModelNames.class, description = "Default: all of them.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--alpha",
            paramLabel = "P",
            converter = Converters.Fraction.class,
            description = "The chance that a correct build fails. Default: 0.0001.")
    double alpha = Suite.DEFAULT_ALPHA;

    @Mixin
    SharedOptions.Randomness randomness = new SharedOptions.Randomness();

    @Mixin
    ReportOption report = new ReportOption();

    @Override
    Exit execute(Invocation run) {
        ReportOption.Pending page = report.stage(run, List.of());
        SuiteResult result = validate(
                run.console(),
                Suite.ofModels(
                        ModelsCommand.select(names).stream().map(Model::name).toList()));
        page.write(OptionalLong.of(randomness.seed), origin -> Reports.validate(origin, result));
        show(run, out -> new DrawsJson(out).validate(result), screen -> new SuiteText(screen).print(result));
        return Exit.of(result.verdict());
    }

    private SuiteResult validate(Console console, Suite suite) {
        try (ProgressLine progress = console.progress("validating", suite.size())) {
            return suite.run(alpha, randomness.seed, randomness.threads, finished -> progress.advance(1));
        }
    }
}
