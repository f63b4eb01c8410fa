package dev.conjugate.cli.description;

import dev.conjugate.cli.result.BenchRun;
import dev.conjugate.cli.result.Efficiency;
import dev.conjugate.cli.result.Scoreboard;
import dev.conjugate.validation.score.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Describes runs of the bench beside each other: problems by samplers, a ranking and the regressions. */
final class SideBySideText {
    private SideBySideText() {}

    static List<Section> of(Scoreboard board) {
        List<Section> sections = new ArrayList<>();
        List<Efficiency> known = BenchText.measuresOf(board.runs());
        // The first table holds every run's verdicts, whether or not its seconds are known.
        for (Efficiency measure : Stream.concat(Stream.of(Efficiency.PER_SECOND), known.stream())
                .distinct()
                .toList()) {
            sections.add(new Section("Scoreboard: effective draws " + measure, table(board, measure)));
        }
        sections.add(new Section(
                "Ranking",
                new Part.Table(
                        1,
                        List.of("on shared problems", "passed", "failed", "other", "speed where all passed"),
                        board.ranking().stream().map(SideBySideText::row).toList())));
        sections.add(new Section(
                "Regressions",
                board.regressions().stream()
                        .<Part>map(worse -> new Part.Text("Regression on " + worse.problem() + " against "
                                + worse.against() + ": " + worse.reason()))
                        .toList()));
        return sections;
    }

    /** Wrong draws get no figure here, so that they never look best. */
    private static Part.Table table(Scoreboard board, Efficiency measure) {
        List<BenchRun> runs = board.runs().stream()
                .filter(run -> measure == Efficiency.PER_SECOND
                        || BenchText.measuresOf(List.of(run)).contains(measure))
                .toList();
        List<List<Cell>> rows = new ArrayList<>();
        for (String problem : board.problems()) {
            List<Cell> row = Cell.row(problem);
            runs.forEach(run -> row.add(run.outcome(problem)
                    .map(outcome -> BenchText.verdict(
                            outcome,
                            outcome.status() == Outcome.Status.FAIL
                                            || measure.of(outcome).isEmpty()
                                    ? ""
                                    : BenchText.score(outcome, measure)))
                    .orElse(Cell.of(Digits.NONE))));
            rows.add(row);
        }
        return new Part.Table(
                1,
                Stream.concat(Stream.of("effective " + measure), runs.stream().map(BenchRun::name))
                        .toList(),
                rows);
    }

    private static List<Cell> row(Scoreboard.Rank rank) {
        return Cell.row(
                rank.name(),
                Long.toString(rank.passed()),
                Long.toString(rank.failed()),
                Long.toString(rank.other()),
                Digits.significant(rank.speed().orElse(Double.NaN), 2));
    }
}
