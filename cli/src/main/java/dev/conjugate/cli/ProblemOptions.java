package dev.conjugate.cli;

import dev.conjugate.cli.answer.History;
import dev.conjugate.cli.answer.Start;
import dev.conjugate.cli.file.Fingerprint;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.input.DataSource;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A model, a prior and data. */
final class ProblemOptions {
    @Mixin
    PriorOptions prior = new PriorOptions();

    @Mixin
    DataOptions data = new DataOptions();

    @Option(names = "--count-again", description = "Count a data file that the --prior-file has counted already.")
    boolean countAgain;

    /** The exact answer, and an account of the rows behind it. */
    record Solved(Update update, DataRead read) {}

    /** The same with the samplers' side of the problem. */
    record Sampled(Posed problem, DataRead read) {
        Update update() {
            return problem.exact();
        }

        /** The time to fit a proposal grows faster than the square of this number. */
        private static final int MAX_FITTED_PARAMETERS = 250;

        /** Refuses a posterior too large for the importance and rejection samplers. */
        void requireFittable() {
            int parameters = update().marginals().size();
            if (parameters > MAX_FITTED_PARAMETERS) {
                throw new InputException("importance and rejection sampling take at most " + MAX_FITTED_PARAMETERS
                        + " parameters, but there are " + parameters + "; update and sample --sampler exact take more");
            }
        }
    }

    /** The files that are read. */
    List<Path> inputs() {
        return Stream.concat(data.inputs().stream(), Stream.ofNullable(prior.file))
                .toList();
    }

    /** The data file as a saved posterior records it, if it is a regular file. It must be new to this history. */
    Optional<History.Applied> identifyData(History history) {
        Optional<History.Applied> applied = data.inputs().stream()
                .findFirst()
                .flatMap(file -> Fingerprint.of(file).map(print -> new History.Applied(file.toString(), print)));
        if (!countAgain) {
            applied.ifPresent(history::requireNew);
        }
        return applied;
    }

    /** The start for a command that takes one posterior. */
    Start singleStart() {
        Start start = prior.start();
        if (!start.groups().isEmpty()) {
            throw new InputException(prior.file + " holds groups, which only update takes");
        }
        if (!start.history().applied().isEmpty()) {
            identifyData(start.history());
        }
        return start;
    }

    Solved solve(Start start, Console console) {
        Data summary = start.prior().newData();
        DataRead read = data.source(start, console).read((group, row) -> summary.add(row));
        return new Solved(proper(summary.update(start.prior())), read);
    }

    Sampled pose(Start start, Console console) {
        DataSource source = data.source(start, console);
        List<DataRead> reads = new ArrayList<>();
        Posed problem = start.stated().pose(rows -> reads.add(source.read((group, row) -> rows.accept(row))));
        proper(problem.exact());
        return new Sampled(problem, reads.get(0));
    }

    private static Update proper(Update update) {
        // This throws for an improper posterior, and says which data are lacking.
        update.marginals();
        return update;
    }
}
