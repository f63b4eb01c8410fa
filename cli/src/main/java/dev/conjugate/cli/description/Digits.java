package dev.conjugate.cli.description;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Shows the values of one quantity down to the decimal place that its uncertainty supports.
 *
 * @param place the power of ten of the last digit; the least integer if there is no uncertainty to go by
 * @param most the most significant digits, which keeps the far tail of a wide law short
 * @param isPositive whether zero is a bound, so that a value which rounds to zero still deserves digits
 */
public record Digits(int place, int most, boolean isPositive) {
    public static final String NONE = "-";

    private static final int OF_DOUBLE = 17;

    private static final int OF_SD = 4;
    private static final Digits OF_PROBABILITY = new Digits(-5, OF_DOUBLE, true);

    /** For values around {@code centre}, with so many digits of their uncertainty. */
    public static Digits of(double centre, double uncertainty, int digits) {
        if (!(uncertainty > 0 && Double.isFinite(uncertainty))) {
            return new Digits(Integer.MIN_VALUE, OF_DOUBLE, false);
        }
        int place = exponent(uncertainty) - digits + 1;
        int ofCentre = Double.isFinite(centre) && centre != 0 ? exponent(centre) - place + 1 : 0;
        return new Digits(place, Math.min(OF_DOUBLE, Math.max(digits, ofCentre) + 2), false);
    }

    /** For the exact summaries of a parameter. */
    public static Digits of(Marginal marginal) {
        return of(marginal, marginal.sd(), OF_SD);
    }

    /** For a parameter's summaries with that uncertainty, unless a heavy tail has made it no guide. */
    public static Digits of(Marginal marginal, double uncertainty, int digits) {
        if (marginal.law().isEmpty()) {
            return of(marginal.mean(), uncertainty, digits);
        }
        Continuous law = marginal.law().get();
        Digits found = Double.isFinite(marginal.sd()) && Double.isFinite(uncertainty)
                ? of(marginal.mean(), uncertainty, digits)
                : of(law.median(), law.interval(0.5).width(), OF_SD - 1);
        return found.positive(law.getSupportLowerBound() >= 0);
    }

    /** For values in or near an interval. */
    public static Digits of(Interval interval) {
        return of(interval.lower() / 2 + interval.upper() / 2, interval.width() / 4, OF_SD - 1);
    }

    /** For an estimate with this Monte Carlo error. */
    static Digits toError(double estimate, double error) {
        return of(estimate, error, ofError(error));
    }

    /** Enough digits of a Monte Carlo error to see it: two if it starts with a 1 or 2, and otherwise one. */
    static int ofError(double error) {
        return error > 0 && error / Math.pow(10, exponent(error)) < 3 ? 2 : 1;
    }

    /** These digits for a quantity that cannot be negative, or for one that can. */
    public Digits positive(boolean isSo) {
        return new Digits(place, most, isSo);
    }

    public String show(double value) {
        if (!Double.isFinite(value) || value == 0 || place == Integer.MIN_VALUE) {
            return plain(value);
        }
        BigDecimal shortest = BigDecimal.valueOf(value);
        int lastOfDouble = exponent(Math.ulp(value)) + 1;
        BigDecimal rounded = shortest.setScale(-Math.max(place, lastOfDouble), RoundingMode.HALF_EVEN);
        if (isPositive && rounded.precision() < 2) {
            return significant(value, 2);
        }
        return text(rounded.precision() > most ? shortest.round(new MathContext(most)) : rounded);
    }

    public String show(Interval interval) {
        return show(interval.lower()) + " to " + show(interval.upper());
    }

    String show(List<Interval> pieces) {
        // One piece of several can be far narrower than the law's spread, which sets the digits.
        return pieces.stream()
                .map(piece -> pieces.size() > 1
                                && piece.width() > 0
                                && show(piece.lower()).equals(show(piece.upper()))
                        ? of(piece).show(piece)
                        : show(piece))
                .collect(Collectors.joining(" and "));
    }

    /** At most so many significant digits. */
    public static String significant(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? NONE : value > 0 ? "inf" : "-inf";
        }
        return text(BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros());
    }

    /** A number with no uncertainty of its own, such as a total: its whole part and about six digits more. */
    public static String plain(double value) {
        int whole = Double.isFinite(value) && Math.abs(value) >= 1 ? exponent(value) : 0;
        return significant(value, Math.min(15, 7 + whole));
    }

    /** Every digit of a round number, with an exponent if that is shorter. */
    public static String shortest(double value) {
        BigDecimal number = BigDecimal.valueOf(value).stripTrailingZeros();
        return number.scale() < -3 ? scientific(number) : text(number);
    }

    /** It never rounds up to certainty. */
    public static String probability(double probability) {
        return probability > 0.99999 ? ">0.99999" : OF_PROBABILITY.show(probability);
    }

    public static String percent(double share) {
        return significant(100 * share, 3) + "%";
    }

    public static String resolution(double sds) {
        return Double.isFinite(sds) ? significant(sds, 2) + " sd" : NONE;
    }

    /** The mass of an interval, with all the digits that the user gave. */
    public static String level(double mass) {
        return significant(100 * mass, 15) + "%";
    }

    /** Such as "1 row" or "1,000 rows". */
    public static String count(long count, String noun) {
        var grouped = new StringBuilder(Long.toString(count));
        for (int at = grouped.length() - 3; at > 0; at -= 3) {
            grouped.insert(at, ',');
        }
        return grouped + " " + noun + (count == 1 ? "" : "s");
    }

    private static String text(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        if (number.signum() == 0) {
            return number.scale() > 8
                    ? "0"
                    : number.setScale(Math.max(0, number.scale())).toPlainString();
        }
        boolean isReadable = exponent >= -5 && (exponent < 10 || (exponent < 15 && number.scale() > -4));
        return isReadable ? number.toPlainString() : scientific(number);
    }

    private static String scientific(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        return number.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }

    private static int exponent(double value) {
        return (int) Math.floor(Math.log10(Math.abs(value)));
    }
}
