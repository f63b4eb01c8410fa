package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Table;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the comments in Stan's output say about its rows.
 *
 * @param rowsBeforeDraws saved warm-up iterations, or the variational method's row of means
 * @param promisedDraws 0 if the file does not say
 */
record StanRun(long rowsBeforeDraws, long promisedDraws) {
    private static final Pattern SETTING = Pattern.compile("(\\w+)\\s*=\\s*(\\w+)");

    /**
     * Reads the settings above the header, and where they leave room for warm-up rows, the rows up to the comment that
     * ends them.
     */
    static StanRun of(Table table) {
        Map<String, String> settings = new HashMap<>();
        for (String line : table.linesAbove()) {
            Matcher setting = SETTING.matcher(line);
            if (setting.lookingAt()) {
                settings.putIfAbsent(setting.group(1), setting.group(2));
            }
        }
        if (!settings.containsKey("stan_version_major") && table.header().find("lp__") == Header.ABSENT) {
            return new StanRun(0, 0);
        }
        if ("variational".equals(settings.get("method"))) {
            return new StanRun(1, number(settings, "output_samples"));
        }
        long draws = thinned(settings, "num_samples");
        String saveWarmUp = settings.getOrDefault("save_warmup", "");
        if (saveWarmUp.equals("0") || saveWarmUp.equals("false")) {
            return new StanRun(0, draws);
        }
        AtomicBoolean warmUpHasEnded = new AtomicBoolean();
        table.onComment(text -> warmUpHasEnded.compareAndSet(false, text.startsWith("Adaptation terminated")));
        long rows = 0;
        while (table.next() && !warmUpHasEnded.get()) {
            rows++;
        }
        if (warmUpHasEnded.get()) {
            return new StanRun(rows, draws);
        }
        // The comment is not written when adaptation is off. The fixed-parameter sampler has no warm-up at all.
        boolean hasWarmUp = !saveWarmUp.isEmpty() && !"fixed_param".equals(settings.get("algorithm"));
        String key = settings.containsKey("num_warmup") ? "num_warmup" : "warmup";
        return new StanRun(hasWarmUp ? thinned(settings, key) : 0, draws);
    }

    /** Stan keeps the first iteration and every thin-th after it. */
    private static long thinned(Map<String, String> settings, String key) {
        long thin = Math.max(1, number(settings, "thin"));
        return (number(settings, key) + thin - 1) / thin;
    }

    private static long number(Map<String, String> settings, String key) {
        String value = settings.getOrDefault(key, "");
        return value.matches("\\d{1,18}") ? Long.parseLong(value) : 0;
    }
}
