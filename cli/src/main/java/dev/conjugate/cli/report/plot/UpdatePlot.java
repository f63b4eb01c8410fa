package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Prior, scaled likelihood and posterior of one parameter. */
public final class UpdatePlot {
    // How far the axis may leave the posterior to show the other curves, in widths of the posterior.
    private static final double STRETCH = 0.6;

    private UpdatePlot() {}

    /**
     * The likelihood is the marginal posterior over the marginal prior. An improper prior of several parameters has no
     * marginals, and then the posterior stands alone.
     */
    public static Figure of(Update update, int index, double level) {
        Belief prior = update.prior();
        List<Marginal> posteriors = update.marginals();
        Continuous law = posteriors.get(index).law().orElseThrow();
        Quantity posterior = Quantity.of(posteriors.get(index).name(), law);
        Optional<Continuous> proper = update.priorOf(index);
        Optional<DoubleUnaryOperator> logPrior = proper.<DoubleUnaryOperator>map(density -> density::logDensity)
                .or(() -> posteriors.size() == 1
                        ? Optional.of(logDensity(prior.model().referencePrior().density()))
                        : Optional.empty());
        Optional<DoubleUnaryOperator> logLikelihood = logPrior.filter(unused -> !proper.equals(Optional.of(law)))
                .map(before -> x -> law.logDensity(x) - before.applyAsDouble(x));
        Optional<Quantity> before = proper.map(density -> Quantity.of(posterior.name(), density));

        Scale scale = stretched(posterior, before, logLikelihood);
        Curve curve = Curve.density(posterior, scale);
        double height = curve.usefulHeight();
        var caption = new StringBuilder(posterior.summary(level));
        List<Layer> layers = new ArrayList<>();
        double top = 1.08 * height;
        if (before.isPresent()) {
            Curve priorCurve = Curve.density(before.get(), scale);
            layers.add(priorCurve.line(Style.PRIOR_LINE, "prior"));
            top = Math.max(top, Math.min(2 * height, 1.08 * priorCurve.usefulHeight()));
            caption.append(
                    priorCurve.peak() < height / 50 ? " The prior is too low here to stand out from the axis." : "");
        } else if (logPrior.isPresent()) {
            DoubleUnaryOperator alongAxis = x -> logPrior.get().applyAsDouble(x) + (scale.isLog() ? Math.log(x) : 0);
            layers.add(Curve.scaled(alongAxis, scale, height / 3).line(Style.PRIOR_LINE, "prior (improper, scaled)"));
        }
        layers.add(curve.line(Style.EXACT_LINE, "posterior"));
        logLikelihood.map(log -> Curve.scaled(log, scale, height)).ifPresent(likelihood -> {
            layers.add(likelihood.line(Style.LIKELIHOOD_LINE, "scaled likelihood"));
            caption.append(likelihood.peaksAtOneEnd() ? " The likelihood peaks at or beyond an end of the axis." : "");
        });
        layers.add(curve.shade(posterior, level));
        Shape shape = posteriors.size() <= 2 ? Shape.TALL : Shape.NORMAL;
        return curve.figure(posterior.name(), posterior, top, shape, layers, caption.toString());
    }

    private static Scale stretched(
            Quantity posterior, Optional<Quantity> prior, Optional<DoubleUnaryOperator> logLikelihood) {
        Scale own = Scale.of(posterior);
        double lowest = prior.map(Quantity::lower).orElse(posterior.lower());
        Scale widest = own.towards(Math.min(posterior.lower(), lowest), posterior.upper(), STRETCH);
        return Stream.concat(
                        prior.map(law -> law.interval(0.98)).stream(),
                        logLikelihood.map(log -> Curve.scaled(log, widest, 1).extent()).stream())
                .map(range -> own.towards(range.lower(), range.upper(), STRETCH))
                .reduce(own, (a, b) -> a.between(Math.min(a.from(), b.from()), Math.max(a.to(), b.to())));
    }

    private static DoubleUnaryOperator logDensity(Target target) {
        Support support = target.support();
        var points = new Points(support);
        points.resize(1);
        return x -> {
            if (!support.contains(new double[] {x})) {
                return Double.NEGATIVE_INFINITY;
            }
            points.value(0)[0] = x;
            support.toCoordinates(points);
            support.toValues(points, new double[1]);
            double[] log = new double[1];
            target.addLogDensity(points, log);
            return log[0];
        };
    }
}
