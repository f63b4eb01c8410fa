package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.List;

/** A distribution of one parameter that is its own pivot. */
record ValueTruth(Parameter parameter, Tails law) implements Truth {
    @Override
    public List<Parameter> parameters() {
        return List.of(parameter);
    }

    @Override
    public List<Pivot> pivots() {
        return List.of(Pivot.rising(parameter.name(), law));
    }

    @Override
    public Points newPoints() {
        return new Points(Support.REAL);
    }

    @Override
    public void computePivots(Points points, double[][] pivots) {
        System.arraycopy(points.value(0), 0, pivots[0], 0, points.size());
    }

    @Override
    public double blur() {
        return 2 * Math.ulp(parameter.median()) / parameter.spread();
    }
}
