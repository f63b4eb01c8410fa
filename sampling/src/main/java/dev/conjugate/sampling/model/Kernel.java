package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Combination;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.numbers.gamma.LogGamma;

/** A term of a log density. The factories give the few forms that all the priors and likelihoods are made of. */
record Kernel(Support support, double roundingError, boolean hasOneMode, BiConsumer<Points, double[]> term)
        implements Target {
    static final double LOG_TWO_PI = Math.log(2 * Math.PI);
    private static final double STIRLING_FROM = 16;

    /** @param magnitude the size of the parts that cancel in the term near its peak, which sets its rounding error */
    Kernel(Support support, double magnitude, BiConsumer<Points, double[]> term) {
        this(support, 2 * Math.ulp(1.0) * magnitude, true, term);
    }

    /** The product of two densities, on the support of the second. */
    static Target product(Target first, Target second) {
        // A product of densities with one mode can have several. A product of our kernels stays in their family.
        boolean hasOneMode =
                Stream.of(first, second).allMatch(factor -> factor instanceof Kernel && factor.hasOneMode());
        return new Kernel(
                second.support(), first.roundingError() + second.roundingError(), hasOneMode, (points, logDensity) -> {
                    first.addLogDensity(points, logDensity);
                    second.addLogDensity(points, logDensity);
                });
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        term.accept(points, logDensity);
    }

    /** constant + a log p + b log(1 - p). */
    static Target beta(int parameter, double a, double b, double constant) {
        return new Kernel(Support.UNIT, 2 * Math.abs(constant), (points, logDensity) -> {
            BlockMath.addLinear(
                    constant, a, points.log(parameter), b, points.logComplement(parameter), logDensity, points.size());
        });
    }

    /** constant + the sum of powers[k] log x[k], where that sum is about {@code atPeak} near the peak. */
    static Target power(Support support, double[] powers, double constant, double atPeak) {
        return new Kernel(support, 2 * Math.abs(atPeak), (points, logDensity) -> {
            for (int k = 0; k < powers.length; k++) {
                BlockMath.addMultiple(powers[k], points.log(k), logDensity, points.size());
            }
            addConstant(constant, logDensity, points.size());
        });
    }

    /**
     * constant + power log x - rate x, where log x is the support's last coordinate: a positive parameter, or a precision.
     * Both parts are measured from the peak, so that large powers cost no digits.
     */
    static Target gamma(Support support, double power, double rate, double constant) {
        double logPeak = power > 0 && rate > 0 ? Math.log(power / rate) : 0;
        double peak = power > 0 ? Math.exp(logPeak) : 0;
        double atPeak = Sum.of(constant)
                .addProduct(power, logPeak)
                .addProduct(-rate, peak)
                .getAsDouble();
        double magnitude = Math.abs(constant) + Math.abs(power) * (2 + Math.abs(logPeak));
        return new Kernel(support, magnitude, (points, logDensity) -> {
            double[] log = points.coordinate(support.dimension() - 1);
            double[] x = rate == 0 ? BlockMath.ONES : points.exponential(support.dimension() - 1);
            for (int i = 0, count = points.size(); i < count; i++) {
                logDensity[i] += atPeak + (power * (log[i] - logPeak) - rate * (x[i] - peak));
            }
        });
    }

    /** log(rate^shape / Gamma(shape)), without the cancellation of two terms of size shape log shape. */
    static double logGammaNormaliser(double shape, double rate) {
        return shape < STIRLING_FROM
                ? shape * Math.log(rate) - LogGamma.value(shape)
                : shape * (Math.log(rate / shape) + 1) + logGammaPeak(shape, Math.log(shape));
    }

    /** shape log shape - shape - log Gamma(shape): the log density of the logarithm of a Gamma variable, at its peak. */
    static double logGammaPeak(double shape, double logShape) {
        if (shape < STIRLING_FROM) {
            return shape < 1e-20 ? logShape : shape * (logShape - 1) - LogGamma.value(shape);
        }
        double inverse = 1 / shape;
        double square = inverse * inverse;
        double series = 1.0 / 360 - square * (1.0 / 1260 - square * (1.0 / 1680 - square / 1188));
        return 0.5 * (logShape - LOG_TWO_PI) - inverse * (1.0 / 12 - square * series);
    }

    /** Adds constant - (factor (x - mean))^2 / 2. */
    static void addNormal(double constant, double factor, double[] x, double mean, double[] logDensity, int count) {
        for (int i = 0; i < count; i++) {
            double z = factor * (x[i] - mean);
            logDensity[i] += constant - 0.5 * z * z;
        }
    }

    /**
     * constant - |R (theta - anchor) - y|^2 / (2 variance) for locations theta. The variance is the support's spread, or 1
     * if it has none. Each of {@code rows} is a row of R followed by its y.
     */
    static Target squares(Support support, double[][] rows, double[] anchor, double constant) {
        var residuals = new Residuals(rows, anchor, support.dimension() > anchor.length);
        return new Kernel(support, Math.abs(constant), (points, logDensity) -> {
            residuals.subtractHalfSquares(points, logDensity);
            addConstant(constant, logDensity, points.size());
        });
    }

    /**
     * constant + power log det P - the sum of v' P v / 2, for the precision matrix P and each of {@code rows}. A row is a
     * coefficient c followed by a vector a, and stands for v = a - c (mu - anchor).
     */
    static Target matrix(double[][] rows, double[] anchor, double power, double constant) {
        int d = anchor.length;
        // Roughly the sum of |log variance| over the variables, which is the size of log det P.
        double logScale = 0;
        for (int j = 1; j <= d; j++) {
            int column = j;
            double squares = Arrays.stream(rows)
                    .mapToDouble(row -> row[column] * row[column])
                    .sum();
            logScale += 4 + (squares > 0 && power > 0 ? Math.abs(Math.log(squares / power)) : 0);
        }
        double magnitude = Math.abs(constant) + Math.abs(power) * logScale;
        return new Kernel(Support.meansAndCovariance(d), magnitude, (points, logDensity) -> {
            var squares = new Combination(points.scratch(0), points.size());
            for (int i = 0; i < d; i++) {
                for (double[] row : rows) {
                    squares.add(-row[0], points.coordinate(i));
                    for (int j = 0; j <= i; j++) {
                        double atCentre = row[1 + j] - row[0] * (points.centre(j) - anchor[j]);
                        squares.add(atCentre, points.precisionRoot(d + Support.lowerIndex(i, j)));
                    }
                    squares.subtractHalfSquareFrom(logDensity);
                }
                double[] logPrecision = points.coordinate(d + Support.lowerIndex(i, i));
                BlockMath.addLinear(constant / d, power, logPrecision, 0, logDensity, points.size());
            }
        });
    }

    private static void addConstant(double constant, double[] logDensity, int count) {
        if (constant != 0) {
            BlockMath.affine(constant, 1, logDensity, logDensity, count);
        }
    }
}
