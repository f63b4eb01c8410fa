package dev.conjugate.validation.problem;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.List;

/** A Dirichlet, whose pivots are the coordinates of the simplex. */
record SimplexTruth(List<Parameter> parameters, List<Pivot> pivots, List<Chained.Link> links) implements Chained {
    @Override
    public Points newPoints() {
        return new Points(Support.simplex(parameters.size()));
    }

    @Override
    public void computePivots(Points points, double[][] out) {
        for (int k = 0; k < out.length; k++) {
            System.arraycopy(points.coordinate(k), 0, out[k], 0, points.size());
        }
    }

    @Override
    public boolean sumsToOne() {
        return true;
    }
}
