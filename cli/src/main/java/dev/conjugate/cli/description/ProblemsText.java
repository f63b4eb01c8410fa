package dev.conjugate.cli.description;

import dev.conjugate.cli.result.ProblemsResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Describes the result of {@code problems}. */
public final class ProblemsText {
    private ProblemsText() {}

    public static Description of(ProblemsResult result) {
        List<List<Cell>> rows = result.problems().stream()
                .map(problem -> Cell.row(
                        problem.name(), problem.tier(), Integer.toString(problem.dimension()), problem.description()))
                .toList();
        List<String> headings = List.of("problem", "tier", "dim", "what it is, or what makes it hard");
        List<Part> parts = new ArrayList<>(List.of(new Part.Table(headings.size(), headings, rows)));
        Map<String, List<String>> credited = new LinkedHashMap<>();
        result.problems()
                .forEach(problem -> problem.credit()
                        .ifPresent(credit -> credited.computeIfAbsent(credit, unused -> new ArrayList<>())
                                .add(problem.name())));
        credited.forEach((credit, names) -> parts.add(new Part.Text(String.join(", ", names) + ": from " + credit)));
        return new Description(List.of(), List.of(new Section("Problems", parts)), Optional.empty());
    }
}
