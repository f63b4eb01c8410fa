package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import org.apache.commons.rng.UniformRandomProvider;

/** Adapts a user's {@link Proposal} to blocks. Proposals outside the support get no weight. */
public record GivenProposer(Proposal proposal, Support support) implements Proposer {
    @Override
    public Points newPoints() {
        return new Points(support);
    }

    @Override
    public void weigh(
            Target target, UniformRandomProvider rng, int count, double shift, Points points, double[] logWeights) {
        points.resize(count);
        double[] values = new double[support.parameters()];
        for (int i = 0; i < count; i++) {
            proposal.draw(rng, values);
            for (int p = 0; p < values.length; p++) {
                points.value(p)[i] = values[p];
            }
            logWeights[i] = support.contains(values) ? -proposal.logDensity(values) - shift : Double.NEGATIVE_INFINITY;
        }
        support.toCoordinates(points);
        for (int i = 0; i < count; i++) {
            if (logWeights[i] == Double.NEGATIVE_INFINITY) {
                for (int c = 0; c < support.dimension(); c++) {
                    points.coordinate(c)[i] = 0;
                }
            }
        }
        // Both densities are of natural values, so the Jacobian is not wanted; the target needs the derived columns.
        support.toValues(points, new double[count]);
        target.addLogDensity(points, logWeights);
    }
}
