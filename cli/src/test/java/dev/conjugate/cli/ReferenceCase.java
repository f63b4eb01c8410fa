package dev.conjugate.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A prior, rows and options, with the answer that mpmath gave. */
record ReferenceCase(JsonNode json) {
    static Stream<ReferenceCase> in(String... tables) {
        return Arrays.stream(tables).flatMap(table -> {
            try {
                return Cli.parse(Files.readString(Path.of("../core/src/test/resources/reference", table + ".json")))
                        .valueStream()
                        .map(ReferenceCase::new);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** One ordinary case of each model. */
    static Stream<ReferenceCase> ofEachModel() {
        return in("core", "more").filter(each -> each.toString().equals(each.model() + " 1"));
    }

    String model() {
        return json.get("model").asText();
    }

    /** A mixture has a list of priors, each of which is an option of its own. */
    String prior() {
        JsonNode prior = json.get("prior");
        return (prior.isArray() ? prior.valueStream() : Stream.of(prior))
                .map(ReferenceCase::typed)
                .collect(Collectors.joining(" --prior "));
    }

    private static String typed(JsonNode prior) {
        return prior.isTextual()
                ? prior.asText()
                : prior.propertyStream()
                        .map(pair -> pair.getKey() + "=" + pair.getValue())
                        .collect(Collectors.joining(","));
    }

    /** Each with a space before it. */
    String options() {
        return json.get("options")
                .valueStream()
                .map(option -> " " + option.asText())
                .collect(Collectors.joining());
    }

    /** The options that every command takes. */
    String columnOptions() {
        return options().startsWith(" --predict ") ? "" : options();
    }

    int rows() {
        return json.get("rows").size();
    }

    String csv(int from, int to) {
        List<String> header =
                json.get("rows").path(0).propertyStream().map(Map.Entry::getKey).toList();
        return String.join(",", header) + "\n"
                + IntStream.range(from, to)
                        .mapToObj(row -> header.stream()
                                .map(name ->
                                        json.get("rows").get(row).path(name).asText())
                                .collect(Collectors.joining(",", "", "\n")))
                        .collect(Collectors.joining());
    }

    Cli run(String command, String options, Object... more) {
        return Cli.piping(
                csv(0, rows()),
                command + " " + model() + " --prior " + prior() + (rows() > 0 ? " --data -" : "") + options,
                more);
    }

    @Override
    public String toString() {
        return json.get("name").asText();
    }
}
