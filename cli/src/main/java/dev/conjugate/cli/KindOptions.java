package dev.conjugate.cli;

import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.InputException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What kind of draws {@code check} is given. */
final class KindOptions {
    @Option(
            names = "--log-weight",
            paramLabel = "HEADER",
            description = "The column of log weights. Default: log_weight or logwt, if there is one.")
    @Nullable
    String logWeight;

    @Option(
            names = "--weight",
            paramLabel = "HEADER",
            description = "The column of weights that are not logs. Default: weight, if there is one.")
    @Nullable
    String weight;

    @Option(names = "--independent", description = "The draws are independent, and not Markov chains.")
    boolean independent;

    @Option(names = "--ensemble", description = "The chains are the walkers of one ensemble, as in emcee.")
    boolean ensemble;

    @Option(
            names = "--walkers",
            paramLabel = "N",
            description = "The rows take turns among the N walkers of an ensemble.")
    @Nullable
    Integer walkers;

    @Option(names = "--particles", description = "Each file or chain is an independent run of a particle sampler.")
    boolean particles;

    @Option(
            names = "--nested",
            description = "The draws are the weighted points of nested sampling, in their own order.")
    boolean nested;

    DrawColumns.Roles roles() {
        if (weight != null && logWeight != null) {
            throw new InputException("give --weight or --log-weight, not both");
        }
        return new DrawColumns.Roles(weight != null ? weight : logWeight, weight != null, particles);
    }

    /** Empty if the files are to tell. */
    Optional<Draws.Kind> kind() {
        List<Draws.Kind> stated =
                Stream.of(Draws.Kind.values()).filter(this::states).toList();
        if (stated.size() > 1) {
            throw new InputException(
                    "give only one of --independent, --ensemble or --walkers, --particles and --nested");
        }
        return stated.stream().findFirst();
    }

    private boolean states(Draws.Kind kind) {
        return switch (kind) {
            case INDEPENDENT -> independent;
            case ENSEMBLE -> ensemble || walkers != null;
            case RUNS -> particles;
            case NESTED -> nested;
            case WEIGHTED, CHAINS -> false;
        };
    }

    OptionalInt walkers() {
        if (walkers != null && (walkers < 2 || walkers > DrawFile.MAX_CHAINS)) {
            throw new InputException("--walkers must be from 2 to " + DrawFile.MAX_CHAINS + ", but was " + walkers);
        }
        return walkers == null ? OptionalInt.empty() : OptionalInt.of(walkers);
    }

    /** The battery's reason, with the option after each thing that it asks to be supplied. */
    static String withOptions(String reason) {
        return reason.replaceFirst("an ensemble of (\\d+) walkers", "$0 (--walkers $1)")
                .replaceFirst("or more independent runs", "$0 (--particles)")
                .replaceFirst("the weighted draws before resampling", "$0 (--log-weight or --weight)");
    }
}
