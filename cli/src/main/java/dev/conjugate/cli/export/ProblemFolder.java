package dev.conjugate.cli.export;

import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.file.Outputs;
import dev.conjugate.cli.render.Json;
import dev.conjugate.validation.named.ModelSource;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The four files of one problem, worked out and ready to be written. */
public final class ProblemFolder {
    private static final String PROBLEM = "problem.json";

    private final Path folder;
    private final Map<String, String> texts = new LinkedHashMap<>();

    private ProblemFolder(NamedProblem problem, Path folder) {
        this.folder = folder;
        texts.put("model.stan", Programs.stan(problem.source().family()));
        texts.put("model.py", Programs.python(problem.source().family()));
        texts.put(
                "data.json",
                json(
                        problem.source() instanceof ModelSource model
                                ? ModelData.of(model, NumberedLabels.labels(problem))
                                : (Record) problem.source()));
        Map<String, String> checksums = new LinkedHashMap<>();
        texts.forEach((name, text) -> checksums.put(name, sha256(text)));
        texts.put(PROBLEM, json(ProblemFile.of(problem, checksums)));
    }

    /** Writes the problem's files into that folder, which is made if need be. */
    public static void write(NamedProblem problem, Path folder) {
        prepare(problem, folder).write();
    }

    /** Writes nothing yet, but refuses a folder in which a file would be replaced that is not as an export left it. */
    public static ProblemFolder prepare(NamedProblem problem, Path folder) {
        var prepared = new ProblemFolder(problem, folder);
        prepared.requireRoom();
        return prepared;
    }

    public void write() {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileErrors.cannot("write", folder, e);
        }
        try (var outputs = new Outputs()) {
            texts.forEach((name, text) -> outputs.stage("export", folder.resolve(name), List.of())
                    .orElseThrow()
                    .append(text.getBytes(StandardCharsets.UTF_8)));
            outputs.commit();
        }
    }

    private void requireRoom() {
        Path existing = folder;
        while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = existing.getParent();
        }
        if (existing != null && !(Files.isDirectory(existing) && Files.isWritable(existing))) {
            throw new InputException("cannot write in " + existing + ": "
                    + (Files.isDirectory(existing) ? "permission denied" : "it is not a folder"));
        }
        String earlier = textOf(folder.resolve(PROBLEM));
        texts.forEach((name, text) -> {
            Path file = folder.resolve(name);
            String found = name.equals(PROBLEM) ? earlier : textOf(file);
            boolean isExported = name.equals(PROBLEM)
                    ? earlier.contains("\"sha256\": {\n    \"model.stan\": ")
                    : found.equals(text) || earlier.contains(sha256(found));
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isExported) {
                throw new InputException("export would overwrite " + file
                        + ", which it did not write or which was edited since; move it, or choose another folder");
            }
        });
    }

    /** Empty for what is not a file. */
    private static String textOf(Path file) {
        try {
            return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    private static String json(Record content) {
        var text = new StringWriter();
        Json.write(text, content);
        return text.toString();
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
