package dev.conjugate.sampling;

import dev.conjugate.sampling.fit.Cover;
import dev.conjugate.sampling.fit.Density;
import dev.conjugate.sampling.fit.ProposalFit;
import dev.conjugate.sampling.fit.Proposer;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.LogSums;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;

/**
 * Proposes for a sum of {@link Target#terms} from a proposal fitted to each term, as often as its pilot finds mass there.
 * No search of the sum could be sure to find a narrow mode far from the others.
 */
final class TermsProposer implements Proposer {
    /** A light term can still move a mean if it lies far away, so it is proposed about this often. */
    private static final double LEAST_SHARE = 1e-3;

    private final Support support;
    private final List<Proposer> parts;
    private final double[] shares;

    // Each part measures its coordinates from centres of its own. The last block has those of the first, heaviest,
    // part.
    @SuppressWarnings("ThreadLocalUsage") // The blocks are of this proposal's support and centres.
    private final ThreadLocal<List<Points>> blocks;

    private TermsProposer(Support support, List<Cover> heaviestFirst) {
        this.support = support;
        parts = heaviestFirst.stream().map(Cover::proposer).toList();
        double[] masses = heaviestFirst.stream()
                .mapToDouble(cover -> Math.max(LEAST_SHARE, Math.exp(logMass(cover) - logMass(heaviestFirst.get(0)))))
                .toArray();
        double total = Arrays.stream(masses).sum();
        shares = Arrays.stream(masses).map(mass -> mass / total).toArray();
        blocks = ThreadLocal.withInitial(() -> IntStream.rangeClosed(0, parts.size())
                .mapToObj(k -> parts.get(k % parts.size()).newPoints())
                .toList());
    }

    /** The way to fit this target, given the way to fit one that is not a sum. */
    static Function<Density, Cover> fitting(Target target, Function<Density, Cover> fit) {
        if (target.terms().isEmpty()) {
            return fit;
        }
        return sum -> {
            List<Cover> covers = target.terms().stream()
                    .map(ProposalRun::densityOf)
                    .map(fit)
                    .sorted(Comparator.comparingDouble(cover -> -logMass(cover)))
                    .toList();
            return ProposalFit.given(sum, new TermsProposer(target.support(), covers));
        };
    }

    private static double logMass(Cover cover) {
        return cover.pilot().logMeanWeight();
    }

    @Override
    public Points newPoints() {
        return parts.get(0).newPoints();
    }

    @Override
    public void propose(UniformRandomProvider rng, double shift, Points points, double[] logWeights) {
        int count = points.size();
        int[] chosen = GuideTableDiscreteSampler.of(rng, shares).samples(count).toArray();
        Points moved = blocks.get().get(parts.size());
        for (int k = 0; k < parts.size(); k++) {
            int part = k;
            int[] places =
                    IntStream.range(0, count).filter(i -> chosen[i] == part).toArray();
            Points own = blocks.get().get(k);
            own.resize(places.length);
            parts.get(k).propose(rng, 0, own, logWeights);
            support.translate(own, moved);
            for (int c = 0; c < support.dimension(); c++) {
                for (int i = 0; i < places.length; i++) {
                    points.coordinate(c)[places[i]] = moved.coordinate(c)[i];
                }
            }
        }
        Arrays.fill(logWeights, 0, count, -shift);
        support.toValues(points, logWeights);
        BlockMath.addMultiple(-1, logDensityOfFilled(points), logWeights, count);
    }

    @Override
    public void logDensity(Points points, double[] out) {
        support.toValues(points, new double[points.size()]);
        System.arraycopy(logDensityOfFilled(points), 0, out, 0, points.size());
    }

    private double[] logDensityOfFilled(Points points) {
        double[] total = new double[points.size()];
        double[] term = new double[points.size()];
        Arrays.fill(total, Double.NEGATIVE_INFINITY);
        for (int k = 0; k < parts.size(); k++) {
            Points own = blocks.get().get(k);
            support.translate(points, own);
            parts.get(k).logDensity(own, term);
            double logShare = Math.log(shares[k]);
            for (int i = 0; i < total.length; i++) {
                total[i] = LogSums.of(total[i], logShare + term[i]);
            }
        }
        return total;
    }

    /** A ratio of two sums is at most the largest ratio of their terms. */
    @Override
    public double ceiling() {
        var ofParts = IntStream.range(0, parts.size())
                .mapToDouble(k -> parts.get(k).ceiling() - Math.log(shares[k]))
                .summaryStatistics();
        return Double.isFinite(ofParts.getMin()) ? ofParts.getMax() : Double.NEGATIVE_INFINITY;
    }
}
