package dev.conjugate.cli.text;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.SamplerKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small histograms side by side, on one scale, from {@code from} to {@code to}. */
record BarPlot(double from, double to) {
    private static final int WIDTH = 24;
    private static final int HEIGHT = 5;
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";
    private static final String GAP = "   ";

    /** Over nearly all of the law, but not far into a heavy tail; empty if doubles cannot cut that range into bars. */
    static Optional<BarPlot> of(Continuous law) {
        Interval most = law.interval(0.998);
        Interval middle = law.interval(0.5);
        double from = Math.max(most.lower(), middle.lower() - 4 * middle.width());
        double to = Math.min(most.upper(), middle.upper() + 4 * middle.width());
        boolean isResolved =
                Double.isFinite(to - from) && to - from > 16 * WIDTH * Math.ulp(Math.abs(from) + Math.abs(to));
        return isResolved ? Optional.of(new BarPlot(from, to)) : Optional.empty();
    }

    /** @param cdfs the distribution function of each panel, by its title */
    void print(Screen screen, String parameter, Map<String, DoubleUnaryOperator> cdfs) {
        List<double[]> panels = cdfs.values().stream().map(this::masses).toList();
        double tallest = panels.stream().flatMapToDouble(Arrays::stream).max().orElseThrow();
        screen.line();
        screen.put(Screen.Style.BOLD, join(cdfs.keySet().stream().map(title -> title(parameter, title))))
                .line();
        for (int row = HEIGHT - 1; row >= 0; row--) {
            int below = 8 * row;
            screen.put(Screen.Style.CYAN, join(panels.stream().map(masses -> bars(masses, tallest, below))))
                    .line();
        }
        screen.put(Screen.Style.FAINT, join(Collections.nCopies(panels.size(), axis()).stream()))
                .line();
    }

    private double[] masses(DoubleUnaryOperator cdf) {
        double[] below = IntStream.rangeClosed(0, WIDTH)
                .mapToDouble(i -> cdf.applyAsDouble(from + (to - from) * i / WIDTH))
                .toArray();
        return IntStream.range(0, WIDTH)
                .mapToDouble(i -> below[i + 1] - below[i])
                .toArray();
    }

    /** One line of a panel: the part of each bar that rises above so many eighths of a line. */
    private static String bars(double[] masses, double tallest, int below) {
        var line = new StringBuilder();
        for (double mass : masses) {
            int eighths = (int) Math.ceil(8 * HEIGHT * mass / tallest - 0.25);
            line.append(EIGHTHS.charAt(Math.max(0, Math.min(8, eighths - below))));
        }
        return line.toString();
    }

    private static String title(String parameter, String method) {
        String title = Screen.printable(parameter) + ", " + method;
        return Screen.width(title) <= WIDTH || method.equals(SamplerKind.EXACT.label()) ? title : method;
    }

    private String axis() {
        Digits digits = Digits.of(from / 2 + to / 2, to - from, 2);
        String left = digits.show(from);
        String right = digits.show(to);
        return left + " " + "─".repeat(Math.max(0, WIDTH - left.length() - right.length() - 2)) + " " + right;
    }

    private String join(Stream<String> panels) {
        int width = Math.max(WIDTH, axis().length());
        return panels.map(panel -> panel + Screen.padding(panel, width))
                .collect(Collectors.joining(GAP))
                .stripTrailing();
    }
}
