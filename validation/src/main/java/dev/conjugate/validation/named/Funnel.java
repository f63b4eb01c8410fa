package dev.conjugate.validation.named;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.problem.Pivots;
import dev.conjugate.validation.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Neal's funnel: {@code v ~ Normal(0, sd)} and {@code x[i] ~ Normal(0, exp(v / 2))} for i from 1 to dimension - 1. The
 * parameters, in that order, are the coordinates. The density integrates to 1.
 */
public record Funnel(int dimension, double sd) implements Source {
    @Override
    public String family() {
        return "funnel";
    }

    @Override
    public Solved solve(String name) {
        Support support = Support.reals(dimension);
        Normal logVariance = Normal.of(0, sd);
        List<Marginal> marginals = new ArrayList<>(List.of(Marginal.of("v", logVariance)));
        Pivots pivots = Pivots.on(support).with("v", logVariance, x -> x[0]);
        for (int i = 1; i < dimension; i++) {
            int own = i;
            marginals.add(new Marginal("x[" + i + "]", 0, Math.exp(sd * sd / 4), Optional.empty()));
            pivots = pivots.with("x[" + i + "] (given v)", Normal.of(0, 1), x -> x[own] * Math.exp(-x[0] / 2));
        }
        Problem problem = Problem.of(name, Target.ofVector(support, this::logDensity), pivots.describedBy(marginals));
        return new Solved(problem.withLogEvidence(0), marginals);
    }

    private double logDensity(double[] x) {
        double squares = 0;
        for (int i = 1; i < dimension; i++) {
            squares += x[i] * x[i];
        }
        double v = x[0];
        return -0.5 * (v * v / (sd * sd) + (dimension - 1) * v + squares * Math.exp(-v))
                - Math.log(sd)
                - 0.5 * dimension * Math.log(2 * Math.PI);
    }
}
