package dev.conjugate.cli.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The Stan and Python programs of each model or shape. They are resources, which share code through lines of the form
 * {@code #include PART}. Nothing that a user typed enters them.
 */
final class Programs {
    private static final Pattern INCLUDE = Pattern.compile("^#include (\\S+)\n", Pattern.MULTILINE);
    private static final List<String> STAN_BLOCKS =
            List.of("functions", "data", "transformed data", "parameters", "transformed parameters", "model");

    private Programs() {}

    /** The parts' blocks of each kind are joined into one. */
    static String stan(String family) {
        String text = read(family + ".stan");
        List<String> pieces = withParts(text, ".stan", new HashSet<>());
        return heading(text)
                + STAN_BLOCKS.stream().map(name -> block(name, pieces)).collect(Collectors.joining());
    }

    /** The docstring, what all programs have in common, the parts, and then the model's own code. */
    static String python(String family) {
        String text = read(family + ".py");
        String docstring = heading(text);
        String code = "#include common\n" + text.substring(docstring.length());
        return docstring + "\n" + String.join("\n\n", withParts(code, ".py", new HashSet<>()));
    }

    /** What stands before the first part or block. */
    private static String heading(String text) {
        return text.split("(?m)^(#include|data \\{)", 2)[0];
    }

    /** Each part that the text needs, once, and then the text. */
    private static List<String> withParts(String text, String extension, Set<String> included) {
        List<String> pieces = new ArrayList<>();
        Matcher include = INCLUDE.matcher(text);
        while (include.find()) {
            if (included.add(include.group(1))) {
                pieces.addAll(withParts(read("parts/" + include.group(1) + extension), extension, included));
            }
        }
        pieces.add(include.replaceAll(""));
        return pieces;
    }

    private static String block(String name, List<String> pieces) {
        Pattern block = Pattern.compile("^" + name + " \\{\n(.*?)^}", Pattern.MULTILINE | Pattern.DOTALL);
        String body = pieces.stream()
                .flatMap(piece -> block.matcher(piece).results())
                .map(found -> found.group(1))
                .collect(Collectors.joining(name.equals("functions") ? "\n" : ""));
        return body.isEmpty() ? "" : name + " {\n" + body + "}\n";
    }

    private static String read(String resource) {
        try (InputStream in = Objects.requireNonNull(Programs.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
