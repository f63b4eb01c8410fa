package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Weighted least squares that keeps only the columns that the data clearly need. A term fitted to noise would spoil the tails. */
final class Stepwise {
    /** The chi-squared statistic, of one degree of freedom, above which an effect counts as real. */
    static final double SIGNIFICANT = 12;

    // A column is a combination of others if this share of its sum of squares is all that they leave.
    private static final double COLLINEAR = 1e-12;

    private final List<SparseColumn> columns;
    private final double[] weights;
    private final double[] squares;
    // The products of a column with all, computed only when it enters a model.
    private final Map<Integer, double[]> products = new HashMap<>();

    Stepwise(List<SparseColumn> columns, double[] weights) {
        this.columns = columns;
        this.weights = weights;
        squares = columns.stream()
                .mapToDouble(column -> column.weightedSquares(weights))
                .toArray();
    }

    /** The coefficients, most of them zero. The first {@code favoured} columns start in the model, and the very first stays. */
    double[] fit(double[] response, int favoured, double effectiveSize) {
        double[] withResponse = productsWith(response);
        double total = Columns.dot(Columns.product(response, weights), response);
        var model = new Model(
                withResponse, total, IntStream.range(0, favoured).boxed().toList());
        for (int step = 0; step < 4 * squares.length; step++) {
            double price = SIGNIFICANT * Math.max(model.error, COLLINEAR * total) / effectiveSize;
            int best = -1;
            double bestGain = 0;
            for (int a = 1; a < squares.length; a++) {
                double gain = model.used.contains(a) ? price - model.lostWithout(a) : model.gainedWith(a) - price;
                if (gain > bestGain) {
                    best = a;
                    bestGain = gain;
                }
            }
            if (best < 0) {
                break;
            }
            if (model.used.remove(Integer.valueOf(best))) {
                model = new Model(withResponse, total, model.used);
            } else {
                model.add(best);
            }
        }
        return model.coefficients;
    }

    private double[] productsWith(double[] x) {
        double[] weighted = Columns.product(x, weights);
        double[] sums = new double[squares.length];
        for (int a = 0; a < sums.length; a++) {
            sums[a] = columns.get(a).dot(weighted);
        }
        return sums;
    }

    /** A fit to some of the columns, which are made orthogonal one after another. */
    private final class Model {
        final List<Integer> used = new ArrayList<>();
        final double[] coefficients = new double[squares.length];
        double error;
        // For each orthogonal unit vector: its products with the columns, and the combination of them that it is.
        private final List<double[]> loadings = new ArrayList<>();
        private final List<double[]> recipes = new ArrayList<>();
        // For each column: the square of its part outside the model, that part's product with the response, and the
        // variance of its coefficient.
        private final double[] leftSquares = squares.clone();
        private final double[] leftProducts;
        private final double[] variances = new double[squares.length];

        Model(double[] withResponse, double total, List<Integer> first) {
            leftProducts = withResponse.clone();
            error = total;
            for (int column : first) {
                if (isFree(column)) {
                    add(column);
                }
            }
        }

        void add(int column) {
            int size = squares.length;
            double[] loading = products.computeIfAbsent(column, a -> productsWith(columns.get(a).values))
                    .clone();
            double[] recipe = new double[size];
            recipe[column] = 1;
            for (int k = 0; k < used.size(); k++) {
                BlockMath.addMultiple(-loadings.get(k)[column], loadings.get(k), loading, size);
                BlockMath.addMultiple(-loadings.get(k)[column], recipes.get(k), recipe, size);
            }
            double length = Math.sqrt(leftSquares[column]);
            double effect = leftProducts[column] / length;
            for (int a = 0; a < size; a++) {
                loading[a] /= length;
                recipe[a] /= length;
                leftSquares[a] -= loading[a] * loading[a];
                leftProducts[a] -= effect * loading[a];
                coefficients[a] += effect * recipe[a];
                variances[a] += recipe[a] * recipe[a];
            }
            error -= effect * effect;
            used.add(column);
            loadings.add(loading);
            recipes.add(recipe);
        }

        double gainedWith(int column) {
            return isFree(column) ? leftProducts[column] * leftProducts[column] / leftSquares[column] : 0;
        }

        double lostWithout(int column) {
            return coefficients[column] * coefficients[column] / variances[column];
        }

        private boolean isFree(int column) {
            return leftSquares[column] > COLLINEAR * squares[column];
        }
    }
}
