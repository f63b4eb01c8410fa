package dev.conjugate.core.model;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.summary.Scatter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Filip and Longley are from NIST's Statistical Reference Datasets. The expected values are the normal equations of the
 * same doubles, solved in mpmath at 150 digits. */
class HardRegressionsTest {

    @Test
    void filip() throws IOException {
        double[][] rows = read("filip.csv")
                .map(cells -> DoubleStream.concat(
                                IntStream.rangeClosed(1, 10)
                                        .mapToDouble(power -> new BigDecimal(cells[0])
                                                .pow(power)
                                                .doubleValue()),
                                DoubleStream.of(Double.parseDouble(cells[1])))
                        .toArray())
                .toArray(double[][]::new);
        LinearRegression fit = assertCoefficients(
                rows,
                new double[] {
                    -1467.4895817746055,
                    -2772.17953108193,
                    -2316.3710310583997,
                    -1127.9739164792065,
                    -354.47822602567703,
                    -75.12420011435063,
                    -10.875317800157841,
                    -1.0622149628436808,
                    -0.06701911399907404,
                    -0.002467810728661829,
                    -4.029625161812716e-05
                },
                1e-12);
        assertClose(fit.scale(), 0.0003979256963141871, 1e-12);
        assertClose(fit.beta(0).scale(), 298.08453215478033, 1e-11);
        // NIST certifies this for exact powers. Rounding them to doubles moves it in the eighth digit.
        assertClose(fit.mean()[0], -1467.48961422980, 3e-8);
    }

    @Test
    void longley() throws IOException {
        double[][] rows = read("longley.csv")
                .map(cells ->
                        Arrays.stream(cells).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        assertClose(
                assertCoefficients(
                                rows,
                                new double[] {
                                    -3482258.6345958184,
                                    15.061872271373323,
                                    -0.03581917929259102,
                                    -2.020229803816825,
                                    -1.033226867173592,
                                    -0.05110410565358071,
                                    1829.151464613552
                                },
                                1e-14)
                        .beta(0)
                        .scale(),
                890420.3836073726,
                1e-13);
    }

    /** Wampler's design. The errors are the weights of a sixth difference, which no quintic can fit, so all coefficients are 1. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 100, 1e6})
    void aQuinticUnderEverLargerErrors(double size) {
        int[] errors = {1, -6, 15, -20, 15, -6, 1};
        double[][] rows = new double[21][6];
        for (int x = 0; x < rows.length; x++) {
            rows[x][5] = 1 + size * errors[x % 7];
            for (int j = 0; j < 5; j++) {
                rows[x][j] = Math.pow(x, j + 1);
                rows[x][5] += rows[x][j];
            }
        }
        assertCoefficients(rows, new double[] {1, 1, 1, 1, 1, 1}, 1e-14);
    }

    /** The near rows miss the line y = 1 + 2 x by 1 on either side. */
    @Test
    void aFarRowCostsTheOthersNoDigits() {
        double[][] rows = {{1e10, 2e10 + 1}, {0.25, 2.5}, {0.25, 0.5}, {3, 8}, {3, 6}};
        assertClose(assertCoefficients(rows, new double[] {1, 2}, 1e-13).scale(), 2, 1e-10);
    }

    /** Pairs of rows miss the line by 1 on either side. The far row is on it, and is the first of a block. */
    @Test
    void aFarRowAmongManyCostsNoMoreThanItsOwnRounding() {
        double[][] rows = new double[1501][];
        for (int i = 0; i < rows.length; i++) {
            int near = i < 1024 ? i : i - 1;
            double x = Math.rint(0x1p30 * Math.sin(near >> 1)) * 0x1p-30;
            rows[i] = i == 1024 ? new double[] {1e11, 3e11 + 1} : new double[] {x, 3 * x + (near % 2 == 0 ? 2 : 0)};
        }
        var fit = LinearRegression.reference(List.of("x")).update(Scatter.of(rows));
        assertThat(fit.scale()).isCloseTo(750, within(2 * Math.ulp(3e11)));
    }

    /** Of all the rows at once, and of two summaries merged. */
    private static LinearRegression assertCoefficients(double[][] rows, double[] expected, double tolerance) {
        var prior = LinearRegression.reference(
                IntStream.range(1, expected.length).mapToObj(j -> "x" + j).toList());
        Scatter merged = Scatter.of(Arrays.copyOf(rows, 3)).merge(Scatter.of(Arrays.copyOfRange(rows, 3, rows.length)));
        assertClose(prior.update(merged).mean(), expected, tolerance);
        LinearRegression fit = prior.update(Scatter.of(rows));
        assertClose(fit.mean(), expected, tolerance);
        return fit;
    }

    private static Stream<String[]> read(String name) throws IOException {
        try (var in = HardRegressionsTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split(",", -1));
        }
    }
}
