package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Proposes from multivariate Student t laws. */
record StudentMixture(Support support, List<Part> parts) implements Proposer {
    /** One law, and the share of the draws that it makes. */
    record Part(Frame frame, double df, double share) {
        /** Fills in the log of its share times its density, from the squared distances in its frame. */
        void logDensity(double[] squares, double[] out, int count) {
            int d = frame.origin().length;
            double power = (df + d) / 2;
            double peak = Math.log(share)
                    + LogGamma.value(power)
                    - LogGamma.value(df / 2)
                    - d / 2.0 * Math.log(df * Math.PI)
                    - frame.logVolume();
            for (int i = 0; i < count; i++) {
                out[i] = peak - power * Math.log(1 + squares[i] / df);
            }
        }
    }

    /** One law in each frame, all drawn equally often. */
    static StudentMixture of(Support support, List<Frame> frames, double df) {
        return new StudentMixture(
                support,
                frames.stream()
                        .map(frame -> new Part(frame, df, 1.0 / frames.size()))
                        .toList());
    }

    @Override
    public Points newPoints() {
        return new Points(support, parts.get(0).frame.centres());
    }

    @Override
    public void propose(UniformRandomProvider rng, double shift, Points points, double[] logWeights) {
        var gaussian = ZigguratSampler.NormalizedGaussian.of(rng);
        List<SharedStateContinuousSampler> precisions = parts.stream()
                .map(part -> AhrensDieterMarsagliaTsangGammaSampler.of(rng, part.df / 2, 2 / part.df))
                .toList();
        var choice = GuideTableDiscreteSampler.of(
                rng, parts.stream().mapToDouble(Part::share).toArray());
        double[] position = new double[support.dimension()];
        for (int i = 0; i < points.size(); i++) {
            int chosen = choice.sample();
            Frame frame = parts.get(chosen).frame;
            double scale = 1 / Math.sqrt(precisions.get(chosen).sample());
            System.arraycopy(frame.origin(), 0, position, 0, position.length);
            for (int j = 0; j < position.length; j++) {
                BlockMath.addMultiple(scale * gaussian.sample(), frame.axes()[j], position, j + 1);
            }
            points.setCoordinates(i, position);
        }
        logDensity(points, logWeights);
        BlockMath.affine(-shift, -1, logWeights, logWeights, points.size());
        support.toValues(points, logWeights);
    }

    @Override
    public void logDensity(Points points, double[] out) {
        int d = support.dimension();
        double[][] terms = new double[parts.size()][];
        for (int k = 0; k < terms.length; k++) {
            terms[k] = points.scratch(d + k);
            squares(parts.get(k).frame.along(points), terms[k], points.size());
            parts.get(k).logDensity(terms[k], terms[k], points.size());
        }
        logSum(terms, out, index -> points.scratch(d + terms.length + index), points.size());
    }

    /** Fills in each point's sum of squares over the columns. */
    static void squares(double[][] columns, double[] out, int count) {
        Arrays.fill(out, 0, count, 0);
        for (double[] u : columns) {
            for (int i = 0; i < count; i++) {
                out[i] += u[i] * u[i];
            }
        }
    }

    /** Fills in the log of each point's sum of exponentials over the columns. */
    static void logSum(double[][] terms, double[] out, IntFunction<double[]> scratch, int count) {
        System.arraycopy(terms[0], 0, out, 0, count);
        if (terms.length == 1) {
            return;
        }
        for (double[] term : terms) {
            for (int i = 0; i < count; i++) {
                out[i] = Math.max(out[i], term[i]);
            }
        }
        double[] gaps = scratch.apply(0);
        double[] ratios = scratch.apply(1);
        double[] sums = scratch.apply(2);
        Arrays.fill(sums, 0, count, 0);
        for (double[] term : terms) {
            for (int i = 0; i < count; i++) {
                gaps[i] = Math.max(term[i] - out[i], -100);
            }
            BlockMath.exp(gaps, ratios, scratch.apply(3), count);
            BlockMath.addMultiple(1, ratios, sums, count);
        }
        for (int i = 0; i < count; i++) {
            out[i] += Math.log(sums[i]);
        }
    }
}
