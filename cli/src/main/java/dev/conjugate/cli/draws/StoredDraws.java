package dev.conjugate.cli.draws;

import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.StoredSource;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.row.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Another program's files of draws, matched to a posterior's parameters. */
public final class StoredDraws extends StoredSource {
    private static final List<String> SPREADS = Arrays.stream(Spread.values())
            .map(spread -> spread.name().toLowerCase(Locale.ROOT))
            .toList();

    /**
     * How the user says that the files are to be read.
     *
     * @param parameters one {@code name=HEADER} per element
     */
    public record Options(
            TableFormat format,
            List<String> parameters,
            @Nullable String logWeight,
            boolean independent) {}

    private final DrawFiles files;
    private final List<String> names;
    private final Optional<Spread> spread;
    private DrawsRead account = new DrawsRead(0, List.of(), 0);

    private StoredDraws(Draws.Kind kind, DrawFiles files, List<String> names, Optional<Spread> spread) {
        super(kind, files.isWeighted(), names.size());
        this.files = files;
        this.names = names;
        this.spread = spread;
    }

    public static StoredDraws open(List<Path> paths, Spool spool, Belief posterior, Options options) {
        List<String> names = new ArrayList<>();
        posterior.conjugate().marginals().forEach(marginal -> names.add(marginal.name()));
        int last = names.size() - 1;
        boolean hasSpread = SPREADS.contains(names.get(last));
        List<String> spreads = hasSpread
                ? Stream.concat(Stream.of(names.get(last)), SPREADS.stream())
                        .distinct()
                        .toList()
                : List.of();
        List<String> allowed =
                Stream.concat(names.stream(), spreads.stream()).distinct().toList();
        var columns = new DrawColumns(allowed, options.parameters(), options.logWeight());
        DrawFiles files = DrawFiles.open(paths, spool, options.format(), columns);
        Optional<Spread> spread = Optional.empty();
        if (hasSpread) {
            String chosen = chooseSpread(spreads, columns, files);
            if (!chosen.equals(names.set(last, chosen))) {
                spread = Optional.of(Spread.valueOf(chosen.toUpperCase(Locale.ROOT)));
            }
        }
        Draws.Kind independent = files.isWeighted() ? Draws.Kind.WEIGHTED : Draws.Kind.INDEPENDENT;
        return new StoredDraws(
                options.independent()
                        ? independent
                        : files.kind().orElse(files.isWeighted() ? Draws.Kind.WEIGHTED : Draws.Kind.CHAINS),
                files,
                names,
                spread);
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
        return files.header(names.get(parameter));
    }

    /** How the files state a Normal's spread, if not as the model does. */
    public Optional<Spread> spread() {
        return spread;
    }

    /** What the latest pass read. */
    public DrawsRead account() {
        return account;
    }

    @Override
    protected void read(Sink sink) {
        account = files.read(names, kind().hasChains(), sink::accept);
    }
}
