package dev.conjugate.cli.description;

import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.Named;
import dev.conjugate.cli.result.Shortlist;
import dev.conjugate.cli.result.Stratum;
import dev.conjugate.cli.result.Versus;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Describes how groups stand against their control, or one of two groups against the other. */
public record LiftText(GroupsResult result, List<Shortlist.Entry> compared) {

    public Section section() {
        List<Part> parts = new ArrayList<>();
        Optional<String> control = result.experiment().control();
        if (!compared.isEmpty()) {
            parts.add(control.isPresent() ? lifts(control.get()) : contrasts());
        }
        notes().map(Part.Text::new).forEach(parts::add);
        return new Section(control.map(label -> "Against " + label).orElse("One group against the other"), parts);
    }

    /** One group's lift and its interval, or its difference if it has no ratio. */
    public String sentence(Shortlist.Entry entry) {
        Versus versus = entry.versus();
        List<String> figures = versus.ratio().map(LiftText::percents).orElseGet(() -> plain(versus.difference()));
        return entry.title() + " against " + entry.baseline() + ": "
                + (versus.ratio().isPresent() ? "lift " : "difference ") + figures.get(0) + ", " + interval() + " "
                + figures.get(1);
    }

    private Part.Table lifts(String control) {
        boolean hasRatios =
                compared.stream().anyMatch(entry -> entry.versus().ratio().isPresent());
        List<String> headings = new ArrayList<>(List.of("against " + control));
        if (hasRatios) {
            headings.addAll(List.of("lift", interval()));
        }
        headings.addAll(List.of("difference", interval(), "P(better)"));
        result.experiment().lift().ifPresent(share -> headings.add("P(better by " + Digits.level(share) + ")"));
        List<List<Cell>> rows = new ArrayList<>();
        for (Shortlist.Entry entry : compared) {
            Versus versus = entry.versus();
            List<Cell> row = Cell.row(entry.title());
            if (hasRatios) {
                versus.ratio()
                        .map(LiftText::percents)
                        .orElse(List.of(Digits.NONE, Digits.NONE))
                        .forEach(text -> row.add(Cell.of(text)));
            }
            plain(versus.difference()).forEach(text -> row.add(Cell.of(text)));
            row.add(Cell.chance(versus.probabilityBetter()));
            versus.probabilityLift().map(Cell::chance).ifPresent(row::add);
            rows.add(row);
        }
        return new Part.Table(1, headings, rows);
    }

    private Part.Table contrasts() {
        List<List<Cell>> rows = new ArrayList<>();
        for (Shortlist.Entry entry : compared) {
            for (Stratum.Gap gap : entry.stratum().contrasts()) {
                List<String> figures = plain(gap.extent());
                String name = String.join(gap.name().equals("ratio") ? " / " : " - ", gap.of());
                rows.add(Cell.row(entry.stratum().titleOf(name), figures.get(0), figures.get(1)));
            }
        }
        return new Part.Table(1, List.of(result.rankedBy().orElseThrow(), "median", interval()), rows);
    }

    private Stream<String> notes() {
        Stream<String> direction = compared.stream()
                .filter(entry -> result.experiment().control().isEmpty())
                .limit(1)
                .map(entry ->
                        entry.baseline() + " is the baseline, as it comes first in the data; --control chooses it.");
        return Stream.of(direction, reasons("Not compared", Stratum::noControl), reasons("No ratio", Stratum::noRatio))
                .flatMap(Function.identity());
    }

    /** The strata that lack something, and the reason in the first of them. */
    private Stream<String> reasons(String what, Function<Stratum, Optional<String>> reason) {
        List<Stratum> lacking = result.allStrata().stream()
                .filter(stratum -> reason.apply(stratum).isPresent())
                .toList();
        return lacking.stream().limit(1).map(first -> {
            String where = first.name().isEmpty()
                    ? ""
                    : " in " + Wording.list(lacking.stream().map(Named::name).toList());
            return what + where + ": " + (lacking.size() > 1 ? "in " + first.name() + ", " : "")
                    + reason.apply(first).orElseThrow() + ".";
        });
    }

    /** The median and the interval of a ratio, as changes such as +5.2%. */
    private static List<String> percents(Versus.Extent ratio) {
        var change = new Interval(
                100 * (ratio.interval().lower() - 1), 100 * (ratio.interval().upper() - 1));
        DoubleFunction<String> digits = digitsOf(ratio.interval(), change);
        return figures(ratio, value -> (value > 1 ? "+" : "") + digits.apply(100 * (value - 1)) + "%");
    }

    private static List<String> plain(Versus.Extent extent) {
        return figures(extent, digitsOf(extent.interval(), extent.interval()));
    }

    /** A ratio's interval may span many powers of ten, and then no one decimal place suits both ends. */
    private static DoubleFunction<String> digitsOf(Interval interval, Interval shown) {
        boolean isWide = interval.lower() >= 0 && interval.upper() > 100 * interval.lower();
        return isWide ? value -> Digits.significant(value, 3) : Digits.of(shown)::show;
    }

    private static List<String> figures(Versus.Extent extent, DoubleFunction<String> show) {
        return List.of(
                show.apply(extent.median()),
                show.apply(extent.interval().lower()) + " to "
                        + show.apply(extent.interval().upper()));
    }

    private String interval() {
        return Digits.level(result.level()) + " interval";
    }
}
