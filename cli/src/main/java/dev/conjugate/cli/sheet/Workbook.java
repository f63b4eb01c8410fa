package dev.conjugate.cli.sheet;

import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.RowFile;
import dev.conjugate.cli.table.SheetGrid;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/**
 * An xlsx file.
 *
 * @param sheet the name of the sheet to read; null for the only one that is neither hidden nor empty
 */
public record Workbook(
        String name,
        Path path,
        TableFormat format,
        @Nullable String sheet) implements RowFile {
    private static final String STRICT =
            " is Strict Open XML, or has dates in that form; save it as an ordinary .xlsx workbook";

    @Override
    public <T> T read(Collection<String> expectedNames, Function<RowCursor, T> reader) {
        try (var zip = new ZipFile(path.toFile())) {
            var parts = new WorkbookParts(name, zip);
            parts.check(Files.size(path));
            try (ReadableWorkbook book = open(parts.hasStyles())) {
                Sheet chosen = choose(book.getSheets().toList());
                String place = name + ", sheet " + Wording.quote(chosen.getName());
                var rows = new SheetRows(place, chosen, parts.survey(chosen.getId()));
                return reader.apply(SheetGrid.table(place, rows, format, expectedNames));
            }
        } catch (IOException | XMLStreamException e) {
            throw damaged(name, e);
        }
    }

    /** The library reports what it cannot read with whatever exception comes. */
    static InputException damaged(String name, Exception cause) {
        if (cause instanceof InputException worded) {
            return worded;
        }
        return new InputException(
                String.valueOf(cause.getMessage()).equals("Unknown cell type : d")
                        ? name + STRICT
                        : name + " is a spreadsheet or zip file that is truncated or damaged",
                cause);
    }

    private ReadableWorkbook open(boolean hasStyles) throws IOException {
        try {
            return new ReadableWorkbook(path.toFile(), new ReadingOptions(hasStyles, false));
        } catch (RuntimeException e) {
            throw damaged(name, e);
        }
    }

    private Sheet choose(List<Sheet> sheets) {
        if (sheets.stream().anyMatch(each -> each.getId() == null)) {
            throw new InputException(name + STRICT);
        }
        if (sheet != null) {
            return sheets.stream()
                    .filter(each -> Values.clean(each.getName()).equalsIgnoreCase(Values.clean(sheet)))
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            name + " has no sheet " + Wording.quote(sheet) + "; its sheets are " + names(sheets)));
        }
        List<Sheet> filled = sheets.stream()
                .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                .filter(each -> new SheetRows(name, each, new SheetSurvey()).hasNext())
                .toList();
        if (filled.size() == 1) {
            return filled.get(0);
        }
        throw new InputException(
                filled.isEmpty()
                        ? name + " is empty, unless --sheet names a hidden sheet; its sheets are " + names(sheets)
                        : name + " has several sheets; give --sheet with one of " + names(filled));
    }

    private static String names(List<Sheet> sheets) {
        return Wording.list(sheets.stream().map(Sheet::getName).toList());
    }
}
