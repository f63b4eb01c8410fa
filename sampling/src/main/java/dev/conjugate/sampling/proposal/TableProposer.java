package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;

/** Proposes independently along each axis of a frame, from a table per axis. */
record TableProposer(Support support, Frame frame, List<CellTable> tables, double logVolume, double ceiling)
        implements Proposer {
    @Override
    public OptionalDouble expectedCeiling() {
        return OptionalDouble.of(ceiling);
    }

    @Override
    public void logDensity(Points points, double[] out) {
        Arrays.fill(out, 0, points.size(), -logVolume);
        double[][] u = frame.along(points);
        for (int axis = 0; axis < u.length; axis++) {
            for (int i = 0; i < points.size(); i++) {
                out[i] +=
                        Double.isNaN(u[axis][i]) ? Double.NaN : tables.get(axis).logDensity(u[axis][i]);
            }
        }
    }

    @Override
    public Points newPoints() {
        return new Points(support, frame.centres());
    }

    @Override
    public void weigh(
            Target target, UniformRandomProvider rng, int count, double shift, Points points, double[] logWeights) {
        points.resize(count);
        Arrays.fill(logWeights, 0, count, logVolume - shift);
        for (int axis = 0; axis < tables.size(); axis++) {
            tables.get(axis).fill(rng, points, axis, logWeights);
        }
        frame.apply(points);
        support.toValues(points, logWeights);
        target.addLogDensity(points, logWeights);
    }
}
