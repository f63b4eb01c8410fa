package dev.conjugate.cli.report.page;

import java.util.ArrayList;
import java.util.List;

/**
 * One series of a plot, to which points are added. A point with a NaN coordinate is a gap.
 *
 * @param label its name in the legend; empty to leave it out
 */
public record Layer(Style style, String label, List<Point> points) {
    public record Point(double x, double y) {}

    /**
     * A role, to which the style sheet gives a colour and a dash or width, and then a mark. Boxes take each two points
     * as opposite corners, and segments as ends. Specks are small dots. An area is filled down to zero, a region is a closed outline, and a
     * text is the label, written at each point.
     */
    public enum Style {
        EXACT_LINE,
        PRIOR_LINE,
        LIKELIHOOD_LINE,
        DRAWS_LINE,
        TRACE_LINE,
        EXACT_BOXES,
        SHADE_BOXES,
        DRAWS_BOXES,
        BAND_BOXES,
        EXACT_SEGMENTS,
        THICK_SEGMENTS,
        PRIOR_SEGMENTS,
        SHADE_AREA,
        SHADE_REGION,
        EXACT_DOTS,
        LIKELIHOOD_DOTS,
        DRAWS_SPECKS,
        EXACT_TEXT
    }

    public Layer(Style style, String label) {
        this(style, label, new ArrayList<>());
    }

    /** The greatest y that is a finite number, or zero if that is greater. */
    public double highest() {
        return points.stream().mapToDouble(Point::y).filter(Double::isFinite).reduce(0, Math::max);
    }

    public Layer add(double x, double y) {
        points.add(new Point(x, y));
        return this;
    }
}
