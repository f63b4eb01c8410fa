package dev.conjugate.cli.report;

import dev.conjugate.cli.report.page.Html;
import dev.conjugate.cli.report.page.Page;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a page says about how to make it again.
 *
 * @param arguments those of a command that is safe to run again
 * @param note how that command differs from the one that was typed, if it does
 */
public record Provenance(List<String> arguments, Optional<String> note, OptionalLong seed) {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

    public static Provenance of(List<String> arguments) {
        return new Provenance(arguments, Optional.empty(), OptionalLong.empty());
    }

    public static Provenance of(List<String> arguments, long seed) {
        return new Provenance(arguments, Optional.empty(), OptionalLong.of(seed));
    }

    /** The page with this as its footer: one HTML file, to be saved as UTF-8, that makes no request. */
    public String render(Page page, String version) {
        Map<String, String> origin = new LinkedHashMap<>();
        origin.put(
                "Command",
                arguments.stream().map(Provenance::quote).collect(Collectors.joining(" ", "conjugate ", "")));
        note.ifPresent(text -> origin.put("Note", text));
        origin.put("Seed", seed.isPresent() ? Long.toString(seed.getAsLong()) : "none needed");
        origin.put("Version", version);
        return Html.render(page, origin);
    }

    /** The word as a shell would need it. */
    private static String quote(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
