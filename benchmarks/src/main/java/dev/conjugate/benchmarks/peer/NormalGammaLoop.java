package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.model.NormalPrior;
import java.util.List;
import org.openjdk.jmh.annotations.CompilerControl;

/** The loop for a Normal mean and its precision or variance. */
final class NormalGammaLoop extends ScalarLoop {
    private final double mean;
    private final double power;
    private final double typicalPrecision;
    private final double meanSd;
    private final double logSd;
    private final boolean asPrecision;
    private double mu;
    private double spread;

    NormalGammaLoop(NormalPrior<?, ?> posterior, boolean asPrecision) {
        this.asPrecision = asPrecision;
        mean = posterior.mean();
        power = posterior.shape() + 0.5;
        typicalPrecision = power / posterior.precision().rate();
        meanSd = 1 / Math.sqrt(posterior.kappa() * typicalPrecision);
        logSd = 1 / Math.sqrt(power);
    }

    @Override
    @CompilerControl(CompilerControl.Mode.INLINE)
    double propose() {
        double stretch = stretch();
        double first = stretch * gaussian.sample();
        double second = stretch * gaussian.sample();
        double s = scale * first;
        double t = scale * second;
        double x = Math.exp(logSd * t);
        mu = mean + meanSd * s;
        spread = asPrecision ? typicalPrecision * x : 1 / (typicalPrecision * x);
        double base = 1 + 0.25 * (first * first + second * second);
        return Math.exp(power * (logSd * t - x + 1) - 0.5 * x * s * s) * base * base * base;
    }

    @Override
    Sums weigh(int draws) {
        double weight = 0, squaredWeight = 0;
        double mu1 = 0, mu2 = 0, mu3 = 0, mu4 = 0;
        double spread1 = 0, spread2 = 0, spread3 = 0, spread4 = 0;
        for (int i = 0; i < draws; i++) {
            double w = propose();
            if (w > 0) {
                double wm = w * mu;
                double ws = w * spread;
                weight += w;
                squaredWeight += w * w;
                mu1 += wm;
                mu2 += wm * mu;
                mu3 += wm * w;
                mu4 += wm * wm;
                spread1 += ws;
                spread2 += ws * spread;
                spread3 += ws * w;
                spread4 += ws * ws;
            }
        }
        return new Sums(
                weight * weight / squaredWeight,
                List.of(mu1 / weight, spread1 / weight),
                mu2 + mu3 + mu4 + spread2 + spread3 + spread4);
    }

    @Override
    Sums accept(int draws, double bound) {
        double mu1 = 0, mu2 = 0, spread1 = 0, spread2 = 0;
        for (int accepted = 0; accepted < draws; ) {
            if (propose() > bound * rng.nextDouble()) {
                accepted++;
                mu1 += mu;
                mu2 += mu * mu;
                spread1 += spread;
                spread2 += spread * spread;
            }
        }
        return new Sums(draws, List.of(mu1 / draws, spread1 / draws), mu2 + spread2);
    }
}
