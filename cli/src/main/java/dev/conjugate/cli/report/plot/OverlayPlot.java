package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The densities of a few laws on one axis. */
public final class OverlayPlot {
    private static final List<Style> LINES =
            List.of(Style.EXACT_LINE, Style.PRIOR_LINE, Style.LIKELIHOOD_LINE, Style.DRAWS_LINE);

    private OverlayPlot() {}

    /** Empty for more laws than there are kinds of line to tell them apart. */
    public static Optional<Figure> of(String axisName, List<Quantity> laws) {
        if (laws.size() > LINES.size()) {
            return Optional.empty();
        }
        boolean isLog = laws.stream().map(Scale::of).anyMatch(Scale::isLog);
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Quantity law : laws) {
            Scale own = Scale.of(law);
            low = Math.min(low, isLog ? law.interval(Scale.SHOWN_MASS).lower() : own.value(own.from()));
            high = Math.max(high, own.value(own.to()));
        }
        Scale scale = isLog ? Scale.logarithmic(axisName, low, high) : Scale.linear(axisName, low, high);
        List<Curve> curves = laws.stream().map(law -> Curve.density(law, scale)).toList();
        double top =
                1.08 * curves.stream().mapToDouble(Curve::usefulHeight).max().orElseThrow();
        List<Layer> layers = new ArrayList<>();
        var caption = new StringBuilder(
                "The more the curves overlap, the less certain the order is." + Curve.noteOnScale(scale));
        for (int i = 0; i < laws.size(); i++) {
            layers.add(curves.get(i).line(LINES.get(i), laws.get(i).name()));
            String caveats = curves.get(i).caveats(laws.get(i), top);
            caption.append(caveats.isEmpty() ? "" : " For " + laws.get(i).name() + ":" + caveats);
        }
        PlotAxis y = PlotAxis.bare(top);
        return Optional.of(
                new Figure("Posterior densities", scale.axis(), y, Shape.NORMAL, layers, caption.toString()));
    }
}
