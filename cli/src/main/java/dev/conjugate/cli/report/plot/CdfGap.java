package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.draws.Histogram;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Point;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.cli.report.page.PlotAxis.Ticks;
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
        for (int cell = 0; cell < observed.length - 1; cell++) {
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

    /** There is no band if the number of effective draws is unknown. */
    Figure figure(String title, double effectiveDraws, int curves) {
        List<Layer> layers = new ArrayList<>();
        // The Dvoretzky-Kiefer-Wolfowitz bound, which this many whole curves all keep to 99 times in 100.
        double band = effectiveDraws > 0 ? Math.sqrt(Math.log(2 * curves / OUTSIDE_BAND) / (2 * effectiveDraws)) : 0;
        String caption = "The largest gap is " + Figures.rough(largest());
        if (band > 0) {
            layers.add(new Layer(Style.BAND_BOXES, "99% band").add(0, -band).add(1, band));
            caption += (largest() > band ? ", outside" : ", inside") + " the band of ±" + Figures.rough(band) + " for "
                    + Figures.rough(effectiveDraws) + " effective draws";
        }
        layers.add(new Layer(Style.DRAWS_LINE, "draws − exact", points));
        if (points.isEmpty()
                || points.get(0).x() > 0.01
                || points.get(points.size() - 1).x() < 0.99) {
            caption += ". The curve stops where doubles cannot tell values from a bound";
        }
        double reach = band > 0 || largest() > 0 ? Math.max(1.3 * band, 1.1 * largest()) : 1;
        var x = new PlotAxis("exact cdf", Ticks.ROUND, 0, 1);
        return new Figure(title, x, new PlotAxis("", Ticks.ROUND, -reach, reach), Shape.NORMAL, layers, caption + ".");
    }
}
