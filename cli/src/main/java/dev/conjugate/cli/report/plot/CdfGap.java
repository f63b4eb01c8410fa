package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.draws.Histogram;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Ink;
import dev.conjugate.cli.report.page.Layer.Mark;
import dev.conjugate.cli.report.page.Layer.Point;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.problem.Parameter;
import java.util.ArrayList;
import java.util.List;

/** The draws' cdf less the exact one, against the exact one. */
public record CdfGap(List<Point> points) {
    private static final double OUTSIDE_BAND = 0.01;

    public static CdfGap of(Quantity exact, Histogram histogram) {
        double[] observed = histogram.cumulative();
        List<Point> points = new ArrayList<>();
        for (int cell = 0; cell < Histogram.CELLS - 1; cell++) {
            double edge = histogram.edges().top(cell);
            // Right draws pile up on a bound that doubles cannot resolve, and round to the nearest double elsewhere.
            if (edge > Parameter.nearLower(exact.lower()) && edge < Parameter.nearUpper(exact.upper())) {
                double expected = (exact.law().below(edge) + exact.law().below(Math.nextUp(edge))) / 2;
                points.add(new Point(expected, observed[cell] - expected));
            }
        }
        return new CdfGap(points);
    }

    public double largest() {
        return points.stream()
                .mapToDouble(point -> Math.abs(point.y()))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    /** The Dvoretzky-Kiefer-Wolfowitz bound, which this many whole curves all keep to 99 times in 100. */
    private static double band(double effectiveDraws, int curves) {
        return Math.sqrt(Math.log(2 * curves / OUTSIDE_BAND) / (2 * effectiveDraws));
    }

    /** There is no band if the number of effective draws is unknown. */
    Figure figure(String title, double effectiveDraws, int curves) {
        List<Layer> layers = new ArrayList<>();
        double band = effectiveDraws > 0 ? band(effectiveDraws, curves) : 0;
        String caption = "The largest gap is " + Figures.rough(largest());
        if (band > 0) {
            layers.add(Layer.of(Mark.BOXES, Ink.BAND, "99% band").add(0, -band).add(1, band));
            caption += (largest() > band ? ", outside" : ", inside") + " the band of ±" + Figures.rough(band) + " for "
                    + Figures.rough(effectiveDraws) + " effective draws";
        }
        layers.add(new Layer(Mark.LINE, Ink.DRAWS, "draws − exact", points));
        double reach = Math.max(1.3 * band, 1.1 * largest());
        PlotAxis y = reach > 0 ? PlotAxis.numeric("", -reach, reach) : PlotAxis.numeric("", -1, 1);
        return new Figure(
                title,
                new Plot(PlotAxis.numeric("exact cdf", 0, 1), y, Plot.Shape.NORMAL, layers),
                caption + (isCutShort() ? ". The curve stops where doubles cannot tell values from a bound." : "."));
    }

    private boolean isCutShort() {
        return points.isEmpty()
                || points.get(0).x() > 0.01
                || points.get(points.size() - 1).x() < 0.99;
    }
}
