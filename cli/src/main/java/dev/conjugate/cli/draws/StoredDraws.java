package dev.conjugate.cli.draws;

import dev.conjugate.cli.array.ArrayRequest;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.StoredSource;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Another program's files of draws, matched to a posterior's parameters. */
public final class StoredDraws extends StoredSource {
    private static final List<String> SPREADS = Arrays.stream(Spread.values())
            .map(spread -> spread.name().toLowerCase(Locale.ROOT))
            .toList();

    /**
     * How the user says that the files are to be read.
     *
     * @param parameters one {@code name=HEADER} per element
     * @param kind empty to take it from the files
     * @param walkers among how many the rows of a flattened ensemble take turns
     * @param discard how many draws of each chain are warm-up, if the user says
     */
    public record Options(
            TableFormat format,
            List<String> parameters,
            DrawColumns.Roles roles,
            Optional<Draws.Kind> kind,
            OptionalInt walkers,
            OptionalLong discard,
            ArrayRequest arrays) {}

    private final DrawFiles files;
    private final Recording recording;
    private final List<String> names;
    private final Optional<Spread> spread;
    private final Optional<MatrixColumns> matrix;
    private final OptionalInt walkers;
    private final OptionalLong discard;
    private final Optional<String> assumption;
    private DrawsRead account = new DrawsRead(0, List.of(), 0);

    private StoredDraws(
            Draws.Kind kind,
            DrawFiles files,
            Spool spool,
            List<String> names,
            Optional<Spread> spread,
            Optional<MatrixColumns> matrix,
            OptionalInt walkers,
            OptionalLong discard) {
        super(kind, files.isWeighted(), names.size());
        this.files = files;
        List<String> read = matrix.map(MatrixColumns::names).orElse(names);
        boolean byChain = walkers.isPresent() || kind.hasChains();
        recording = new Recording(consumer -> files.read(read, byChain, consumer), read.size(), spool);
        this.names = read;
        this.spread = spread;
        this.matrix = matrix;
        this.walkers = walkers;
        this.discard = discard;
        assumption = Optional.empty();
        if (discard.orElse(0) < 0) {
            throw new InputException("--discard must be at least 0, but was " + discard.getAsLong());
        }
        if (discard.orElse(0) > 0 && kind != Draws.Kind.CHAINS && kind != Draws.Kind.ENSEMBLE) {
            throw new InputException("--discard is for the warm-up of chains and walkers, and these draws are neither");
        }
    }

    private StoredDraws(StoredDraws all, long warmUp) {
        super(all.kind(), all.isWeighted(), all.parameters());
        files = all.files;
        recording = all.recording;
        names = all.names;
        spread = all.spread;
        matrix = all.matrix;
        walkers = all.walkers;
        discard = OptionalLong.of(warmUp);
        assumption = Optional.of("the whole run fails, so the first " + warmUp
                + " steps were taken as warm-up; --discard N gives another number");
    }

    public static StoredDraws open(List<Path> paths, Spool spool, List<Marginal> parameters, Options options) {
        List<String> names = new ArrayList<>();
        parameters.forEach(marginal -> names.add(marginal.name()));
        int last = names.size() - 1;
        boolean hasSpread = SPREADS.contains(names.get(last));
        boolean hasMatrix = MatrixColumns.appliesTo(names);
        List<String> alternatives = hasSpread ? SPREADS : hasMatrix ? MatrixColumns.alternatives(names) : List.of();
        List<String> allowed =
                Stream.concat(names.stream(), alternatives.stream()).distinct().toList();
        var columns = new DrawColumns(allowed, options.parameters(), options.roles());
        DrawFiles files = DrawFiles.open(paths, spool, options.format(), columns, names, options.arrays());
        Optional<Spread> spread = Optional.empty();
        if (hasSpread) {
            String chosen = chooseSpread(allowed.subList(last, allowed.size()), columns, files);
            if (!chosen.equals(names.set(last, chosen))) {
                spread = Optional.of(Spread.valueOf(chosen.toUpperCase(Locale.ROOT)));
            }
        }
        Optional<MatrixColumns> matrix =
                hasMatrix ? Optional.of(new MatrixColumns(names, columns, files)) : Optional.empty();
        return new StoredDraws(
                chooseKind(options, files, names.get(0)),
                files,
                spool,
                names,
                spread,
                matrix,
                options.walkers(),
                options.discard());
    }

