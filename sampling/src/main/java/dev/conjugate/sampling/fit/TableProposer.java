package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Proposes independently along each axis of a frame, from a table per axis. */
record TableProposer(Support support, Frame frame, List<CellTable> tables, double logVolume, double ceiling)
        implements Proposer {

    @Override
    public void logDensity(Points points, double[] out) {
        Arrays.fill(out, 0, points.size(), -logVolume);
        double[][] u = frame.along(points);
        for (int axis = 0; axis < u.length; axis++) {
            for (int i = 0; i < points.size(); i++) {
                out[i] += tables.get(axis).logDensity(u[axis][i]);
            }
        }
    }

    @Override
    public Points newPoints() {
        return new Points(support, frame.centres());
    }

    @Override
    public void propose(UniformRandomProvider rng, double shift, Points points, double[] logWeights) {
        Arrays.fill(logWeights, 0, points.size(), logVolume - shift);
        for (int axis = 0; axis < tables.size(); axis++) {
            tables.get(axis).fill(rng, points, axis, logWeights);
        }
        frame.apply(points);
        support.toValues(points, logWeights);
    }
}
