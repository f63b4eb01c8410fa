package dev.conjugate.cli;

import dev.conjugate.cli.description.DrawsText;
import dev.conjugate.cli.draws.StoredDraws;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.report.DrawsPage;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.result.CheckResult;
import dev.conjugate.cli.result.FileCheck;
import dev.conjugate.cli.result.Subject;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Give a verdict on draws that another program made.",
        preprocessor = NamedProblemOption.InPlaceOfModel.class,
        customSynopsis = {
            "conjugate check [OPTIONS] MODEL FILE...",
            "       conjugate check [OPTIONS] --problem NAME FILE..."
        },
        footer = {
            "  conjugate check --problem eight-schools-centred chain-*.csv",
            "  conjugate check gamma-poisson --prior shape=3,rate=5 --observe count=3,exposure=2 \\",
            "      --parameter lambda=theta chain-*.csv",
            "  conjugate check normal-gamma --prior reference --data x.csv --parameter sd=sigma draws.csv"
        })
final class CheckCommand extends Subcommand {
    @Spec
    CommandSpec command = CommandSpec.create();

    @Mixin
    NamedProblemOption named = new NamedProblemOption();

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Draws in any format, told by its content; - is standard input.")
    List<Path> files = new ArrayList<>();

    @Mixin
    DrawOptions reading = new DrawOptions();

    @Option(
            names = "--from",
            paramLabel = "NAME",
            description = "The group of an HDF5 file, or the one array of an .npz, that holds the draws.")
    @Nullable
    String from;

    @Option(
            names = "--log-evidence",
            paramLabel = "X",
            description = "Your sampler's estimate of the log evidence, to be tested too.")
    @Nullable
    String logEvidence;

    @Option(names = "--log-evidence-error", paramLabel = "E", description = "Its standard error.")
    @Nullable
    String logEvidenceError;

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
        if (files.contains(Path.of("-")) && problem.data.files.contains(Path.of("-"))) {
            throw new InputException("standard input cannot hold both the data and the draws");
        }
        Subject subject = subject(run);
        // The options about a file's format describe the data file, if there is one.
        TableFormat format = problem.data.files.isEmpty() ? problem.data.format() : TableFormat.DEFAULT;
        StoredDraws.Options options = reading.options(format, from, OptionalInt.empty());
        CheckResult result = new FileCheck(subject, options, evidence(subject), KindOptions::withOptions)
                .run(files, spool, strictness.battery());
        report.write(() -> DrawsPage.of(result), Provenance.of(run.arguments()));
        show(run, result, DrawsText::of);
        return Exit.of(result.judgement().verdict());
    }

    private Subject subject(Invocation run) {
        CommandSpec ofModel = Objects.requireNonNull(command.mixins().get("problem"));
        Optional<NamedProblem> entry = named.find(ofModel.options(), files);
        if (entry.isPresent()) {
            return new Subject.OfProblem(entry.get());
        }
        ProblemOptions.Solved solved = problem.solve(problem.singleStart(), run.console());
        return new Subject.OfModel(solved.setting(), solved.update());
    }

    private Optional<Estimate> evidence(Subject subject) {
        if (logEvidence == null && logEvidenceError == null) {
            return Optional.empty();
        }
        if (logEvidence == null || logEvidenceError == null) {
            throw new InputException("give --log-evidence and --log-evidence-error together");
        }
        if (subject.logEvidence().isEmpty()) {
            throw new InputException("--log-evidence cannot be tested: under an improper prior there is no evidence");
        }
        var estimate = new Estimate(
                Values.real("--log-evidence", logEvidence), Values.real("--log-evidence-error", logEvidenceError));
        if (estimate.standardError() < 0) {
            throw new InputException("--log-evidence-error must be at least 0, but was " + logEvidenceError);
        }
        return Optional.of(estimate);
    }
}
