package dev.conjugate.validation.named;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Made-up data for the hard tier, each set with its model and prior. {@link Random} is specified to the bit, and so is plain
 * arithmetic, so every JVM makes the same rows.
 */
final class SyntheticData {
    private static final String VAGUE = "mean=0,kappa=1e-8,shape=2,scale=1";

    private final Random random = new Random(1);

    /** Five predictors that share one factor, and differ from it by less and less. */
    Source illConditionedRegression() {
        double[] differences = {1, 0.2, 0.03, 0.003, 0.002};
        return regression(VAGUE, 50, 6, 0.5, () -> {
            double common = normal();
            return Arrays.stream(differences)
                    .map(size -> common + size * normal())
                    .toArray();
        });
    }

    /** Each predictor has a correlation of 0.6 with the one before it. */
    Source correlatedRegression(String prior, int coefficients, int rows) {
        return regression(prior, rows, 3, 1, () -> {
            double[] x = new double[coefficients - 1];
            for (int j = 0; j < x.length; j++) {
                x[j] = j == 0 ? normal() : 0.6 * x[j - 1] + 0.8 * normal();
            }
            return x;
        });
    }

    Source regressionInUnequalUnits() {
        double[] units = {0.001, 0.03, 1, 30, 1000};
        return table(regressionOn(units.length).prior(VAGUE), 40, 4, row -> {
            double[] values = new double[units.length + 1];
            values[units.length] = normal();
            for (int j = 0; j < units.length; j++) {
                double standard = normal();
                values[j] = units[j] * standard;
                values[units.length] += standard;
            }
            return values;
        });
    }

    Source trendOverYears() {
        return table(regressionOn(List.of("year")).prior(VAGUE), 30, 4, row ->
                new double[] {1991 + row, 9 + 0.04 * row + 0.5 * normal()});
    }

    /** The third variable is nearly the sum of the other two. */
    Source nearlySingularCovariance() {
        return table(variables(3).prior("mean=0,kappa=0.01,df=4,scale=0.001"), 40, 4, row -> {
            double first = normal();
            double second = normal();
            return new double[] {first, second, first + second + 0.03 * normal()};
        });
    }

    /** Variables that share one factor. */
    Source largeCovariance(int size) {
        return table(variables(size).prior("mean=0,kappa=0.1,df=" + (size + 2) + ",scale=1"), 3 * size, 3, row -> {
            double common = normal();
            return DoubleStream.generate(() -> common + normal()).limit(size).toArray();
        });
    }

    /** A copy of the row with its real fields cut to that many significant digits. */
    static Row rounded(Row row, int digits) {
        Row copy = row.copy();
        for (int j = 0; j < row.fields().size(); j++) {
            if (row.fields().get(j).kind() == Kind.REAL && Double.isFinite(row.number(j))) {
                copy.set(
                        j,
                        new BigDecimal(row.number(j))
                                .round(new MathContext(digits))
                                .doubleValue());
            }
        }
        return copy;
    }

    /** The intercept is 1, and the other coefficients take turns at 0.5 and -0.5. */
    private Source regression(String prior, int rows, int digits, double sd, Supplier<double[]> predictors) {
        List<double[]> design = Stream.generate(predictors).limit(rows).toList();
        int count = design.get(0).length;
        return table(regressionOn(count).prior(prior), rows, digits, row -> {
            double[] values = Arrays.copyOf(design.get(row), count + 1);
            values[count] = 1 + sd * normal();
            for (int j = 0; j < count; j++) {
                values[count] += (j % 2 == 0 ? 0.5 : -0.5) * values[j];
            }
            return values;
        });
    }

    private static Source table(Prior prior, int count, int digits, IntFunction<double[]> numbers) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            var row = new Row(prior.belief().model().fields());
            double[] values = numbers.apply(i);
            for (int j = 0; j < values.length; j++) {
                row.set(j, values[j]);
            }
            rows.add(rounded(row, digits));
        }
        return new ModelSource(prior, rows);
    }

    /** The regression of y on x1, x2 and so on. */
    static Model regressionOn(int predictors) {
        return regressionOn(numbered(predictors));
    }

    private static Model regressionOn(List<String> predictors) {
        return Catalogue.LINEAR_REGRESSION
                .model()
                .withColumns(Stream.concat(predictors.stream(), Stream.of("y")).toList());
    }

    private static Model variables(int count) {
        return Catalogue.MULTIVARIATE_NORMAL.model().withColumns(numbered(count));
    }

    private static List<String> numbered(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(j -> "x" + j).toList();
    }

    private double normal() {
        return random.nextGaussian();
    }
}
