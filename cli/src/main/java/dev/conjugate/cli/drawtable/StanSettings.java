package dev.conjugate.cli.drawtable;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the comments above Stan's table say about its rows. CmdStan and RStan name the settings differently. */
final class StanSettings {
    private static final Pattern SETTING = Pattern.compile("(\\w{1,40}) ?= ?(\\w+)");
    private static final Set<String> OPTIMISERS = Set.of("lbfgs", "bfgs", "newton");

    private static final String FIT = "fitted_params = ";

    private final Map<String, String> settings = new HashMap<>();
    private String fit = "";

    /** Takes the text of a comment. */
    void learn(String comment) {
        fit = comment.startsWith(FIT) ? comment.substring(FIT.length()) : fit;
        Matcher setting = SETTING.matcher(comment);
        if (setting.lookingAt() && settings.size() < 1000) {
            settings.putIfAbsent(setting.group(1), setting.group(2).toLowerCase(Locale.ROOT));
        }
    }

    boolean areStans() {
        return settings.containsKey("stan_version_major");
    }

    /** As CmdStan calls it. RStan does not state it. */
    String method() {
        String implied = OPTIMISERS.contains(text("algorithm"))
                ? "optimize"
                : settings.containsKey("output_samples") ? "variational" : "sample";
        return settings.getOrDefault("method", implied);
    }

    /** The name, without its directory, of the file from whose rows quantities were generated; empty if there is none. */
    String fit() {
        return fit.replaceFirst(".*[/\\\\]", "");
    }

    /** Whether a comment on the elapsed time must end the run. Generated quantities promise no number of rows. */
    boolean promisesEnd() {
        return method().equals("generate_quantities")
                && 1000 * number("stan_version_major") + number("stan_version_minor") >= 2039;
    }

    /** 0 if the settings do not say. */
    long promisedDraws() {
        return switch (method()) {
            case "sample" ->
                thinned(
                        settings.containsKey("num_samples")
                                ? number("num_samples")
                                : number("iter") - number("warmup"));
            case "variational" -> number("output_samples");
            case "laplace" -> number("draws");
            case "pathfinder" ->
                number("num_paths") == 1 || isOff("psis_resample") || isOff("calculate_lp")
                        ? number("num_draws") * number("num_paths")
                        : number("num_psis_draws");
            default -> 0;
        };
    }

    /** The rows that the warm-up takes if it is saved. */
    long warmUp() {
        boolean isFixed =
                text("algorithm").equals("fixed_param") || text("sampler_t").equals("fixed_param");
        return isFixed ? 0 : thinned(number(settings.containsKey("num_warmup") ? "num_warmup" : "warmup"));
    }

    boolean savesWarmUp() {
        return settings.containsKey("save_warmup") && !isOff("save_warmup");
    }

    boolean isThinned() {
        return number("thin") > 1;
    }

    /** Stan keeps the first iteration and every thin-th after it. */
    private long thinned(long iterations) {
        long thin = Math.max(1, number("thin"));
        return (Math.max(0, iterations) + thin - 1) / thin;
    }

    private boolean isOff(String key) {
        return text(key).equals("0") || text(key).equals("false");
    }

    private long number(String key) {
        return text(key).matches("\\d{1,9}") ? Long.parseLong(text(key)) : 0;
    }

    private String text(String key) {
        return settings.getOrDefault(key, "");
    }
}
