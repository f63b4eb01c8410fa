package dev.conjugate.cli.report.page;

import java.util.List;

/** An axis in plot coordinates, which are always linear. The browser chooses as many ticks as fit. */
public record PlotAxis(String title, Ticks ticks, double from, double to, List<String> names) {
    public enum Ticks {
        ROUND,
        WHOLE,
        /** A coordinate is the logarithm of its label, to base ten. */
        DECADES,
        /** The names, at 0, 1, 2 and so on. */
        NAMES
    }

    public PlotAxis(String title, Ticks ticks, double from, double to) {
        this(title, ticks, from, to, List.of());
    }

    public static PlotAxis named(String title, List<String> names) {
        return new PlotAxis(title, Ticks.NAMES, -0.5, names.size() - 0.5, names);
    }

    /** An axis from zero whose unit does not matter. */
    public static PlotAxis bare(double to) {
        return new PlotAxis("", Ticks.NAMES, 0, to);
    }
}
