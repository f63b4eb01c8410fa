package dev.conjugate.cli.report.page;

import java.util.Map;
import java.util.Optional;

/**
 * An axis in plot coordinates, which are always linear.
 *
 * @param ticks labels by position; empty to have the browser choose round numbers
 */
public record Axis(String title, double from, double to, Optional<Map<Double, String>> ticks) {
    public static Axis numeric(String title, double from, double to) {
        return new Axis(title, from, to, Optional.empty());
    }

    public static Axis labelled(String title, double from, double to, Map<Double, String> ticks) {
        return new Axis(title, from, to, Optional.of(ticks));
    }

    public Axis untitled() {
        return new Axis("", from, to, ticks);
    }

    /** An axis from zero whose unit does not matter. */
    public static Axis bare(double to) {
        return labelled("", 0, to, Map.of());
    }
}
