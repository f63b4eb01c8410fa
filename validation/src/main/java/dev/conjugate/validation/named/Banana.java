package dev.conjugate.validation.named;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.problem.Pivots;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.problem.Truth;
import java.util.List;
import java.util.Optional;

/**
 * A bent Normal: {@code x ~ Normal(0, sd)} and {@code y ~ Normal(curvature (x² - sd²), 1)}. The two parameters are the
 * coordinates. The density integrates to 1.
 */
public record Banana(double sd, double curvature) implements Source {
    @Override
    public String family() {
        return "banana";
    }

    @Override
    public int dimension() {
        return 2;
    }

    @Override
    public Solved solve(String name) {
        Support support = Support.reals(2);
        Normal along = Normal.of(0, sd);
        Normal across = Normal.of(0, 1);
        double sdOfY = Math.hypot(1, Math.sqrt(2) * curvature * sd * sd);
        List<Marginal> marginals = List.of(Marginal.of("x", along), new Marginal("y", 0, sdOfY, Optional.empty()));
        Truth truth = Pivots.on(support)
                .with("x", along, point -> point[0])
                .with("y (given x)", across, this::offRidge)
                .describedBy(marginals);
        Target target = Target.ofVector(
                support,
                point -> -0.5 * (Math.pow(point[0] / sd, 2) + Math.pow(offRidge(point), 2))
                        - Math.log(2 * Math.PI * sd));
        return new Solved(Problem.of(name, target, truth).withLogEvidence(0), marginals);
    }

    private double offRidge(double[] point) {
        return point[1] - curvature * (point[0] * point[0] - sd * sd);
    }
}
