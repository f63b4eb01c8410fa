package dev.conjugate.cli.report.page;

import java.util.ArrayList;
import java.util.List;

/**
 * One series of a plot, to which points are added. A point with a NaN coordinate is a gap.
 *
 * @param label its name in the legend; empty to leave it out
 */
public record Layer(Mark mark, Ink ink, String label, List<Point> points) {
    public record Point(double x, double y) {}

    public enum Mark {
        LINE,
        /** Filled down to zero. */
        AREA,
        /** A closed outline. */
        REGION,
        /** Each two points are opposite corners of a rectangle. */
        BOXES,
        /** Each two points are the ends of a stroke. */
        SEGMENTS,
        DOTS,
        /** The label, written at each point and not in the legend. */
        TEXT
    }

    /** A role, to which the style sheet gives a colour and also a dash or width of its own. */
    public enum Ink {
        EXACT,
        PRIOR,
        LIKELIHOOD,
        DRAWS,
        SHADE,
        BAND,
        TRACE,
        THICK
    }

    public static Layer of(Mark mark, Ink ink, String label) {
        return new Layer(mark, ink, label, new ArrayList<>());
    }

    public Layer add(double x, double y) {
        points.add(new Point(x, y));
        return this;
    }
}
