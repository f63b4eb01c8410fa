package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Tails;
import java.util.Optional;

/** A parameter or outcome with its exact law and the ends of its support. */
public record Quantity(String name, Tails law, double lower, double upper, double mean, double sd) {
    public static Quantity of(String name, Continuous law) {
        return new Quantity(
                name,
                law.tails(),
                law.getSupportLowerBound(),
                law.getSupportUpperBound(),
                law.getMean(),
                law.standardDeviation());
    }

    /** Empty for a marginal that has no closed form. */
    public static Optional<Quantity> of(Marginal marginal) {
        return marginal.law().map(law -> of(marginal.name(), law));
    }

    public Quantity named(String label) {
        return new Quantity(label, law, lower, upper, mean, sd);
    }

    public double median() {
        return law.quantileBelow(0.5);
    }

    public Interval interval(double level) {
        double tail = (1 - level) / 2;
        return new Interval(law.quantileBelow(tail), law.quantileAbove(tail));
    }

    /** Whether its far quantiles lie so far out that, on one linear axis with them, its bulk could not be seen. */
    boolean hasHeavyTails() {
        return !(interval(Scale.SHOWN_MASS).width()
                < 30 * Math.max(interval(0.5).width(), Math.ulp(median())));
    }

    boolean isUShaped() {
        double step = (upper - lower) / 100;
        return mass(lower, lower + step) > mass(lower + step, lower + 2 * step)
                && mass(upper - step, upper) > mass(upper - 2 * step, upper - step);
    }

    /** P(from &lt; X &le; to), from the tail that keeps its digits. */
    double mass(double from, double to) {
        double below = law.below(to);
        return below < 0.5 ? below - law.below(from) : law.above(from) - law.above(to);
    }

    String summary(double level) {
        return "Median " + show(median()) + "; " + Digits.level(level) + " interval " + show(interval(level)) + ".";
    }

    /** A value with the digits that set it apart from this law's others. */
    public String show(double value) {
        return Digits.of(median(), interval(0.5).width(), 3)
                .positive(lower >= 0)
                .show(value);
    }

    public String show(Interval interval) {
        return show(interval.lower()) + " to " + show(interval.upper());
    }
}