    private static Draws.Kind chooseKind(Options options, DrawFiles files, String parameter) {
        Draws.Kind kind = options.kind().or(files::kind).orElse(Draws.Kind.CHAINS);
        if (kind == Draws.Kind.NESTED && !files.isWeighted()) {
            throw files.lacks("--nested needs the points' weights (give --log-weight HEADER or --weight HEADER)");
        }
        if (kind == Draws.Kind.ENSEMBLE && files.isWeighted()) {
            throw new InputException("the walkers of an ensemble have no weights, but these draws do");
        }
        if (options.walkers().isPresent() && files.kind().equals(Optional.of(Draws.Kind.ENSEMBLE))) {
            throw new InputException(
                    "--walkers is for a flattened ensemble, but these draws have their walkers already");
        }
        return switch (kind) {
            case INDEPENDENT -> files.isWeighted() ? Draws.Kind.WEIGHTED : kind;
            // The weights of several runs are not on one scale.
            case NESTED -> files.chains(parameter) > 1 ? Draws.Kind.RUNS : kind;
            default -> kind;
        };
    }

    /** The form that the user named, or else the first that has a column. The model's own form comes first. */
    private static String chooseSpread(List<String> forms, DrawColumns columns, DrawFiles files) {
        List<String> named = forms.stream().filter(columns::isNamed).toList();
        if (named.size() > 1) {
            throw new InputException(
                    "--parameter names " + String.join(" and ", named) + "; give the spread in one form");
        }
        return Stream.concat(named.stream(), forms.stream().filter(files::has))
                .findFirst()
                .orElseThrow(
                        () -> files.lacks(
                                "no column for " + forms.get(0)
                                        + " (give --parameter sd=HEADER, variance=HEADER or precision=HEADER, as the column holds it)"));
    }

    /** The header of the column that holds a parameter. */
    public String column(int parameter) {
        String header = files.header(names.get(parameter));
        return matrix.filter(form -> form.isInverted(parameter)).isPresent() ? "inverse of " + header : header;
    }

    /** Why a draw is impossible, in a way that the model's parameters alone do not show. Ask after a reading. */
    public Optional<String> flaw() {
        return matrix.flatMap(MatrixColumns::flaw);
    }

    /** How the files state a Normal's spread, if not as the model does. */
    public Optional<Spread> spread() {
        return spread;
    }

    /** An ensemble is saved with its warm-up. If the user has not said how long that is, this leaves out half. */
    public Optional<StoredDraws> secondHalf() {
        long half = Arrays.stream(chainLengths()).min().orElse(0) / 2;
        return kind() == Draws.Kind.ENSEMBLE && discard.isEmpty() && half > 0
                ? Optional.of(new StoredDraws(this, half))
                : Optional.empty();
    }

    /** What the latest pass read. */
    public DrawsRead account() {
        return assumption.map(account::assuming).orElse(account);
    }

    @Override
    protected void read(Sink sink) {
        DrawConsumer plain = sink::accept;
        var consumer = new WarmUp(
                discard.orElse(0), matrix.map(form -> form.feeding(plain)).orElse(plain));
        if (walkers.isPresent()) {
            var ensemble = new FlatEnsemble(walkers.getAsInt(), consumer);
            account = ensemble.account(recording.read(ensemble));
        } else {
            account = recording.read(consumer);
        }
        account = consumer.leaves(account);
        if (kind() == Draws.Kind.ENSEMBLE && account.chains().size() == 1) {
            throw new InputException(
                    "the ensemble has only one walker; if its rows take turns among N walkers, give --walkers N");
        }
    }
}
