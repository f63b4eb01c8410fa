package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Axis;
import dev.conjugate.core.distribution.Interval;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The stretch of a quantity that a plot shows, and the map from its values to plot coordinates.
 *
 * @param origin subtracted first, so that the labels of a narrow range far from zero still differ
 * @param unit where a signed logarithm turns from linear to logarithmic
 * @param from the least coordinate shown
 */
record Scale(String name, Kind kind, double origin, double unit, double from, double to) {
    enum Kind {
        LINEAR,
        LOG,
        SIGNED_LOG
    }

    /** Scales end here and at its reciprocal, a little inside the range of doubles. */
    static final double LARGEST = 1e300;

    static final double SHOWN_MASS = 0.998;
    private static final double CENTRAL_MASS = 0.002;
    // A range this many times as wide as its core would leave a linear plot nearly empty.
    private static final double HEAVY = 30;
    private static final double FAR_FROM_ZERO = 2000;
    private static final int MOST_DECADE_TICKS = 7;

    static Scale of(Quantity quantity) {
        return choose(
                quantity, quantity.interval(SHOWN_MASS), quantity.interval(0.5).width(), quantity.median());
    }

    /** One scale for the intervals of several laws that have the same support. */
    static Scale shared(String name, List<Quantity> laws, double level) {
        List<Interval> intervals = laws.stream().map(law -> law.interval(level)).toList();
        var range = new Interval(
                intervals.stream().mapToDouble(Interval::lower).min().orElseThrow(),
                intervals.stream().mapToDouble(Interval::upper).max().orElseThrow());
        double[] medians = laws.stream().mapToDouble(Quantity::median).sorted().toArray();
        double[] widths = laws.stream()
                .mapToDouble(law -> law.interval(0.5).width())
                .sorted()
                .toArray();
        int n = laws.size();
        double core = Math.max(widths[(n - 1) / 2], medians[3 * n / 4] - medians[n / 4]);
        return choose(laws.get(0).named(name), range, core, medians[n / 2]);
    }

    /** A scale for a range within the quantity's support, whose bulk is {@code core} wide and lies at {@code centre}. */
    static Scale choose(Quantity quantity, Interval range, double core, double centre) {
        double low = finite(range.lower());
        double high = finite(range.upper());
        // A core that has rounded to nothing is no sign of heavy tails.
        boolean heavy = !(high - low <= HEAVY * Math.max(core, Math.ulp(finite(centre)))) || high == LARGEST;
        boolean crowdsUpperBound = centre > quantity.upper() / 2;
        // Where all of the range has rounded to an end of the support, the whole support is shown.
        if (low == high && quantity.lower() >= 0 && (high == 0 || low == LARGEST || low == quantity.upper())) {
            return Double.isFinite(quantity.upper())
                    ? linear(quantity.name(), quantity.lower(), quantity.upper())
                    : logarithmic(quantity.name(), quantity.lower(), LARGEST);
        }
        if (heavy && quantity.lower() >= 0 && high > 100 * low && !crowdsUpperBound) {
            // The density of a logarithm falls off a cliff near the top, which needs some room to be seen.
            return logarithmic(quantity.name(), low, high).towards(quantity.lower(), quantity.upper(), 0.04);
        }
        if (heavy && Double.isInfinite(quantity.lower())) {
            // The scale of a Cauchy law with the same central density: the peak is then neither a spike nor split.
            double peakWidth = quantity.interval(CENTRAL_MASS).width() / (Math.PI * CENTRAL_MASS);
            double unit = Math.max(64 * Math.ulp(centre) + 1 / LARGEST, Math.min(core / 2, peakWidth));
            double origin = Math.abs(centre) < 3 * unit ? 0 : round(centre, unit);
            return new Scale(quantity.name(), Kind.SIGNED_LOG, origin, unit, 0, 0).showing(low, high);
        }
        double near = 0.2 * (high - low);

        return linear(
                quantity.name(),
                low - quantity.lower() < near ? quantity.lower() : low,
                quantity.upper() - high < near ? quantity.upper() : high);
    }

    static Scale logarithmic(String name, double low, double high) {
        var scale = new Scale(name, Kind.LOG, 0, 1, 0, 0).showing(low, high);
        return scale.between(Math.min(scale.from, scale.to - 1), scale.to);
    }

