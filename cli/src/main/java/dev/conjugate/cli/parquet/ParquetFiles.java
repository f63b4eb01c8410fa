package dev.conjugate.cli.parquet;

import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.RowFile;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One Parquet file, or a folder of them, as one table. */
public final class ParquetFiles implements RowFile {
    /**
     * One file of the table.
     *
     * @param label what messages call it within a folder; empty if it is alone
     * @param partitions the columns that its folders name
     */
    record Member(String name, String label, Path path, Map<String, Stored> partitions) {}

    private final String name;
    private final List<Member> members;
    private final TableFormat format;

    private ParquetFiles(String name, List<Member> members, TableFormat format) {
        this.name = name;
        this.members = members;
        this.format = format;
    }

    public static RowFile single(String name, Path path, TableFormat format) {
        return new ParquetFiles(name, List.of(new Member(name, "", path, Map.of())), format);
    }

    public static RowFile inFolder(Path folder, TableFormat format) {
        List<Member> members = new ArrayList<>();
        for (Path file : PartFolder.files(folder)) {
            String label = folder.relativize(file).toString();
            if (!new PlainFile(file, file).head(4).equals("PAR1")) {
                throw new InputException(folder + " is a directory, which may hold only Parquet files, but "
                        + Wording.quote(label) + " is not one; give each file its own --data");
            }
            members.add(new Member(file.toString(), label, file, PartFolder.partitions(folder, file)));
        }
        if (members.isEmpty()) {
            throw new InputException(folder + " is a directory without Parquet files");
        }
        return new ParquetFiles(folder.toString(), members, format);
    }

    @Override
    public <T> T read(Collection<String> expectedNames, Function<RowCursor, T> reader) {
        try (var cursor = new ParquetCursor(name, members, format)) {
            return reader.apply(cursor);
        }
    }
}
