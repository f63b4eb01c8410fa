package dev.conjugate.validation.battery;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.binning.Cells;
import java.util.Arrays;

/** The two-sided p-value of a score's mean over independent draws; a Normal approximation gives too small a p-value in the tails. */
final class ScoreTail {
    private final double[] values;
    private final double[] masses;

    private ScoreTail(Score score) {
        int others = score.isProduct() ? Cells.COUNT : 1;
        values = new double[Cells.COUNT * others];
        masses = new double[values.length];
        Arrays.setAll(
                values,
                i -> Score.polynomial(score.order())[i / others] * Score.polynomial(score.otherOrder())[i % others]);
        Arrays.setAll(masses, i -> Cells.mass(i / others) * (score.isProduct() ? Cells.mass(i % others) : 1));
    }

    static double pValue(Score score, double mean, double draws) {
        double normal = Math.abs(mean) * Math.sqrt(draws);
        return 2
                * Normal.of(0, 1)
                        .survivalProbability(normal < 0.01 ? normal : new ScoreTail(score).deviate(mean, draws));
    }

    private double deviate(double observed, double draws) {
        // Flip the sign so that the exponential tilt is positive. No finite tilt gives a mean equal to the largest
        // value, so stay just below that.
        BlockMath.affine(0, Math.signum(observed), values, values, values.length);
        double largest = Arrays.stream(values).max().orElseThrow();
        double mean = Math.min(Math.abs(observed), largest * (1 - 1e-9));
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double tilt = Math.min(mean, 1);
        Tilted at = tilted(tilt, largest);
        for (int step = 0; step < 200 && Math.abs(at.mean - mean) > 1e-10 * mean; step++) {
            if (at.mean < mean) {
                low = tilt;
            } else {
                high = tilt;
            }
            double newton = tilt - (at.mean - mean) / at.variance;
            tilt = newton > low && newton < Math.min(high, 4 * tilt) ? newton : Math.min((low + high) / 2, 4 * tilt);
            at = tilted(tilt, largest);
        }
        double a = Math.sqrt(Math.max(0, 2 * draws * (tilt * mean - at.cumulant)));
        double b = tilt * Math.sqrt(draws * at.variance);
        return a < 1 ? a : Math.max(0, Math.min(a + 1 / a, a + Math.log(b / a) / a));
    }

    private record Tilted(double cumulant, double mean, double variance) {}

    private Tilted tilted(double tilt, double largest) {
        double shift = tilt * largest > 100 ? largest : 0;
        double total = 0;
        double first = 0;
        double second = 0;
        for (int i = 0; i < values.length; i++) {
            double deviation = values[i] - shift;
            double mass = masses[i] * Math.exp(tilt * deviation);
            total += mass;
            first += mass * deviation;
            second += mass * deviation * deviation;
        }
        double mean = first / total;
        return new Tilted(Math.log(total) + tilt * shift, mean + shift, Math.max(0, second / total - mean * mean));
    }
}
