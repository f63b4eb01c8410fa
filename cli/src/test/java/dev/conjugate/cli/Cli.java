package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line in this process. */
record Cli(int exit, String out, String err) {
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build());

    /** Splits the words at spaces, and adds each of {@code more} as one word. */
    static Cli run(String words, Object... more) {
        return piping("", words, more);
    }

    static Cli piping(String input, String words, Object... more) {
        return run(
                input,
                Stream.concat(
                                Arrays.stream(words.split(" ", -1)),
                                Arrays.stream(more).map(Object::toString))
                        .toList(),
                false);
    }

    static Cli run(String input, List<String> arguments, boolean colour) {
        var out = new StringWriter();
        var err = new StringWriter();
        var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        Exit exit = Main.run(
                new Console(in, new PrintWriter(out), new PrintWriter(err), colour, false),
                arguments.toArray(String[]::new));
        return new Cli(exit.code, out.toString(), err.toString());
    }

    static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Cli succeeded() {
        assertThat(exit).as(err + out).isZero();
        assertThat(err).isEmpty();
        return this;
    }

    JsonNode json() {
        return parse(succeeded().out);
    }

    /** Asserts the manner of every refusal: one line on standard error, nothing else, and exit code 2. */
    void wasRefused(String... causes) {
        assertThat(exit).as(err + out).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err)
                .hasLineCount(1)
                .startsWith("conjugate: ")
                .contains(causes)
                .doesNotContain("Exception");
    }
}
