package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Axis;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Plot;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The densities of a few laws on one axis. */
public final class OverlayPlot {
    private static final List<Layer.Ink> INKS =
            List.of(Layer.Ink.EXACT, Layer.Ink.PRIOR, Layer.Ink.LIKELIHOOD, Layer.Ink.DRAWS);

    private OverlayPlot() {}

    /** Empty for more laws than there are kinds of line to tell them apart. */
    public static Optional<Figure> of(String axisName, List<Quantity> laws) {
        if (laws.size() > INKS.size()) {
            return Optional.empty();
        }
        Scale scale = Scale.shared(axisName, laws, Scale.SHOWN_MASS);
        List<Curve> curves = laws.stream().map(law -> Curve.density(law, scale)).toList();
        List<Layer> layers = IntStream.range(0, laws.size())
                .mapToObj(i -> curves.get(i).line(INKS.get(i), laws.get(i).name()))
                .toList();
        double top =
                1.08 * curves.stream().mapToDouble(Curve::usefulHeight).max().orElseThrow();
        return Optional.of(new Figure(
                "Posterior densities",
                new Plot(scale.axis(), Axis.bare(top), Plot.Shape.NORMAL, layers),
                "The more the curves overlap, the less certain the order is."));
    }
}
