package dev.conjugate.cli.report.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers for readers, the same in any locale. */
public final class Digits {
    private static final int FEWEST = 3;
    private static final int MOST = 17;

    private Digits() {}

    /** Three significant digits. */
    public static String of(double value) {
        return of(value, value);
    }

    /** At least three significant digits, and enough to reach the third digit of {@code scale}. */
    public static String of(double value, double scale) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "undefined" : value > 0 ? "∞" : "−∞";
        }
        double extra = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(Math.abs(scale)));
        int digits = extra > 0 ? (int) Math.min(MOST, FEWEST + extra) : FEWEST;
        return write(BigDecimal.valueOf(value).round(new MathContext(digits)));
    }

    public static String whole(double count) {
        return count < 1e15 ? String.format(Locale.ROOT, "%,d", Math.round(count)) : of(count);
    }

    /** A share that does not round to all or nothing unless it is. */
    public static String percent(double share) {
        return (share > 0.5 ? of(100 * share, 1000 * (1 - share)) : of(100 * share)) + "%";
    }

    /** A probability to a tenth of a percent; it never claims certainty. */
    public static String chance(double probability) {
        if (probability < 0.001 || probability > 0.999) {
            return probability < 0.5 ? "under 0.1%" : "over 99.9%";
        }
        return String.format(Locale.ROOT, "%.1f%%", 100 * probability);
    }

    static String write(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        int exponent = bare.precision() - bare.scale() - 1;
        String text =
                exponent < -4 || (exponent >= 7 && bare.precision() <= FEWEST) || (exponent >= 13 && bare.scale() < -3)
                        ? bare.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent
                        : String.format(Locale.ROOT, "%,." + Math.max(0, bare.scale()) + "f", bare);
        return text.replace('-', '−');
    }
}
