package dev.conjugate.cli.bench;

import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.score.Cost;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a program says in {@code run.json}.
 *
 * @param skipped its reason, if it declines the problem
 * @param unknownKeys those that mean nothing here, which may be misspelt
 */
record RunNote(Cost cost, Optional<Estimate> evidence, Optional<String> skipped, List<String> unknownKeys) {
    static final String FILE = "run.json";

    private static final Set<String> KEYS =
            Set.of("seconds", "gradients", "densities", "logEvidence", "logEvidenceError", "skipped", "reason");

    static RunNote in(Path folder) {
        Path file = folder.resolve(FILE);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InputException(file + " is not a plain file");
        }
        JsonObject note = Files.exists(file) ? JsonObject.read(file) : new JsonObject(file, Map.of());
        return new RunNote(
                new Cost(
                        note.amount("seconds"),
                        Cost.Clock.STATED,
                        note.amount("gradients"),
                        note.amount("densities"),
                        false),
                evidence(note),
                skipped(note),
                note.members().keySet().stream()
                        .filter(key -> !KEYS.contains(key))
                        .toList());
    }

    private static Optional<Estimate> evidence(JsonObject note) {
        note.require(
                note.has("logEvidence") == note.has("logEvidenceError"),
                "logEvidence and logEvidenceError",
                "given together");
        return note.number("logEvidence").stream()
                .mapToObj(value ->
                        new Estimate(value, note.amount("logEvidenceError").orElseThrow()))
                .findAny();
    }

    /** Either {@code "skipped": "why"}, or {@code "skipped": true} with a {@code reason}. */
    private static Optional<String> skipped(JsonObject note) {
        if (note.members().get("skipped") instanceof String reason && !reason.isBlank()) {
            return Optional.of(reason);
        }
        note.require(
                !note.has("skipped") || note.members().get("skipped") instanceof Boolean,
                "skipped",
                "a reason, true or false");
        return note.has("skipped") && note.truth("skipped")
                ? Optional.of(note.has("reason") ? note.text("reason") : "the program gave no reason")
                : Optional.empty();
    }
}
