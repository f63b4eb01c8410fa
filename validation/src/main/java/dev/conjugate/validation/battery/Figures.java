package dev.conjugate.validation.battery;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers for sentences. */
public final class Figures {
    private Figures() {}

    /** Two significant digits, in any locale. */
    public static String rough(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "unknown" : value > 0 ? "infinite" : "minus infinity";
        }
        if (value != 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e10)) {
            return String.format(Locale.ROOT, "%.1e", value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(2)).stripTrailingZeros();
        return Math.abs(value) >= 1000
                ? String.format(Locale.ROOT, "%,d", rounded.longValue())
                : rounded.toPlainString();
    }
}
