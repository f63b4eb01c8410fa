package dev.conjugate.cli.drawtable;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import java.util.List;
import java.util.Optional;

/** Tells the text formats apart. */
public final class TextDraws {
    private final TableFormat format;
    private final DrawColumns naming;
    private final List<PlainFile> indexFiles;
    private final Optional<CodaIndex> index;

    /** @param all the files that were given, of which one may be the index to the others */
    public TextDraws(List<PlainFile> all, TableFormat format, DrawColumns naming) {
        this.format = format;
        this.naming = naming;
        indexFiles = all.stream().filter(CodaIndex::isOne).toList();
        index = indexFiles.stream()
                .map(file -> CodaIndex.read(new TextFile(file, format)))
                .reduce(CodaIndex::same);
        if (index.isPresent() && indexFiles.size() == all.size()) {
            throw new InputException(all.get(0).name() + " is a CODA index; give its chain files too");
        }
    }

    /** Whether the file holds draws, and is not an index to them. */
    public boolean hasDraws(PlainFile file) {
        return !indexFiles.contains(file);
    }

    public DrawFile open(PlainFile plain) {
        var file = new TextFile(plain, format);
        if (index.isPresent()) {
            return new CodaChain(file, index.get(), naming);
        }
        if (CodaChain.isOne(plain)) {
            throw new InputException(
                    plain.name() + " has no header line; if it is a CODA chain file, give its index file too");
        }
        return file.read(naming, table -> {
            List<LongColumn> values = LongColumn.in(table, naming);
            return values.isEmpty() ? new TableDraws(file, table, naming) : new LongTable(file, table, values, naming);
        });
    }
}
