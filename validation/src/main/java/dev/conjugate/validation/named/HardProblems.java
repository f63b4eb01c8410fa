package dev.conjugate.validation.named;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The hard tier. */
final class HardProblems {
    private static final String NEAL = "Neal 2003, Slice sampling";

    private HardProblems() {}

    static List<NamedProblem> all() {
        return List.of(
                published(
                        "funnel-10",
                        "the scale of nine parameters varies 400-fold with the tenth",
                        NEAL,
                        () -> new Funnel(10, 3)),
                published(
                        "funnel-100",
                        "the same funnel, whose neck 99 parameters must enter together",
                        NEAL,
                        () -> new Funnel(100, 3)),
                published(
                        "banana",
                        "a thin, bent ridge that no linear map straightens",
                        "Haario, Saksman and Tamminen 1999",
                        () -> new Banana(10, 0.03)),
                synthetic("cauchy-1", "tails so heavy that there is no mean", () -> new HeavyTails(1, 1)),
                synthetic(
                        "student-t-10", "heavy tails that ten parameters enter together", () -> new HeavyTails(10, 3)));
    }

    private static NamedProblem published(String name, String difficulty, String credit, Supplier<Source> source) {
        return new NamedProblem(name, Tier.HARD, difficulty, Optional.of(credit), source);
    }

    private static NamedProblem synthetic(String name, String difficulty, Supplier<Source> source) {
        return new NamedProblem(name, Tier.HARD, difficulty, Optional.empty(), source);
    }
}
