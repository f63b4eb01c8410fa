package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.hierarchy.table.LogScalePrior;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.gamma.LogBeta;

/** The prior of a scale: of {@code tau}, the spread between groups, or of a regression's {@code sigma}. */
public final class ScalePrior extends Value {
    private static final long serialVersionUID = 1L;

    private enum Family {
        FLAT("flat"),
        HALF_NORMAL("half-normal"),
        HALF_CAUCHY("half-cauchy"),
        HALF_T("half-t"),
        EXPONENTIAL("exponential"),
        LOG_NORMAL("log-normal");

        private final String label;

        Family(String label) {
            this.label = label;
        }
    }

    private final Family family;
    /** The scale, rate or meanlog. */
    private final double size;
    /** The df or sdlog. */
    private final double shape;

    private final transient double logUnit;
    private final transient double logConstant;

    private ScalePrior(Family family, double size, double shape, double logUnit, double logConstant) {
        this.family = family;
        this.size = size;
        this.shape = shape;
        this.logUnit = logUnit;
        this.logConstant = logConstant;
    }

    /** The improper prior of density 1 on the scale itself. */
    public static ScalePrior flat() {
        return new ScalePrior(Family.FLAT, 0, 0, 0, 0);
    }

    public static ScalePrior halfNormal(double scale) {
        double logUnit = Math.log(Checks.positive("scale", scale));
        return new ScalePrior(Family.HALF_NORMAL, scale, 0, logUnit, Logs.LOG_2 - Logs.HALF_LOG_2_PI);
    }

    public static ScalePrior halfCauchy(double scale) {
        return student(Family.HALF_CAUCHY, 1, scale);
    }

    public static ScalePrior halfT(double df, double scale) {
        return student(Family.HALF_T, Checks.positive("df", df), scale);
    }

    private static ScalePrior student(Family family, double df, double scale) {
        double logConstant = Logs.LOG_2 - 0.5 * Math.log(df) - LogBeta.value(0.5, 0.5 * df);
        return new ScalePrior(family, scale, df, Math.log(Checks.positive("scale", scale)), logConstant);
    }

    public static ScalePrior exponential(double rate) {
        return new ScalePrior(Family.EXPONENTIAL, rate, 0, -Math.log(Checks.positive("rate", rate)), 0);
    }

    /** The log of the scale is Normal(meanlog, sdlog). */
    public static ScalePrior logNormal(double meanlog, double sdlog) {
        double logConstant = -Math.log(Checks.positive("sdlog", sdlog)) - Logs.HALF_LOG_2_PI;
        return new ScalePrior(Family.LOG_NORMAL, Checks.finite("meanlog", meanlog), sdlog, meanlog, logConstant);
    }

    @JsonCreator
    public static ScalePrior restore(Map<String, ?> state) {
        return SavedState.read(state, s -> switch (named(s.text("family"))) {
            case FLAT -> flat();
            case HALF_NORMAL -> halfNormal(s.number("scale"));
            case HALF_CAUCHY -> halfCauchy(s.number("scale"));
            case HALF_T -> halfT(s.number("df"), s.number("scale"));
            case EXPONENTIAL -> exponential(s.number("rate"));
            case LOG_NORMAL -> logNormal(s.number("meanlog"), s.number("sdlog"));
        });
    }

    private static Family named(String label) {
        int index = families().indexOf(label);
        if (index < 0) {
            throw new InvalidValueException("family", "must be one of " + families() + ", but was " + label);
        }
        return Family.values()[index];
    }

    /** The names that {@link #family()} can have. */
    public static List<String> families() {
        return Arrays.stream(Family.values()).map(family -> family.label).toList();
    }

    /** Such as {@code half-cauchy}. */
    public String family() {
        return family.label;
    }

    public boolean isProper() {
        return family != Family.FLAT;
    }

    /** The log density of the scale. */
    public double logDensity(double scale) {
        if (scale < 0 || (scale == 0 && vanishesAtZero())) {
            return Double.NEGATIVE_INFINITY;
        }
        double log = Math.log(scale);
        return logConstant + logKernel(log - logUnit) - (vanishesAtZero() ? log : logUnit);
    }

    /** The log density of the log of the scale, also where the scale itself is beyond a double. */
    private double logDensityOfLog(double log) {
        double relative = log - logUnit;
        return logConstant + logKernel(relative) + (vanishesAtZero() ? 0 : relative);
    }

    private double logKernel(double relative) {
        return switch (family) {
            case FLAT -> 0;
            case HALF_NORMAL -> -0.5 * Math.exp(2 * relative);
            case HALF_CAUCHY, HALF_T -> -0.5 * (shape + 1) * Logs.log1pExp(2 * relative - Math.log(shape));
            case EXPONENTIAL -> -Math.exp(relative);
            case LOG_NORMAL -> -0.5 * (relative / shape) * (relative / shape);
        };
    }

    /**
     * The density falls like {@code scale^-(1 + tailIndex)}, so moments of a lower order are finite. It is -1 for the flat
     * prior, and infinite for a tail lighter than any power. A likelihood like {@code scale^-k} adds k.
     */
    private double tailIndex() {
        return switch (family) {
            case FLAT -> -1;
            case HALF_CAUCHY, HALF_T -> shape;
            case HALF_NORMAL, EXPONENTIAL, LOG_NORMAL -> Double.POSITIVE_INFINITY;
        };
    }

    /** Whether the density falls faster than any power towards 0. Otherwise it is positive and finite there. */
    private boolean vanishesAtZero() {
        return family == Family.LOG_NORMAL;
    }

    LogScalePrior onLogAxis() {
        return new LogScalePrior(
                this::logDensityOfLog, tailIndex(), isProper() ? logUnit : Double.NaN, vanishesAtZero());
    }

    @Override
    public Map<String, Object> state() {
        return switch (family) {
            case FLAT -> stateOf("family", family());
            case HALF_NORMAL, HALF_CAUCHY -> stateOf("family", family(), "scale", size);
            case HALF_T -> stateOf("family", family(), "df", shape, "scale", size);
            case EXPONENTIAL -> stateOf("family", family(), "rate", size);
            case LOG_NORMAL -> stateOf("family", family(), "meanlog", size, "sdlog", shape);
        };
    }
}
