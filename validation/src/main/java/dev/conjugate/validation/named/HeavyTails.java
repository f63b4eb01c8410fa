package dev.conjugate.validation.named;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.problem.Pivots;
import dev.conjugate.validation.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.gamma.LogGamma;

/**
 * The multivariate Student t with location 0 and the identity as its scale; one degree of freedom makes it a Cauchy. The
 * parameters, {@code x[1]} to {@code x[dimension]}, are the coordinates. The density integrates to 1.
 */
public record HeavyTails(int dimension, double df) implements Source {
    @Override
    public String family() {
        return "student-t";
    }

    @Override
    public Solved solve(String name) {
        Support support = Support.reals(dimension);
        List<Marginal> marginals = new ArrayList<>();
        Pivots pivots = Pivots.on(support);
        for (int i = 0; i < dimension; i++) {
            int earlier = i;
            String parameter = "x[" + (i + 1) + "]";
            marginals.add(Marginal.of(parameter, StudentT.of(df, 0, 1)));
            pivots = pivots.with(
                    parameter + (i > 0 ? " (given the earlier ones)" : ""),
                    StudentT.of(df + i, 0, 1),
                    x -> x[earlier] * Math.sqrt((df + earlier) / (df + squares(x, earlier))));
        }
        double constant =
                LogGamma.value((df + dimension) / 2) - LogGamma.value(df / 2) - dimension * Math.log(df * Math.PI) / 2;
        Target target =
                Target.ofVector(support, x -> constant - (df + dimension) / 2 * Math.log1p(squares(x, dimension) / df));
        return new Solved(
                Problem.of(name, target, pivots.describedBy(marginals)).withLogEvidence(0), marginals);
    }

    private static double squares(double[] x, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += x[i] * x[i];
        }
        return sum;
    }
}
