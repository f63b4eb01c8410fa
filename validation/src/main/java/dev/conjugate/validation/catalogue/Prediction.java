package dev.conjugate.validation.catalogue;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.distribution.Interval;

/** The predictive law of one outcome of a new row. */
public sealed interface Prediction {
    String name();

    double mean();

    double standardDeviation();

    Interval interval(double level);

    record OfReal(String name, Continuous law) implements Prediction {
        @Override
        public double mean() {
            return law.getMean();
        }

        @Override
        public double standardDeviation() {
            return law.standardDeviation();
        }

        @Override
        public Interval interval(double level) {
            return law.interval(level);
        }
    }

    record OfCount(String name, Discrete law) implements Prediction {
        @Override
        public double mean() {
            return law.getMean();
        }

        @Override
        public double standardDeviation() {
            return law.standardDeviation();
        }

        @Override
        public Interval interval(double level) {
            return law.interval(level);
        }
    }
}