    static Scale linear(String name, double low, double high) {
        double size = Math.max(Math.abs(low), Math.abs(high));
        double slack = Math.max(0, Math.max(64 * Math.ulp(size), 1 / LARGEST) - (high - low)) / 2;
        double width = high - low + 2 * slack;
        double origin = size > FAR_FROM_ZERO * width ? round(low / 2 + high / 2, 10 * width) : 0;
        return new Scale(name, Kind.LINEAR, origin, 1, 0, 0).showing(low - slack, high + slack);
    }

    /** The coordinate of a value; values beyond the range of doubles go to its ends. */
    double at(double value) {
        double offset = finite(value) - origin;
        return switch (kind) {
            case LINEAR -> offset;
            case LOG -> Math.log10(Math.max(offset, 1 / LARGEST));
            case SIGNED_LOG -> {
                double size = Math.abs(offset);
                yield Math.copySign(Math.log(size + Math.hypot(size, unit)) - Math.log(unit), offset);
            }
        };
    }

    double value(double coordinate) {
        return switch (kind) {
            case LINEAR -> origin + coordinate;
            case LOG -> Math.pow(10, coordinate);
            case SIGNED_LOG ->
                origin + (Math.exp(Math.log(unit) + coordinate) - Math.exp(Math.log(unit) - coordinate)) / 2;
        };
    }

    /** The log of the value's rate of change with its coordinate, up to a constant. */
    double logSlope(double value) {
        return switch (kind) {
            case LINEAR -> 0;
            case LOG -> Math.log(value);
            case SIGNED_LOG -> Math.log(Math.hypot(value - origin, unit));
        };
    }

    /** The coordinate at a fraction of the way along. */
    double along(double fraction) {
        return from + fraction * (to - from);
    }

    Scale between(double newFrom, double newTo) {
        return new Scale(name, kind, origin, unit, newFrom, newTo);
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

    Axis axis() {
        String shift = Digits.write(BigDecimal.valueOf(Math.abs(origin)));
        String title = origin == 0 ? name : name + (origin > 0 ? " − " : " + ") + shift;
        return switch (kind) {
            case LINEAR -> Axis.numeric(title, from, to);
            case LOG -> Axis.labelled(title + " (log scale)", from, to, decades());
            case SIGNED_LOG -> Axis.labelled(title + " (signed log scale)", from, to, signedDecades());
        };
    }

    private Map<Double, String> decades() {
        Map<Double, String> ticks = new LinkedHashMap<>();
        exponents(from, to, MOST_DECADE_TICKS).forEach(k -> ticks.put((double) k, powerOfTen(k)));
        return ticks;
    }

    private Map<Double, String> signedDecades() {
        Map<Double, String> ticks = new LinkedHashMap<>(Map.of(0.0, "0"));
        double reach = Math.max(-from, to);
        // The labels are distances from the origin, and adding it could round them away.
        var centred = new Scale(name, kind, 0, unit, from, to);
        exponents(
                        Math.log10(Math.max(centred.value(reach / 6), 1 / LARGEST)),
                        Math.log10(finite(centred.value(reach))),
                        MOST_DECADE_TICKS / 2)
                .forEach(k -> {
                    ticks.put(centred.at(Math.pow(10, k)), powerOfTen(k));
                    ticks.put(centred.at(-Math.pow(10, k)), "−" + powerOfTen(k));
                });
        ticks.keySet().removeIf(position -> position < from || position > to);
        return ticks;
    }

    private static IntStream exponents(double least, double greatest, int most) {
        int step = IntStream.of(1, 2, 5, 10, 20, 50)
                .filter(candidate -> (greatest - least) / candidate <= most)
                .findFirst()
                .orElse(100);
        return IntStream.rangeClosed((int) Math.ceil(least / step), (int) Math.floor(greatest / step))
                .map(k -> k * step);
    }

    private static String powerOfTen(int exponent) {
        return Digits.write(BigDecimal.ONE.scaleByPowerOfTen(exponent));
    }

    private Scale showing(double low, double high) {
        return between(at(low), at(high));
    }

    /** Rounds to the decade of {@code step}. */
    private static double round(double value, double step) {
        return BigDecimal.valueOf(value)
                .setScale(-(int) Math.floor(Math.log10(step)), RoundingMode.HALF_EVEN)
                .doubleValue();
    }

    private static double finite(double value) {
        return Math.max(-LARGEST, Math.min(LARGEST, value));
    }
}
