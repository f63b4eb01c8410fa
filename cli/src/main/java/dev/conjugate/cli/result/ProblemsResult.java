package dev.conjugate.cli.result;

import dev.conjugate.validation.named.NamedProblem;
import java.util.List;
import java.util.Optional;

/** The result of {@code problems}. */
public record ProblemsResult(List<ProblemOutline> problems) {
    /**
     * One line of the list.
     *
     * @param dimension the number of unconstrained coordinates
     * @param model the catalogue model or the shape
     * @param description what makes it hard, or what it is
     */
    public record ProblemOutline(
            String name, String tier, int dimension, String model, String description, Optional<String> credit) {}

    public static ProblemsResult of(List<NamedProblem> problems) {
        return new ProblemsResult(problems.stream()
                .map(problem -> new ProblemOutline(
                        problem.name(),
                        problem.tier().label(),
                        problem.dimension(),
                        problem.source().family(),
                        problem.description(),
                        problem.credit()))
                .toList());
    }
}
