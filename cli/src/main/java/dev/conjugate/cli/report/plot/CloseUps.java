package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import java.util.List;

/** The modes of a law that are too narrow to be seen on the axis that holds them all, each on an axis of its own. */
public final class CloseUps {
    /** The middle half of a mode needs this share of an axis to show its shape. */
    private static final double LEAST_SHARE = 0.02;

    private CloseUps() {}

    /** None for a law of one mode. */
    public static List<Figure> of(Quantity law) {
        Scale whole = Scale.of(law);
        return Hills.inner(law)
                .filter(hill -> whole.share(hill.interval(0.5)) < LEAST_SHARE)
                .map(hill -> of(law, hill))
                .toList();
    }

    private static Figure of(Quantity law, Quantity hill) {
        Scale scale = Scale.ofHill(hill);
        Curve curve = Curve.density(law, scale);
        String title = law.name() + " near " + hill.show(hill.median());
        List<Layer> layers = List.of(curve.line(Style.EXACT_LINE, "posterior"));
        return curve.figure(
                title, law, 1.08 * curve.usefulHeight(), Shape.NORMAL, layers, "One mode of the posterior, enlarged.");
    }
}
