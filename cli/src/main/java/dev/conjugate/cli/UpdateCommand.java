package dev.conjugate.cli;

import dev.conjugate.cli.description.Description;
import dev.conjugate.cli.description.GroupsText;
import dev.conjugate.cli.description.Section;
import dev.conjugate.cli.description.UpdateText;
import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.input.DataSource;
import dev.conjugate.cli.render.Json;
import dev.conjugate.cli.render.Spreadsheet;
import dev.conjugate.cli.report.GroupsPage;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.report.UpdatePage;
import dev.conjugate.cli.result.Experiment;
import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.MainTable;
import dev.conjugate.cli.result.Questions;
import dev.conjugate.cli.result.Threshold;
import dev.conjugate.cli.result.UpdateResult;
import dev.conjugate.cli.series.GroupedRows;
import dev.conjugate.cli.series.History;
import dev.conjugate.cli.series.Start;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Give the exact posterior, or one for each group.",
        footer = {
            "  conjugate update beta-binomial --prior alpha=1,beta=1 --observe successes=7,trials=20 --above 0.5",
            "  conjugate update beta-binomial --prior reference --data ab.csv --by variant \\",
            "      --column successes=orders --column trials=visits --control A --lift 0.05",
            "  conjugate update gamma-poisson --prior-file rate.json --data today.csv --save rate.json"
        })
final class UpdateCommand extends Subcommand {
    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    SharedOptions.Level level = new SharedOptions.Level();

    @Option(
            names = "--predict",
            paramLabel = "FIELD=VALUE,...",
            description = "The known fields of the row to predict.")
    List<String> predict = new ArrayList<>();

    @Option(
            names = "--above",
            paramLabel = "[NAME=]X",
            description =
                    "The probability that a parameter or predicted outcome is greater than X; by default the first parameter. Repeatable.")
    List<String> above = new ArrayList<>();

    @Option(names = "--below", paramLabel = "[NAME=]X", description = "The same for less than X.")
    List<String> below = new ArrayList<>();

    @Option(names = "--null", paramLabel = "[NAME=]X", description = "The Bayes factor against a parameter being X.")
    List<String> nulls = new ArrayList<>();

    @Option(
            names = "--discount",
            paramLabel = "KEEP",
            converter = Converters.Share.class,
            description = "Keep only this share of the evidence of earlier runs, for a rate that drifts.")
    @Nullable
    Double discount;

    @Mixin
    GroupOptions groups = new GroupOptions();

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write the result as JSON; it may be the --prior-file.")
    @Nullable
    Path save;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the main table for a spreadsheet.")
    @Nullable
    Path csv;

    @Mixin
    ReportOption report = new ReportOption();

    @Override
    Exit execute(Invocation run) {
        report.stage(run, problem.inputs());
        Optional<StagedFile> table = run.outputs().stage("--csv", csv, problem.inputs());
        Optional<StagedFile> saved = run.outputs().stage("--save", save, problem.data.inputs());
        // The prior file is read only in this run's turn, or another run's update could be lost.
        saved.ifPresent(file -> file.awaitTurn(() -> run.console().tell("waiting for another run to save " + save)));
        Start start =
                discount == null ? problem.prior.start() : problem.prior.start().discount(discount);
        groups.check(start);
        History before = groups.history(start, problem.data.hasRows());
        History counted = save != null || !before.applied().isEmpty() ? problem.counting(before) : before;
        // A data file is recorded only if its rows are saved.
        LongFunction<History> history = rows -> save != null && rows > 0 ? counted : before;
        if (groups.by == null && !start.isGrouped()) {
            UpdateResult result = single(run.console(), start, history);
            report.write(() -> UpdatePage.of(result), provenance(run));
            table.ifPresent(file -> file.write(writer -> Spreadsheet.write(writer, MainTable.of(result))));
            saveAndShow(run, saved, result, UpdateText::of);
        } else {
            GroupsResult result = grouped(run.console(), start, history);
            if (json || saved.isPresent() || table.isPresent()) {
                result.compareAll();
            }
            report.write(() -> GroupsPage.of(result), provenance(run));
            table.ifPresent(file -> file.write(writer -> Spreadsheet.write(writer, MainTable.of(result))));
            saveAndShow(run, saved, result, GroupsText::of);
        }
        return Exit.SUCCESS;
    }

    private <R extends Record> void saveAndShow(
            Invocation run, Optional<StagedFile> saved, R result, Function<R, Description> describe) {
        saved.ifPresent(file -> file.write(writer -> Json.write(writer, result)));
        if (json && saved.isPresent()) {
            // Working out the answers of many groups again would double the time.
            saved.get().copyTo(run.console().out());
        } else {
            show(run, result, describe);
        }
    }

    private Questions questions(Model model) {
        List<Threshold> thresholds = new ArrayList<>();
        above.forEach(text -> thresholds.add(Threshold.parse(Threshold.Test.ABOVE, text)));
        below.forEach(text -> thresholds.add(Threshold.parse(Threshold.Test.BELOW, text)));
        nulls.forEach(text -> thresholds.add(Threshold.parse(Threshold.Test.NULL, text)));
        return Questions.of(model, level.mass, Assignments.parse(String.join(",", predict)), thresholds);
    }

    private UpdateResult single(Console console, Start start, LongFunction<History> history) {
        Questions questions = questions(start.model());
        ProblemOptions.Solved solved = problem.solve(start, console);
        int shown = json || save != null ? Integer.MAX_VALUE : Section.MOST_ROWS;
        return UpdateResult.of(
                solved.setting(), history.apply(solved.update().rows()), solved.update(), questions, shown);
    }

    private GroupsResult grouped(Console console, Start start, LongFunction<History> history) {
        if (groups.by == null && problem.data.hasRows()) {
            throw new InputException(
                    problem.prior.file + " holds groups; give --by HEADER to say which group each row is in");
        }
        Questions questions = questions(start.model());
        boolean onlySaved = start.isGrouped() && !problem.data.hasRows();
        var rows = new GroupedRows(start);
        DataSource source = problem.data.source(start, console);
        DataRead read = (onlySaved ? source : source.by(groups.by).within(groups.within)).read(rows);
        boolean mayWait = save != null || start.isGrouped();
        List<GroupedRows.Updated> strata = rows.update(read, mayWait);
        Experiment experiment = groups.experiment();
        experiment.control().ifPresent(control -> GroupedRows.requireControl(strata, control, mayWait));
        return GroupsResult.of(start.prior(), read, history.apply(read.rows()), strata, questions, experiment);
    }

    /** A run that continues a series must not be run again, so its page offers a command that only reads the result. */
    private Provenance provenance(Invocation run) {
        if (save == null || problem.prior.file == null) {
            return Provenance.of(run.arguments());
        }
        List<String> words =
                new ArrayList<>(List.of("update", problem.prior.name, "--prior-file=" + save, "--level=" + level.mass));
        predict.forEach(text -> words.add("--predict=" + text));
        above.forEach(text -> words.add("--above=" + text));
        below.forEach(text -> words.add("--below=" + text));
        words.addAll(groups.questions());
        words.add("--report=" + report.path);
        String note = "This run saved its posterior in " + save
                + ". The command shows what is saved there, and counts no data again.";
        return new Provenance(words, Optional.of(note), OptionalLong.empty());
    }
}
