package dev.conjugate.cli;

import dev.conjugate.cli.answer.Answer;
import dev.conjugate.cli.answer.Forgetting;
import dev.conjugate.cli.answer.GroupedRows;
import dev.conjugate.cli.answer.Groups;
import dev.conjugate.cli.answer.History;
import dev.conjugate.cli.answer.Questions;
import dev.conjugate.cli.answer.Series;
import dev.conjugate.cli.answer.Start;
import dev.conjugate.cli.answer.Threshold;
import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.json.Json;
import dev.conjugate.cli.json.UpdateJson;
import dev.conjugate.cli.report.Group;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.report.Reports;
import dev.conjugate.cli.text.GroupsText;
import dev.conjugate.cli.text.Screen;
import dev.conjugate.cli.text.UpdateText;
import dev.conjugate.core.decision.Goal;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Give the exact posterior, or one for each group.",
        footer = {
            "  conjugate update beta-binomial --prior alpha=1,beta=1 --observe successes=7,trials=20 --above 0.5",
            "  conjugate update beta-binomial --prior reference --data ab.csv --by variant \\",
            "      --column successes=orders --column trials=visits",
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

    @Option(names = "--by", paramLabel = "HEADER", description = "One posterior for each group, and which is best.")
    @Nullable
    String by;

    @Option(names = "--lower-is-better", description = "The best group is the lowest.")
    boolean lowerIsBetter;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write the result as JSON; it may be the --prior-file.")
    @Nullable
    Path save;

    @Mixin
    ReportOption report = new ReportOption();

    /** The forms of a result. */
    private record Result(
            long rows,
            BiConsumer<Json, Series> json,
            BiConsumer<Screen, Optional<Forgetting>> text,
            Function<Provenance, String> page) {}

    @Override
    Exit execute(Invocation run) {
        ReportOption.Pending page = report.stage(run, problem.inputs());
        Optional<StagedFile> saved = run.outputs().stage("--save", save, problem.data.inputs());
        // The prior file is read only in this run's turn, or another run's update could be lost.
        saved.ifPresent(file -> file.awaitTurn(() -> run.console().tell("waiting for another run to save " + save)));
        Start start = problem.prior.start();
        Optional<Forgetting> forgetting = Optional.ofNullable(discount).map(start::forgetting);
        if (discount != null) {
            start = start.discount(discount);
        }
        History history = by == null ? start.history() : start.history().groupedBy(by);
        Optional<History.Applied> data =
                save != null || !history.applied().isEmpty() ? problem.identifyData(history) : Optional.empty();
        Questions questions = questions(start.model());
        Result result =
                by == null && start.groups().isEmpty() ? single(run, start, questions) : grouped(run, start, questions);
        var series = new Series(
                save != null && result.rows > 0 ? data.map(history::with).orElse(history) : history, forgetting);
        Consumer<Json> asJson = out -> result.json.accept(out, series);
        page.write(OptionalLong.empty(), result.page);
        saved.ifPresent(file -> file.write(writer -> Json.write(writer, asJson)));
        if (json && saved.isPresent()) {
            // Working out the answers of many groups again would double the time.
            saved.get().copyTo(run.console().out());
        } else {
            show(run, asJson, screen -> result.text.accept(screen, forgetting));
        }
        return Exit.SUCCESS;
    }

    private Questions questions(Model model) {
        List<Threshold> thresholds = new ArrayList<>();
        above.forEach(text -> thresholds.add(Threshold.parse(Threshold.Test.ABOVE, text)));
        below.forEach(text -> thresholds.add(Threshold.parse(Threshold.Test.BELOW, text)));
        nulls.forEach(text -> thresholds.add(Threshold.parse(Threshold.Test.NULL, text)));
        return Questions.of(model, level.mass, Assignments.parse(String.join(",", predict)), thresholds);
    }

    private Result single(Invocation run, Start start, Questions questions) {
        if (lowerIsBetter) {
            throw new InputException("--lower-is-better ranks groups, so it needs --by");
        }
        ProblemOptions.Solved solved = problem.solve(start, run.console());
        Update update = solved.update();
        Answer answer = questions.answer(update);
        return new Result(
                update.rows(),
                (out, series) -> new UpdateJson(out).posterior(answer, solved.read(), series),
                (screen, forgetting) -> new UpdateText(screen).print(answer, solved.read(), forgetting),
                origin -> Reports.update(
                        origin,
                        update.prior(),
                        update.posterior(),
                        update.logEvidence(),
                        answer.outcomes().stream().map(Answer.Outcome::law).toList(),
                        level.mass));
    }

    private Result grouped(Invocation run, Start start, Questions questions) {
        if (by == null && problem.data.hasRows()) {
            throw new InputException(
                    problem.prior.file + " holds groups; give --by HEADER to say which group each row is in");
        }
        boolean onlySaved = !start.groups().isEmpty() && !problem.data.hasRows();
        var rows = new GroupedRows(start);
        DataRead read = problem.data
                .source(start, run.console())
                .by(onlySaved ? null : by)
                .read(rows);
        boolean isSeries = save != null || !start.groups().isEmpty();
        Groups groups = Groups.rank(
                start, rows.update(read.groups(), isSeries), lowerIsBetter ? Goal.LOWEST : Goal.HIGHEST, level.mass);
        // Groups are answered as they are written, and a bad question must be refused before any of them is.
        questions.check(groups.updates());
        return new Result(
                read.rows(),
                (out, series) -> new UpdateJson(out).groups(groups, questions, read, series),
                (screen, forgetting) ->
                        new GroupsText(screen).print(groups, questions, read, forgetting, !predict.isEmpty()),
                origin -> Reports.groups(origin, standings(groups), level.mass, groups.goal()));
    }

    private static List<Group> standings(Groups groups) {
        return IntStream.range(0, groups.size())
                .mapToObj(group -> new Group(
                        groups.labels().get(group),
                        groups.updates().get(group).posterior(),
                        groups.ranking().probabilityBest(group),
                        groups.ranking().expectedLoss(group)))
                .toList();
    }
}
