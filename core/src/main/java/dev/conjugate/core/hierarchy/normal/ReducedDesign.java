package dev.conjugate.core.hierarchy.normal;

import dev.conjugate.core.hierarchy.table.LogScalePrior;
import dev.conjugate.core.math.Collinearity;
import dev.conjugate.core.math.Terms;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.summary.Scatter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A regression's data as one triangle: the columns with flat priors first, then the others, then the response. */
public final class ReducedDesign {
    private final Terms terms;
    private final Scatter data;
    /** The coefficient that each column belongs to. */
    final int[] order;
    /** The number of columns with flat priors. */
    final int flat;

    private final int size;
    private final double[] noise;
    private final double[][] root;

    public ReducedDesign(Terms terms, double[] sds, Scatter data) {
        this.terms = terms;
        this.data = data;
        size = terms.size();
        order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparing(j -> Double.isFinite(sds[j])))
                .mapToInt(j -> j)
                .toArray();
        flat = (int) Arrays.stream(sds).filter(Double::isInfinite).count();
        double[][] rows = data.residualRows(new double[size]);
        noise = arranged(Collinearity.noise(rows));
        root = triangle(rows, j -> true);
    }

    private double[] arranged(double[] row) {
        int skipped = terms.intercept() ? 0 : 1;
        double[] arranged = new double[size + 1];
        Arrays.setAll(arranged, j -> row[skipped + (j < size ? order[j] : size)]);
        return arranged;
    }

    private double[][] triangle(double[][] rows, IntPredicate suspect) {
        double[][] triangle = new double[size + 1][size + 1];
        for (double[] row : rows) {
            Triangular.absorb(triangle, arranged(row));
        }
        Collinearity.expose(triangle, noise, suspect);
        return triangle;
    }

    /** The triangle with the residuals of these coefficients in place of the response. */
    double[][] about(double[] coefficients) {
        double[][] triangle = triangle(data.residualRows(coefficients), j -> j < size);
        if (residual() == 0) {
            triangle[size][size] = 0;
        }
        return triangle;
    }

    long rows() {
        return data.count();
    }

    /** The length of the least-squares residuals. */
    double residual() {
        return rows() <= rank() ? 0 : root[size][size];
    }

    private long rank() {
        return IntStream.range(0, size).filter(j -> root[j][j] > 0).count();
    }

    /** The data that would make the posterior proper, or nothing if it is. */
    public Optional<String> lacking(LogScalePrior prior) {
        int needed = flat + (prior.isProper() ? 0 : 2);
        if (rows() < needed) {
            return Optional.of("at least " + needed + (needed == 1 ? " row" : " rows") + ", but had " + rows()
                    + ": one for each coefficient with a flat prior"
                    + (prior.isProper() ? "" : ", and two for the flat prior of sigma"));
        }
        int dependent = Triangular.firstDependent(root);
        if (dependent >= 0 && dependent < flat) {
            return Optional.of(terms.fullRank(order[dependent]));
        }
        boolean pilesUp = residual() == 0 && rows() > rank() && !prior.vanishesAtZero();
        return pilesUp ? Optional.of(Terms.someResidual()) : Optional.empty();
    }

    /** The posterior mean of the coefficients at a plausible sigma. */
    double[] centre(double[] means, double[] sds, LogScalePrior prior) {
        double sigma = residual() / Math.sqrt((double) Math.max(1, rows() - rank()));
        if (sigma == 0) {
            double typical = Triangular.columnLength(root, size) / Math.sqrt((double) Math.max(1, rows()));
            double expected = Math.exp(Math.max(-200, prior.typicalLog()));
            sigma = typical == 0 ? 1 : expected < typical ? expected : typical;
        }
        double[][] joint = Triangular.copy(root);
        for (int j = flat; j < size; j++) {
            double[] row = new double[size + 1];
            row[j] = sigma / sds[order[j]];
            row[size] = row[j] * means[order[j]];
            Triangular.absorb(joint, row);
        }
        double[] solved = Triangular.coefficients(joint, size);
        double[] centre = new double[size];
        for (int j = 0; j < size; j++) {
            centre[order[j]] = solved[j];
        }
        return centre;
    }
}
