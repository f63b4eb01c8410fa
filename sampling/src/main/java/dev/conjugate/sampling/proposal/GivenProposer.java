package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Adapts a user's {@link Proposal} to blocks. Proposals outside the support get no weight. */
final class GivenProposer implements Proposer {
    private static final int TRIALS = 16_384;
    private static final int OUTERMOST = 16;

    private final Proposal proposal;
    private final Support support;
    // The range of each parameter's draws, with a margin. A uniform's density is often written as a bare constant,
    // which
    // claims mass where it never draws.
    private final double[] lowest;
    private final double[] highest;

    GivenProposer(Proposal proposal, Support support) {
        this.proposal = proposal;
        this.support = support;
        lowest = new double[support.parameters()];
        highest = new double[lowest.length];
        UniformRandomProvider rng = Chunks.stream(0, -4);
        double[][] draws = new double[TRIALS][lowest.length];
        Arrays.stream(draws).forEach(values -> proposal.draw(rng, values));
        for (int p = 0; p < lowest.length; p++) {
            int parameter = p;
            double[] x = Arrays.stream(draws)
                    .mapToDouble(values -> values[parameter])
                    .sorted()
                    .toArray();
            lowest[p] = x[0] - 10 * (x[OUTERMOST] - x[0]);
            highest[p] = x[TRIALS - 1] + 10 * (x[TRIALS - 1] - x[TRIALS - 1 - OUTERMOST]);
        }
    }

    @Override
    public void logDensity(Points points, double[] out) {
        Arrays.fill(out, 0, points.size(), 0);
        support.toValues(points, out);
        for (int i = 0; i < points.size(); i++) {
            double[] values = points.valuesAt(i);
            boolean reached = support.contains(values)
                    && IntStream.range(0, values.length)
                            .noneMatch(p -> values[p] < lowest[p] || values[p] > highest[p]);
            out[i] += reached ? proposal.logDensity(values) : Double.NEGATIVE_INFINITY;
        }
    }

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
