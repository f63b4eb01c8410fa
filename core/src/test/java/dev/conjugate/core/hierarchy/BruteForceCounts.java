package dev.conjugate.core.hierarchy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.apache.commons.numbers.gamma.RegularizedGamma;

/** A count hierarchy by textbook formulas on one fixed grid. It shares no numerics with the classes under test. */
final class BruteForceCounts {
    /** Equally spaced points. */
    record Grid(double from, double to, double step) {}

    private record Point(double mu, double rest, double tau, double weight) {}

    private final boolean isBinomial;
    private final List<Point> points = new ArrayList<>();
    private final double logEvidence;

    /** Each row is successes and trials, or count and exposure. */
    BruteForceCounts(
            boolean isBinomial, double[] prior, ScalePrior scale, double[][] rows, Grid links, Grid logScales) {
        this.isBinomial = isBinomial;
        List<Point> logs = new ArrayList<>();
        for (int j = 0; logScales.from + j * logScales.step <= logScales.to; j++) {
            double tau = Math.exp(logScales.from + j * logScales.step);
            double k = 1 / (tau * tau);
            for (int i = 0; links.from + i * links.step <= links.to; i++) {
                double u = links.from + i * links.step;
                double mu = isBinomial ? 1 / (1 + Math.exp(-u)) : Math.exp(u);
                double rest = 1 / (1 + Math.exp(u));
                double log = scale.logDensity(tau) + Math.log(tau) + prior[0] * Math.log(mu);
                log += isBinomial
                        ? prior[1] * Math.log(rest) - LogBeta.value(prior[0], prior[1])
                        : prior[0] * Math.log(prior[1]) - prior[1] * mu - LogGamma.value(prior[0]);
                for (double[] row : rows) {
                    log += isBinomial
                            ? logWays(k * mu, row[0]) + logWays(k * rest, row[1] - row[0]) - logWays(k, row[1])
                            : logWays(k, row[0])
                                    - k * Math.log1p(mu * row[1] / k)
                                    - (row[0] == 0 ? 0 : row[0] * Math.log1p(k / (mu * row[1])));
                }
                logs.add(new Point(mu, rest, tau, log));
            }
        }
        double top = logs.stream().mapToDouble(Point::weight).max().orElseThrow();
        double sum = logs.stream().mapToDouble(p -> Math.exp(p.weight - top)).sum();
        logs.forEach(p -> points.add(new Point(p.mu, p.rest, p.tau, Math.exp(p.weight - top) / sum)));
        logEvidence = top + Math.log(sum * links.step * logScales.step);
    }

    /** log of Gamma(a + n) / (Gamma(a) n!). */
    private static double logWays(double a, double n) {
        return n == 0 ? 0 : -Math.log(n) - LogBeta.value(a, n);
    }

    double logEvidence() {
        return logEvidence;
    }

    /** The mean of a function of mu and tau. */
    double mean(DoubleBinaryOperator f) {
        return points.stream()
                .mapToDouble(p -> p.weight * f.applyAsDouble(p.mu, p.tau))
                .sum();
    }

    /** The mean of a function of the two numbers of a group's conjugate posterior. */
    double mean(double[] row, double leastWeight, DoubleBinaryOperator f) {
        return points.stream()
                .filter(p -> p.weight > leastWeight)
                .mapToDouble(p -> {
                    double k = 1 / (p.tau * p.tau);
                    return p.weight
                            * (isBinomial
                                    ? f.applyAsDouble(k * p.mu + row[0], k * p.rest + (row[1] - row[0]))
                                    : f.applyAsDouble(k + row[0], k / p.mu + row[1]));
                })
                .sum();
    }

    double groupMean(double[] row) {
        return mean(row, 0, (a, b) -> isBinomial ? a / (a + b) : a / b);
    }

    double groupSd(double[] row) {
        double mean = groupMean(row);
        return Math.sqrt(mean(
                row,
                0,
                (a, b) -> isBinomial
                        ? a * b / ((a + b) * (a + b) * (a + b + 1)) + Math.pow(a / (a + b) - mean, 2)
                        : a / (b * b) + Math.pow(a / b - mean, 2)));
    }

    /** Right only where the grid resolves the group's law, which it cannot if tau piles up at 0. */
    double groupCdf(double[] row, double x) {
        return mean(
                row, 1e-14, (a, b) -> isBinomial ? RegularizedBeta.value(x, a, b) : RegularizedGamma.P.value(a, b * x));
    }
}
