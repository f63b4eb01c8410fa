package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.LogitBeta.Tail;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.StandardNormal;
import java.util.List;

/**
 * A truth whose pivots form a chain of conditional laws: each is a multiple of one coordinate, plus a function of the
 * coordinates before it. The first is that coordinate itself. Such truths can be mixed.
 */
interface Chained extends Truth {
    /** The pivots in the order of the chain, which is the same for all hyperparameters. */
    List<Link> links();

    /**
     * One pivot of the chain.
     *
     * @param pivot its place among the truth's pivots
     * @param slope its derivative by its own coordinate
     */
    record Link(int pivot, Chart law, double slope) {
        static Link logOf(int pivot, Gamma law) {
            var kernel = new LogitBeta(law.shape(), Double.POSITIVE_INFINITY);
            return new Link(pivot, new Chart.Shifted(kernel, Logs.ratio(law.shape(), law.rate())), 1);
        }

        static Link logitOf(int pivot, Beta law) {
            var kernel = new LogitBeta(law.alpha(), law.beta());
            return new Link(pivot, new Chart.Shifted(kernel, Logs.ratio(law.alpha(), law.beta())), 1);
        }

        static Link normal(int pivot, double slope) {
            return new Link(pivot, new NormalScore(), slope);
        }
    }

    record NormalScore() implements Chart {
        @Override
        public double logDensity(double z) {
            return -z * z / 2 - Logs.HALF_LOG_2_PI;
        }

        @Override
        public Tail tail(double z, boolean lower) {
            return new Tail(StandardNormal.logBelow(lower ? z : -z), logDensity(z));
        }

        @Override
        public double landmark(double widths) {
            return widths;
        }
    }
}
