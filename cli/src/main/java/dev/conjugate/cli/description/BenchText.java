package dev.conjugate.cli.description;

import dev.conjugate.cli.result.BenchRow;
import dev.conjugate.cli.result.BenchRun;
import dev.conjugate.cli.result.Efficiency;
import dev.conjugate.cli.result.Scoreboard;
import dev.conjugate.validation.battery.Accuracy;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.row.Wording;
import dev.conjugate.validation.score.Cost;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Outcome.Status;
import dev.conjugate.validation.score.Round;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Describes the result of {@code bench}. */
public final class BenchText {
    private BenchText() {}

    /** For a terminal, where the end is the easiest to see. */
    public static Description of(Scoreboard board) {
        return describe(board, false);
    }

    public static Description withScoreboardFirst(Scoreboard board) {
        return describe(board, true);
    }

    private static Description describe(Scoreboard board, boolean isScoreboardFirst) {
        BenchRun run = board.run();
        List<Section> findings = new ArrayList<>();
        findings.add(new Section("Verdicts and scores of " + run.name(), scores(run)));
        findings.add(new Section("What was assumed", assumptions(run)));
        findings.add(new Section("Problems that did not pass", reasons(run)));
        if (!board.against().isEmpty()) {
            findings.addAll(isScoreboardFirst ? 0 : findings.size(), SideBySideText.of(board));
        }
        int regressions = board.regressions().size();
        String conclusion = run.result().summary()
                + (board.against().isEmpty()
                        ? ""
                        : "; " + (regressions == 0 ? "no regression" : Digits.count(regressions, "regression")));
        return new Description(setting(board), findings, Optional.of(Cell.marked(run.verdict(), conclusion)));
    }

    private static List<Part.Fact> setting(Scoreboard board) {
        BenchRun run = board.run();
        List<Part.Fact> facts = new ArrayList<>();
        facts.add(new Part.Fact("Sampler", run.name()));
        facts.add(new Part.Fact(
                "Bench",
                Digits.count(run.problems().size(), "problem") + " with seed " + run.seed()
                        + ", at a false-alarm level of " + Digits.plain(run.alpha())
                        + " in all; PASS needs a resolution of " + Digits.plain(run.tolerance()) + " sd"));
        facts.add(new Part.Fact(
                "Effective", "draws are measured against the truth, so bias costs; ± is their 95% interval"));
        for (BenchRun one : board.runs()) {
            String whose = board.against().isEmpty() ? "" : one.name() + ": ";
            notes(one, cost -> clock(cost.clock())).forEach(note -> facts.add(new Part.Fact("Seconds", whose + note)));
            notes(one, cost -> cost.countsLackWarmUp() ? "leave out the warm-up, which the files do not hold" : "")
                    .forEach(note -> facts.add(new Part.Fact("Gradients", whose + note)));
        }
        return facts;
    }

    /** Each remark on the costs of a run, with the problems that it is about unless it is about all. */
    private static List<String> notes(BenchRun run, Function<Cost, String> remark) {
        Map<String, List<String>> problems = run.problems().stream()
                .filter(row -> row.outcome().scored().isPresent())
                .collect(Collectors.groupingBy(
                        row -> remark.apply(row.cost()),
                        LinkedHashMap::new,
                        Collectors.mapping(BenchRow::name, Collectors.toList())));
        return problems.entrySet().stream()
                .filter(note -> !note.getKey().isEmpty())
                .map(note -> note.getKey() + (problems.size() == 1 ? "" : " (" + Wording.list(note.getValue()) + ")"))
                .toList();
    }

    private static String clock(Cost.Clock clock) {
        return switch (clock) {
            case STAN -> "Stan's own, of warm-up and sampling, summed over the chains";
            case ARVIZ -> "the sampling_time in ArviZ's file";
            case STATED -> "as run.json states them";
            case JVM -> "the sampler's own time in this JVM, on one thread";
            case WALL -> "the program's wall time, with starting and compiling; run.json can state better ones";
            case NONE -> "not known; run.json can state them";
        };
    }

