package dev.conjugate.validation.named;

import dev.conjugate.core.Marginal;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entry in the list of problems. Its source and its truth are worked out when first asked for, and then kept. */
public final class NamedProblem {
    private final String name;
    private final Tier tier;
    private final String description;
    private final Optional<String> credit;
    private final Supplier<Source> recipe;
    private @Nullable Source source;
    private Source.@Nullable Solved solved;

    NamedProblem(String name, Tier tier, String description, Optional<String> credit, Supplier<Source> recipe) {
        this.name = name;
        this.tier = tier;
        this.description = description;
        this.credit = credit;
        this.recipe = recipe;
    }

    /** A user's own problem. The rows are kept, so they must be copies of any that a reader reuses. */
    public static NamedProblem own(String name, Prior prior, List<Row> rows) {
        var source = new ModelSource(prior, List.copyOf(rows));
        return new NamedProblem(name, Tier.OWN, source.model().description(), Optional.empty(), () -> source);
    }

    /** For a listed problem, lower-case letters, digits and hyphens, so it can name a folder. */
    public String name() {
        return name;
    }

    public Tier tier() {
        return tier;
    }

    /** One line on what makes it hard, or on what it is. */
    public String description() {
        return description;
    }

    /** Who published the data or the shape. */
    public Optional<String> credit() {
        return credit;
    }

    public synchronized Source source() {
        if (source == null) {
            source = recipe.get();
        }
        return source;
    }

    /** The number of unconstrained coordinates. */
    public int dimension() {
        return source().dimension();
    }

    /** The target, in the coordinates that its {@link #source} describes, with its truth and evidence. */
    public Problem problem() {
        return solved().problem();
    }

    /** The name, the exact moments and if possible the law of each parameter, in order. */
    public List<Marginal> marginals() {
        return solved().marginals();
    }

    private synchronized Source.Solved solved() {
        if (solved == null) {
            solved = source().solve(name);
        }
        return solved;
    }

    @Override
    public String toString() {
        return name;
    }
}
