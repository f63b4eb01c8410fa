package dev.conjugate.validation.problem;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.List;

/** A distribution of one parameter whose pivot is the coordinate of its support, which never rounds to a bound. */
record CoordinateTruth(Support support, Pivot pivot, Truth forValues) implements Truth {
    @Override
    public List<Parameter> parameters() {
        return forValues.parameters();
    }

    @Override
    public List<Pivot> pivots() {
        return List.of(pivot);
    }

    @Override
    public Points newPoints() {
        return new Points(support);
    }

    @Override
    public void computePivots(Points points, double[][] pivots) {
        System.arraycopy(points.coordinate(0), 0, pivots[0], 0, points.size());
    }
}