    private static Part.Table scores(BenchRun run) {
        List<Efficiency> measures = measuresOf(List.of(run));
        List<String> headings =
                new ArrayList<>(List.of("problem", "verdict", "rounds", "draws", "resolution", "effective", "seconds"));
        measures.forEach(measure -> headings.add(measure.toString()));
        List<List<Cell>> rows = new ArrayList<>();
        for (BenchRow problem : run.problems()) {
            Outcome outcome = problem.outcome();
            List<Cell> row = Cell.row(problem.name());
            row.add(verdict(outcome, ""));
            outcome.scored().ifPresent(round -> {
                row.addAll(Cell.row(
                        Integer.toString(outcome.rounds().size()),
                        String.format(Locale.ROOT, "%,d", round.judgement().draws()),
                        Digits.resolution(round.judgement().resolution()),
                        problem.effectiveAgainstTruth().map(Figures::rough).orElse(Digits.NONE),
                        Digits.significant(round.cost().seconds().orElse(Double.NaN), 3)));
                measures.forEach(measure -> row.add(Cell.of(score(outcome, measure))));
            });
            row.addAll(Collections.nCopies(headings.size() - row.size(), Cell.of(Digits.NONE)));
            rows.add(row);
        }
        return new Part.Table(2, headings, rows);
    }

    /** Those that are known for any problem of these runs. */
    static List<Efficiency> measuresOf(List<BenchRun> runs) {
        return Arrays.stream(Efficiency.values())
                .filter(measure -> runs.stream()
                        .flatMap(run -> run.problems().stream())
                        .anyMatch(row -> measure.of(row.outcome()).isPresent()))
                .toList();
    }

    /** The text with the verdict's mark, or the word that stands for no verdict. */
    static Cell verdict(Outcome outcome, String text) {
        return outcome.status()
                .verdict()
                .map(verdict -> Cell.marked(verdict, text))
                .orElseGet(() -> Cell.of(outcome.status().name()));
    }

    /** The interval reaches further above the estimate than below it, and the percentage is of the longer side. */
    static String score(Outcome outcome, Efficiency measure) {
        OptionalDouble score = measure.of(outcome);
        if (score.isEmpty()) {
            return Digits.NONE;
        }
        Accuracy accuracy = outcome.scored().flatMap(Round::accuracy).orElseThrow();
        return Figures.rough(score.getAsDouble()) + " ±"
                + (long) Math.ceil(100 * (accuracy.interval().upper() / accuracy.effectiveDraws() - 1)) + "%";
    }

    private static List<Part> assumptions(BenchRun run) {
        Map<String, List<String>> problems = new LinkedHashMap<>();
        run.problems()
                .forEach(row -> row.check().stream()
                        .flatMap(check -> check.assumptions().stream())
                        .forEach(assumed -> problems.computeIfAbsent(assumed, unseen -> new ArrayList<>())
                                .add(row.name())));
        return problems.entrySet().stream()
                .<Part>map(assumed -> new Part.Text("Assumed for "
                        + (assumed.getValue().size() > 2
                                ? Digits.count(assumed.getValue().size(), "problem")
                                : String.join(" and ", assumed.getValue()))
                        + ": " + assumed.getKey()))
                .toList();
    }

    /** Problems that ended in the same words, as all do if a program cannot start, are told of once. */
    private static List<Part> reasons(BenchRun run) {
        Map<List<Object>, List<Outcome>> alike = run.result().outcomes().stream()
                .filter(outcome -> outcome.status() != Status.PASS)
                .collect(Collectors.groupingBy(
                        outcome -> List.of(outcome.status(), outcome.reason(), outcome.details(), outcome.mustPass()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Part> parts = new ArrayList<>();
        for (List<Outcome> group : alike.values()) {
            Outcome first = group.get(0);
            String sentence = Wording.list(group.stream().map(Outcome::problem).toList())
                    + (first.status() == Status.INCONCLUSIVE && first.isAcceptable()
                            ? " (allowed past the stated limits)"
                            : "")
                    + ": " + first.reason();
            parts.add(new Part.Text(
                    first.status()
                            .verdict()
                            .map(verdict -> Cell.marked(verdict, sentence))
                            .orElseGet(() -> Cell.of(first.status() + ": " + sentence)),
                    false));
            if (!first.details().isEmpty()) {
                parts.add(new Part.Quote(first.details()));
            }
        }
        return parts;
    }
}
