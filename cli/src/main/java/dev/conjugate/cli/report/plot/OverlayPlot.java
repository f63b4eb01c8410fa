package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Ink;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.cli.report.page.PlotAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The densities of a few laws on one axis. */
public final class OverlayPlot {
    private static final List<Ink> INKS = List.of(Ink.EXACT, Ink.PRIOR, Ink.LIKELIHOOD, Ink.DRAWS);

    private OverlayPlot() {}

    /** Empty for more laws than there are kinds of line to tell them apart. */
    public static Optional<Figure> of(String axisName, List<Quantity> laws) {
        if (laws.size() > INKS.size()) {
            return Optional.empty();
        }
        List<Scale> own = laws.stream().map(Scale::of).toList();
        boolean isLog = own.stream().anyMatch(Scale::isLog);
        double low = isLog
                ? laws.stream()
                        .mapToDouble(law -> law.interval(Scale.SHOWN_MASS).lower())
                        .min()
                        .orElseThrow()
                : own.stream().mapToDouble(one -> one.value(one.from())).min().orElseThrow();
        double high = own.stream().mapToDouble(one -> one.value(one.to())).max().orElseThrow();
        Scale scale = isLog ? Scale.logarithmic(axisName, low, high) : Scale.linear(axisName, low, high);
        List<Curve> curves = laws.stream().map(law -> Curve.density(law, scale)).toList();
        double top =
                1.08 * curves.stream().mapToDouble(Curve::usefulHeight).max().orElseThrow();
        List<Layer> layers = new ArrayList<>();
        var caption = new StringBuilder(
                "The more the curves overlap, the less certain the order is." + Curve.noteOnScale(scale));
        for (int i = 0; i < laws.size(); i++) {
            layers.add(curves.get(i).line(INKS.get(i), laws.get(i).name()));
            String caveats = curves.get(i).caveats(laws.get(i), top);
            caption.append(caveats.isEmpty() ? "" : " For " + laws.get(i).name() + ":" + caveats);
        }
        var plot = new Plot(scale.axis(), PlotAxis.bare(top), Plot.Shape.NORMAL, layers);
        return Optional.of(new Figure("Posterior densities", plot, caption.toString()));
    }
}
