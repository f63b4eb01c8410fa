package dev.conjugate.cli.render;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.description.Part;
import dev.conjugate.validation.catalogue.SamplerKind;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws small histograms side by side, on one scale. */
record BarPlot(Part.Bars bars) {
    private static final int WIDTH = Part.Bars.COUNT;
    private static final int HEIGHT = 5;
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";

    void print(Screen screen) {
        Collection<double[]> panels = bars.masses().values();
        double tallest = panels.stream().flatMapToDouble(Arrays::stream).max().orElseThrow();
        screen.put(Screen.Style.BOLD, join(bars.masses().keySet().stream().map(this::title)))
                .line();
        for (int row = HEIGHT - 1; row >= 0; row--) {
            int below = 8 * row;
            screen.put(Screen.Style.CYAN, join(panels.stream().map(masses -> slice(masses, tallest, below))))
                    .line();
        }
        screen.put(Screen.Style.FAINT, join(Collections.nCopies(panels.size(), axis()).stream()))
                .line();
    }

    /** One line of a panel: the part of each bar that rises above so many eighths of a line. */
    private static String slice(double[] masses, double tallest, int below) {
        var line = new StringBuilder();
        for (double mass : masses) {
            int eighths = (int) Math.ceil(8 * HEIGHT * mass / tallest - 0.25);
            line.append(EIGHTHS.charAt(Math.max(0, Math.min(8, eighths - below))));
        }
        return line.toString();
    }

    private String title(String method) {
        String title = bars.parameter() + ", " + method;
        return Screen.width(title) <= WIDTH || method.equals(SamplerKind.EXACT.label()) ? title : method;
    }

    private String axis() {
        double from = bars.range().lower();
        double to = bars.range().upper();
        Digits digits = Digits.of(from / 2 + to / 2, to - from, 2);
        String left = digits.show(from);
        String right = digits.show(to);
        return left + " " + "─".repeat(Math.max(0, WIDTH - left.length() - right.length() - 2)) + " " + right;
    }

    private String join(Stream<String> panels) {
        int width = Math.max(WIDTH, axis().length());
        return panels.map(panel -> panel + Screen.padding(panel, width))
                .collect(Collectors.joining(Screen.GAP))
                .stripTrailing();
    }
}
