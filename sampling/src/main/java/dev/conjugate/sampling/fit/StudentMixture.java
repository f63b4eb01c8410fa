package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Proposes from multivariate Student t laws, one in each frame, all equally often. */
record StudentMixture(Support support, List<Frame> frames, double df) implements Proposer {
    @Override
    public Points newPoints() {
        return new Points(support, frames.get(0).centres());
    }

    @Override
    public void propose(UniformRandomProvider rng, double shift, Points points, double[] logWeights) {

        var gaussian = ZigguratSampler.NormalizedGaussian.of(rng);
        var precision = AhrensDieterMarsagliaTsangGammaSampler.of(rng, df / 2, 2 / df);
        double[] position = new double[support.dimension()];
        for (int i = 0; i < points.size(); i++) {
            Frame frame = frames.get(rng.nextInt(frames.size()));
            double scale = 1 / Math.sqrt(precision.sample());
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
        double power = (df + d) / 2;
        double constant = LogGamma.value(power)
                - LogGamma.value(df / 2)
                - d / 2.0 * Math.log(df * Math.PI)
                - Math.log(frames.size());
        double[] squares = points.scratch(d);
        for (int f = 0; f < frames.size(); f++) {
            Arrays.fill(squares, 0, points.size(), 0);
            for (double[] u : frames.get(f).along(points)) {
                for (int i = 0; i < points.size(); i++) {
                    squares[i] += u[i] * u[i];
                }
            }
            double peak = constant - frames.get(f).logVolume();
            for (int i = 0; i < points.size(); i++) {
                double term = peak - power * Math.log(1 + squares[i] / df);
                out[i] = f == 0 ? term : logSum(out[i], term);
            }
        }
    }

    private static double logSum(double a, double b) {
        double gap = Math.abs(a - b);
        return Math.max(a, b) + (gap < 40 ? Math.log(1 + Math.exp(-gap)) : 0);
    }
}
