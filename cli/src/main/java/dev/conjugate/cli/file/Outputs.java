package dev.conjugate.cli.file;

import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that one run writes. None appears before {@link #commit}, and none may replace another file of the run. */
public final class Outputs implements AutoCloseable {
    private final List<StagedFile> files = new ArrayList<>();

    /**
     * Starts the file that an option names, if it was given.
     *
     * @param inputs the files that it must not replace
     */
    public Optional<StagedFile> stage(String option, @Nullable Path path, List<Path> inputs) {
        if (path == null) {
            return Optional.empty();
        }
        if (Stream.concat(inputs.stream(), files.stream().map(StagedFile::name)).anyMatch(used -> isSame(used, path))) {
            throw new InputException(option + " would overwrite " + path + ", which this command also uses");
        }
        StagedFile file = StagedFile.create(path);
        files.add(file);
        return Optional.of(file);
    }

    /** Moves the files into place, the one staged last at the end. */
    public void commit() {
        files.forEach(StagedFile::commit);
    }

    @Override
    public void close() {
        files.forEach(StagedFile::close);
    }

    private static boolean isSame(Path a, Path b) {
        try {
            boolean bothExist = Files.exists(a) && Files.exists(b);
            return bothExist
                    ? Files.isRegularFile(a) && Files.isSameFile(a, b)
                    : Files.exists(a.toAbsolutePath().resolveSibling("."))
                            && Destination.of(a).equals(Destination.of(b));
        } catch (IOException e) {
            throw FileErrors.cannot("write", b, e);
        }
    }
}
