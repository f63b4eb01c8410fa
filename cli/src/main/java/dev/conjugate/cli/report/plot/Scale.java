package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.cli.report.page.PlotAxis.Ticks;
import dev.conjugate.core.distribution.Interval;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * The stretch of a quantity that a plot shows, and the map from its values to plot coordinates.
 *
 * @param origin subtracted on a linear scale, so that the labels of a narrow range far from zero still differ
 * @param from the least coordinate shown
 */
record Scale(String name, boolean isLog, double origin, double from, double to) {
    /** Logarithmic scales end here and at its reciprocal, a little inside the range of doubles. */
    static final double LARGEST = 1e300;

    static final double SHOWN_MASS = 0.998;

    private static final double PEAK_WIDTHS = 5;
    private static final double CENTRAL_MASS = 0.02;
    private static final double LEAST_MASS_ON_LINEAR = 0.95;
    private static final double FAR_FROM_ZERO = 1e7;

    Scale {
        // The length of a linear scale must be a double too.
        double limit = isLog ? Math.log10(LARGEST) : Double.MAX_VALUE / 4;
        from = Math.max(-limit, from);
        to = Math.min(limit, to);
    }

    /**
     * The scale for a density. It is linear, since bending an axis can add peaks or remove them, and long tails are cut
     * off. Only a positive quantity that would lose much by that gets a log scale, on which its law has one peak too.
     * A law of several modes gets a scale that reaches them all.
     */
    static Scale of(Quantity law) {

        List<Quantity> hills = Double.isFinite(law.upper()) ? List.of() : Hills.of(law);
        if (hills.isEmpty()) {
            return ofOnePeak(law);
        }
        Scale first = ofHill(hills.get(0));
        Scale last = ofHill(hills.get(hills.size() - 1));
        Interval all = law.interval(SHOWN_MASS);
        double low = Math.max(all.lower(), first.value(first.from));
        double high = Math.min(all.upper(), last.value(last.to));
        // The margin keeps a narrow mode off the frame.
        Scale reaching = first.isLog || last.isLog ? logarithmic(law.name(), low, high) : within(law, low, high);
        return reaching.towards(law.lower(), law.upper(), 0.04);
    }

    /** A hill lacks the outer tails of its mode, so there is room for those. */
    static Scale ofHill(Quantity hill) {
        return ofOnePeak(hill).towards(hill.lower(), hill.upper(), 0.25);
    }

    private static Scale ofOnePeak(Quantity law) {
        Interval all = law.interval(SHOWN_MASS);
        if (Double.isFinite(law.upper())) {
            return law.isUShaped()
                    ? linear(law.name(), law.lower(), law.upper())
                    : within(law, all.lower(), all.upper());
        }
        // The peak's width is the reciprocal of the density at the median.
        double median = finite(law.median());
        double reach = PEAK_WIDTHS * Math.max(law.interval(CENTRAL_MASS).width() / CENTRAL_MASS, Math.ulp(median));
        double low = Math.max(all.lower(), median - reach);
        double high = Math.min(all.upper(), median + reach);
        boolean losesMuch = !(law.mass(low, high) >= LEAST_MASS_ON_LINEAR) || (law.hasHeavyTails() && high > LARGEST);
        if (law.lower() >= 0 && losesMuch && !(all.upper() < 100 * all.lower())) {
            // The density of a logarithm can end in a cliff, which needs some room to be seen.
            return logarithmic(law.name(), all.lower(), all.upper()).towards(law.lower(), law.upper(), 0.04);
        }
        return within(law, low, high);
    }

    /** A linear scale that reaches to an end of the support if that is near, or if the range has rounded to it. */
    static Scale within(Quantity law, double low, double high) {
        boolean isOnABound = Double.isFinite(law.upper()) && (high <= law.lower() || low >= law.upper());
        double near = isOnABound ? Double.POSITIVE_INFINITY : 0.2 * (high - low);
        return linear(
                law.name(),
                low - law.lower() < near ? law.lower() : low,
                law.upper() - high < near ? law.upper() : high);
    }

    /** At least one decade long. */
    static Scale logarithmic(String name, double low, double high) {
        double to = Math.log10(Math.max(10 / LARGEST, Math.min(LARGEST, high)));
        return new Scale(name, true, 0, Math.min(Math.log10(low), to - 1), to);
    }

    /** Long enough for each cell of a curve to hold four doubles. */
    static Scale linear(String name, double lowest, double highest) {
        double low = finite(lowest);
        double high = finite(highest);
        double size = Math.max(Math.abs(low), Math.abs(high));
        double slack = Math.max(0, Math.max(4 * Curve.CELLS * Math.ulp(size), 1 / LARGEST) - (high - low)) / 2;
        double width = high - low + 2 * slack;
        boolean isFar = size > FAR_FROM_ZERO * width || (size > Double.MAX_VALUE / 4 && size > width);
        double origin = isFar ? round(low / 2 + high / 2, width) : 0;
        return new Scale(name, false, origin, low - origin - slack, high - origin + slack);
    }

    /** The coordinate of a value, which may lie off the scale or be infinite. */
    double at(double value) {
        return isLog ? Math.log10(Math.max(value, 0)) : value - origin;
    }

    double value(double coordinate) {
        return isLog ? Math.pow(10, coordinate) : finite(origin + coordinate);
    }

    boolean shows(double value) {
        return at(value) >= from && at(value) <= to;
    }

    boolean shows(Interval interval) {
        return shows(interval.lower()) && shows(interval.upper());
    }

    /** The share of the scale's length that an interval takes. */
    double share(Interval interval) {
        return (at(interval.upper()) - at(interval.lower())) / (to - from);
    }

    /** The coordinate at a fraction of the way along. */
    double along(double fraction) {
        return from + fraction * (to - from);
    }

    Scale between(double newFrom, double newTo) {
        return new Scale(name, isLog, origin, newFrom, newTo);
    }

    /** This scale stretched towards a range of values, on each side by at most {@code most} times its width. */
    Scale towards(double low, double high, double most) {
        double newFrom = at(low) < from ? Math.max(at(low), along(-most)) : from;
        double newTo = at(high) > to ? Math.min(at(high), along(1 + most)) : to;
        return between(newFrom, newTo);
    }

    Scale padded() {
        return between(along(-0.04), along(1.04));
    }

    PlotAxis axis() {
        String shift = origin == 0 ? "" : (origin > 0 ? " − " : " + ") + Digits.shortest(Math.abs(origin));
        return new PlotAxis(name + (isLog ? " (log scale)" : shift), isLog ? Ticks.DECADES : Ticks.ROUND, from, to);
    }

    /** Rounds to the first power of ten above {@code step}. */
    private static double round(double value, double step) {
        return finite(BigDecimal.valueOf(value)
                .setScale(-1 - (int) Math.floor(Math.log10(step)), RoundingMode.HALF_EVEN)
                .doubleValue());
    }

    private static double finite(double value) {
        return Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, value));
    }
}
