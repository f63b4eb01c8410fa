package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Proposes independently along each axis of a frame, from a table per axis. */
record TableProposer(
        Support support, Frame frame, List<CellTable> tables, double logVolume, OptionalDouble expectedCeiling)
        implements Proposer {
    TableProposer(Support support, Frame frame, List<CellTable> tables, OptionalDouble expectedCeiling) {
        this(support, frame, tables, frame.logVolume(), expectedCeiling);
    }

    /** The log density of proposing these coordinates. */
    double logDensity(double[] coordinates) {
        double[] u = frame.along(coordinates);
        return IntStream.range(0, u.length)
                        .mapToDouble(j -> tables.get(j).logDensity(u[j]))
                        .sum()
                - logVolume;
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
