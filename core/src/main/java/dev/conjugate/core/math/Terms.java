package dev.conjugate.core.math;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The coefficients of a regression: the intercept first, if there is one, and then one for each predictor. */
public record Terms(List<String> predictors, boolean intercept) {
    private static final String INTERCEPT = "intercept";

    public Terms {
        if (intercept && predictors.contains(INTERCEPT)) {
            throw new IllegalArgumentException("no predictor may be called \"intercept\": the model adds that itself");
        }
        predictors = Checks.distinct("predictors", predictors, intercept ? 0 : 1);
    }

    public int size() {
        return predictors.size() + (intercept ? 1 : 0);
    }

    public String name(int index) {
        return !intercept ? predictors.get(index) : index == 0 ? INTERCEPT : predictors.get(index - 1);
    }

    /** The name of a coefficient among a model's marginals. */
    public String parameter(int index) {
        return "beta[" + name(index) + "]";
    }

    /** What the coefficients multiply at these values of the predictors. */
    public double[] row(double[] values) {
        double[] checked = Triangular.checkedCopy("the predictors", values, predictors.size());
        return intercept
                ? DoubleStream.concat(DoubleStream.of(1), Arrays.stream(checked))
                        .toArray()
                : checked;
    }

    public void requireWidth(int width) {
        if (width != predictors.size() + 1) {
            throw new IllegalArgumentException("a row must have the predictors " + predictors
                    + " and then the response, but had " + width + " values");
        }
    }

    /** What an improper belief lacks if the column of this coefficient depends on others. */
    public String fullRank(int dependent) {
        return "a design of full rank, but \"" + name(dependent) + "\" is " + (intercept ? "constant" : "all 0")
                + " or a linear combination of the predictors before it";
    }

    /** What it lacks if no residual is left. */
    public static String someResidual() {
        return "residuals that are not all 0, but the predictors fit the response exactly";
    }
}
