package dev.conjugate.cli;

import dev.conjugate.cli.description.SuiteText;
import dev.conjugate.cli.render.ProgressLine;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.report.SuitePage;
import dev.conjugate.cli.result.ValidateResult;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.suite.Suite;
import java.util.ArrayList;
import java.util.List;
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
        report.stage(run, List.of());
        Suite suite = Suite.ofModels(
                ModelsCommand.select(names).stream().map(Model::name).toList());
        ValidateResult result;
        try (ProgressLine progress = run.console().progress("validating", suite.size())) {
            result = ValidateResult.of(
                    suite.run(alpha, randomness.seed, randomness.threads, finished -> progress.advance(1)));
        }
        report.write(() -> SuitePage.of(result), Provenance.of(run.arguments(), randomness.seed));
        show(run, result, SuiteText::of);
        return Exit.of(result.verdict());
    }
}
