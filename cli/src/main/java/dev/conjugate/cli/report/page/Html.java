package dev.conjugate.cli.report.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;

/** Turns a page into one file. The templates escape all text; only our own assets go in as they are. */
public final class Html {
    private static final String TEMPLATES = "dev.conjugate.cli.report.template";
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";

    /** What every page embeds. */
    public record Assets(String style, String script, String licence) {
        /** Allows this script and style sheet, and no other content or request. */
        public String policy() {
            return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; script-src " + hash(script)
                    + "; style-src " + hash(style);
        }
    }

    private Html() {}

    /** The page, with a footer that lists its {@code origin} by name. */
    public static String render(Page page, Map<String, String> origin) {
        var assets = new Assets(
                resource("report.css"),
                resource(D3 + "dist/d3.min.js") + resource("charts.js"),
                resource(D3 + "LICENSE"));
        var html = new StringOutput();
        TemplateEngine.createPrecompiled(null, ContentType.Html, Html.class.getClassLoader(), TEMPLATES)
                .render("page.jte", Map.of("page", page, "origin", origin, "assets", assets), html);
        return html.toString();
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(name), name)) {
            // Browsers hash a script after they have normalised its line ends.
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
