package dev.conjugate.sampling;

import dev.conjugate.sampling.fit.Proposer;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Adapts a user's proposal to blocks. Proposals outside the support get no weight. */
final class GivenProposer implements Proposer {
    private static final int TRIALS = 16_384;
    private static final int OUTERMOST = 16;

    private final ProposalDistribution proposal;
    private final Support support;
    // The range of each parameter's draws, with a margin. The density counts as zero outside it, because users often
    // write a uniform density as a bare constant.
    private final double[] lowest;
    private final double[] highest;

    GivenProposer(ProposalDistribution proposal, Support support) {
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
    public void propose(UniformRandomProvider rng, double shift, Points points, double[] logWeights) {
        int count = points.size();
        double[] values = new double[support.parameters()];
        for (int i = 0; i < count; i++) {
            proposal.draw(rng, values);
            points.setValues(i, values);
            logWeights[i] = support.contains(values) ? -proposal.logDensity(values) - shift : Double.NEGATIVE_INFINITY;
        }
        support.toCoordinates(points);
        // Points outside the support have no coordinates. They have no weight either, so any place will do.
        double[] origin = new double[support.dimension()];
        for (int i = 0; i < count; i++) {
            if (logWeights[i] == Double.NEGATIVE_INFINITY) {
                points.setCoordinates(i, origin);
            }
        }
        // This fills the columns, such as log x, that a target may read. Densities of natural values need no Jacobian.
        support.toValues(points, new double[count]);
    }
}
