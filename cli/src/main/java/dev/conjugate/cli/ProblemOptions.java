package dev.conjugate.cli;

import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.input.DataSource;
import dev.conjugate.cli.result.Setting;
import dev.conjugate.cli.series.History;
import dev.conjugate.cli.series.Start;
import dev.conjugate.core.ImproperException;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    record Solved(Update update, Setting setting) {}

    /** The same with the samplers' side of the problem. */
    record Sampled(Posed problem, Setting setting) {
        /** The time to fit a proposal grows faster than the square of this number. */
        private static final int MAX_FITTED_PARAMETERS = 250;

        /** Refuses a posterior too large for the importance and rejection samplers. */
        void requireFittable() {
            int parameters = problem.exact().marginals().size();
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

    /** The history with the data files counted, which must be new to it. */
    History counting(History history) {
        return history.counting(data.inputs(), countAgain);
    }

    /** The start for a command that takes one posterior. */
    Start singleStart() {
        Start start = prior.start();
        if (start.isGrouped()) {
            throw new InputException(prior.file + " holds groups, which only update takes");
        }
        if (!start.history().applied().isEmpty()) {
            counting(start.history());
        }
        return start;
    }

    Solved solve(Start start, Console console) {
        Data summary = start.prior().newData();
        DataRead read = data.source(start, console).read((group, row) -> summary.add(row));
        try {
            return new Solved(proper(summary.update(start.prior())), Setting.of(start.prior(), read));
        } catch (ImproperException e) {
            boolean hasFaded = prior.file != null && start.history().discount().isPresent();
            throw hasFaded ? new InputException("--discount leaves too little evidence, so " + e.getMessage(), e) : e;
        }
    }

    Sampled pose(Start start, Console console) {
        DataSource source = data.source(start, console);
        List<DataRead> reads = new ArrayList<>();
        Posed problem = start.stated().pose(rows -> reads.add(source.read((group, row) -> rows.accept(row))));
        proper(problem.exact());
        return new Sampled(problem, Setting.of(start.prior(), reads.get(0)));
    }

    private static Update proper(Update update) {
        // This throws for an improper posterior, and says which data are lacking.
        update.marginals();
        return update;
    }
}
