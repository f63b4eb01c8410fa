package dev.conjugate.cli.bench;

import dev.conjugate.cli.array.Hdf5File;
import dev.conjugate.cli.drawtable.StanCost;
import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.validation.bench.NoDraws;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import dev.conjugate.validation.score.Cost;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a program left for one problem.
 *
 * @param drawFiles in the order of their names
 * @param otherFiles the names of those that were not taken for draws
 */
record OutputFolder(RunNote note, List<Path> drawFiles, List<String> otherFiles) {
    private static final Pattern DRAWS = Pattern.compile("(?i).*\\.(csv|tsv|npy|npz|nc|nc4|h5|hdf5)(\\.gz)?");
    private static final Pattern NEVER_DRAWS = Pattern.compile("(?i).*\\.(json|log|stan|py)");

    /**
     * Samplers leave logs beside their draws. So if any file is named as draws are, only such files count.
     *
     * @throws NoDraws if the program declined the problem
     */
    static OutputFolder open(Path folder) {
        RunNote note = RunNote.in(folder);
        note.skipped().ifPresent(reason -> {
            throw new NoDraws(NoDraws.Cause.DECLINED, reason, List.of());
        });
        List<Path> entries = entries(folder).stream()
                .filter(path -> !name(path).equals(RunNote.FILE))
                .toList();
        List<Path> files = entries.stream().filter(Files::isRegularFile).toList();
        List<Path> named = files.stream()
                .filter(file -> DRAWS.matcher(name(file)).matches())
                .toList();
        Set<Path> draws = new LinkedHashSet<>(
                named.isEmpty()
                        ? files.stream()
                                .filter(file -> !NEVER_DRAWS.matcher(name(file)).matches())
                                .toList()
                        : named);
        List<String> others = entries.stream()
                .filter(path -> !draws.contains(path))
                .map(OutputFolder::name)
                .toList();
        if (draws.isEmpty()) {
            throw new InputException("there is no file of draws in " + folder
                    + (others.isEmpty() ? "" : ", only " + Wording.list(others)));
        }
        return new OutputFolder(note, List.copyOf(draws), others);
    }

    /** All that are not hidden, in the order of their names. */
    static List<Path> entries(Path folder) {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(path -> !name(path).startsWith(".")).sorted().toList();
        } catch (NotDirectoryException e) {
            throw new InputException(folder + " is not a folder", e);
        } catch (IOException e) {
            throw FileErrors.cannot("read", folder, e);
        }
    }

    static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** What the files of draws say, and otherwise what {@code run.json} does. */
    Cost cost() {
        return drawFiles.stream()
                .map(OutputFolder::cost)
                .reduce(Cost::plus)
                .orElseThrow()
                .or(note.cost());
    }

    private static Cost cost(Path path) {
        try (var spool = new Spool(InputStream.nullInputStream())) {
            PlainFile file = spool.plain(path);
            if (Hdf5File.isOne(file)) {
                return new Hdf5File(path.toString(), file.path(), null).cost();
            }
            return StanCost.appliesTo(file) ? StanCost.of(file) : Cost.UNKNOWN;
        }
    }

    /** What was left unused, in words. */
    List<String> assumptions(boolean hasExactEvidence) {
        List<String> assumed = new ArrayList<>();
        if (!otherFiles.isEmpty()) {
            assumed.add("these are not draws: " + Wording.list(otherFiles));
        }
        if (!note.unknownKeys().isEmpty()) {
            assumed.add("these keys of run.json are not for the bench: " + Wording.list(note.unknownKeys()));
        }
        if (note.evidence().isPresent() && !hasExactEvidence) {
            assumed.add("logEvidence is not to be tested, since an improper prior has no evidence");
        }
        return assumed;
    }
}
