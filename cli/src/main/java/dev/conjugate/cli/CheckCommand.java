package dev.conjugate.cli;

import dev.conjugate.cli.description.DrawsText;
import dev.conjugate.cli.draws.StoredDraws;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.report.DrawsPage;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.result.CheckResult;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.problem.Truth;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Give a verdict on draws that another program made.",
        footer = {
            "  conjugate check gamma-poisson --prior shape=3,rate=5 --observe count=3,exposure=2 \\",
            "      --parameter lambda=theta chain-*.csv",
            "  conjugate check normal-gamma --prior reference --data x.csv --parameter sd=sigma draws.csv"
        })
final class CheckCommand extends Subcommand {
    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "CmdStan output, or any table with a column for each parameter.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--parameter",
            paramLabel = "NAME=HEADER",
            description =
                    "The column that holds a parameter; repeatable. A Normal's spread may be sd, variance or precision.")
    List<String> parameters = new ArrayList<>();

    @Option(
            names = "--log-weight",
            paramLabel = "HEADER",
            description = "The column of log weights. Default: log_weight, if there is one.")
    @Nullable
    String logWeight;

    @Option(names = "--independent", description = "The draws are independent, and not Markov chains.")
    boolean independent;

    @Mixin
    SharedOptions.Strictness strictness = new SharedOptions.Strictness();

    @Mixin
    ReportOption report = new ReportOption();

    @Override
    Exit execute(Invocation run) {
        try (var spool = new Spool(run.console().in())) {
            return check(run, spool);
        }
    }

    private Exit check(Invocation run, Spool spool) {
        report.stage(
                run, Stream.concat(problem.inputs().stream(), files.stream()).toList());
        ProblemOptions.Solved solved = problem.solve(problem.singleStart(), run.console());
        // The options about a file's format describe the data file, if there is one.
        TableFormat format = problem.data.file == null ? problem.data.format() : TableFormat.DEFAULT;
        var options = new StoredDraws.Options(format, parameters, logWeight, independent);
        Belief posterior = solved.update().posterior();
        StoredDraws stored = StoredDraws.open(files, spool, posterior, options);
        var draws = new Draws(stored);
        Truth truth = stored.spread()
                .map(form -> Truth.of(posterior.conjugate(), form))
                .orElseGet(() -> Truth.of(posterior.conjugate()));
        Judgement judgement = strictness.battery().judge(truth, draws);
        CheckResult result = CheckResult.of(
                solved.setting(), solved.update(), draws, judgement, stored.spread(), stored::column, stored.account());
        report.write(() -> DrawsPage.of(result), Provenance.of(run.arguments()));
        show(run, result, DrawsText::of);
        return Exit.of(result.judgement().verdict());
    }
}
