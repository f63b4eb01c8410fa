package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.plain.PlainTarget;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/** y ~ Normal(intercept + coefficients . predictors, unknown spread). With no predictors the intercept is the mean. */
public final class NormalLikelihood implements Likelihood {
    private final int predictors;
    private final boolean hasIntercept;
    private final RowFactor rows;
    private final Sum count = Sum.create();
    private final Sum squaresWithinRows = Sum.create();
    private final Sum logJacobian = Sum.create();

    public NormalLikelihood(int predictors) {
        this(predictors, true);
    }

    /** Without an intercept, the parameters start at the first predictor's coefficient. */
    public NormalLikelihood(int predictors, boolean hasIntercept) {
        this.predictors = predictors;
        this.hasIntercept = hasIntercept;
        rows = new RowFactor(predictors + 1);
    }

    /** Adds a row of the predictors followed by the response. */
    public void add(double[] predictorsAndResponse, long repeat) {
        rows.add(Math.sqrt((double) repeat), predictorsAndResponse);
        count.add((double) repeat);
    }

    /** Adds n values with that mean and sample sd, which is not read if n is 1. */
    public void addBatch(double mean, long n, double sampleSd, long repeat) {
        rows.add(Math.sqrt((double) n * (double) repeat), mean);
        count.addProduct((double) n, (double) repeat);
        if (n > 1) {
            squaresWithinRows.addProduct((double) (n - 1) * (double) repeat, sampleSd * sampleSd);
        }
    }

    /** Adds a value whose logarithm is Normal. */
    public void addLogNormal(double x, long repeat) {
        addBatch(Math.log(x), 1, 0, repeat);
        logJacobian.addProduct((double) repeat, -Math.log(x));
    }

    /**
     * Coefficients are counted in units of sigma, which suits those that the rows pin down. Under {@linkplain Priors#coefficientsAndSigma independent priors} and with no row to spare, sigma
     * may be near 0 while they stay put, so they get plain coordinates. The choice cannot change the answer.
     */
    @Override
    public Target times(Target prior) {
        int coefficients = predictors + (hasIntercept ? 1 : 0);
        Target posterior = Likelihood.super.times(prior);
        boolean isIndependent =
                prior.terms().isEmpty() && prior.support().equals(Support.locationsAndSpread(coefficients, Spread.SD));
        return isIndependent && count.getAsDouble() <= coefficients ? PlainTarget.of(posterior) : posterior;
    }

    @Override
    public Target on(Support support) {
        double[][] triangle = rows.triangle();
        double[] origin = rows.origin();
        // The rows were measured from their mean. Add it back to the predictors; the response's becomes the anchor.
        for (int j = 0; j < predictors; j++) {
            triangle[0][1 + j] += triangle[0][0] * origin[j];
        }
        double[] anchor = new double[predictors + 1];
        anchor[0] = origin[predictors];
        double[][] equations = Arrays.copyOf(triangle, predictors + 1);
        if (!hasIntercept) {
            // The intercept is 0, so the response's mean goes back to the right-hand side.
            equations[0][predictors + 1] += triangle[0][0] * anchor[0];
            Arrays.setAll(equations, i -> Arrays.copyOfRange(equations[i], 1, predictors + 2));
            anchor = new double[predictors];
        }
        double unexplained = triangle[predictors + 1][predictors + 1];
        double n = count.getAsDouble();
        return Kernel.product(
                Kernel.gamma(
                        support,
                        n / 2,
                        (unexplained * unexplained + squaresWithinRows.getAsDouble()) / 2,
                        logJacobian.getAsDouble() - n / 2 * Kernel.LOG_TWO_PI),
                Kernel.squares(support, equations, anchor, 0));
    }
}
