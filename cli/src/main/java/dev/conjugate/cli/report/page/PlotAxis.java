package dev.conjugate.cli.report.page;

import java.util.Map;
import java.util.Optional;

/**
 * An axis in plot coordinates, which are always linear.
 *
 * @param ticks labels by position; empty to have the browser choose round numbers
 */
public record PlotAxis(String title, double from, double to, Optional<Map<Double, String>> ticks) {
    public static PlotAxis numeric(String title, double from, double to) {
        return new PlotAxis(title, from, to, Optional.empty());
    }

    public static PlotAxis labelled(String title, double from, double to, Map<Double, String> ticks) {
        return new PlotAxis(title, from, to, Optional.of(ticks));
    }

    /** An axis from zero whose unit does not matter. */
    public static PlotAxis bare(double to) {
        return labelled("", 0, to, Map.of());
    }
}
