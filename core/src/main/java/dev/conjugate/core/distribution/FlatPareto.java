package dev.conjugate.core.distribution;

import java.util.OptionalDouble;

/** A Uniform(0, U) observation where U is Pareto: the density is flat up to the minimum of U, then falls as a power. */
final class FlatPareto extends HazardLaw {
    private static final long serialVersionUID = 1;

    private final Pareto upper;

    FlatPareto(Pareto upper) {
        this.upper = upper;
    }

    @Override
    public double getMean() {
        return upper.getMean() / 2;
    }

    @Override
    public double standardDeviation() {
        return Math.hypot(upper.standardDeviation() / Math.sqrt(3), upper.getMean() / Math.sqrt(12));
    }

    @Override
    public OptionalDouble mode() {
        return OptionalDouble.empty();
    }

    @Override
    double hazardBetween(double from, double to) {
        double knee = upper.minimum();
        double flatEnd = Math.min(to, knee);
        return Math.log1p((flatEnd - Math.min(from, knee)) / distanceToZeroSurvival(flatEnd))
                + upper.hazardBetween(Math.max(from, knee), Math.max(to, knee));
    }

    @Override
    double atCumulativeHazard(double hazard) {
        double beyond = hazard - Math.log1p(upper.shape());
        return beyond >= 0 ? upper.atCumulativeHazard(beyond) : -Math.expm1(-hazard) * distanceToZeroSurvival(0);
    }

    @Override
    double logHazard(double x) {
        return x >= upper.minimum() ? upper.logHazard(x) : -Math.log(distanceToZeroSurvival(x));
    }

    /** How much further the flat part would have to go on to hold all the probability. */
    private double distanceToZeroSurvival(double x) {
        return (upper.minimum() - x) + upper.minimum() / upper.shape();
    }

    @Override
    double[] parameters() {
        return upper.parameters();
    }
}
