package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A weighted sum of densities, on the widest of their supports. */
final class MixedDensity implements Target {
    /** A term this far below another on the log scale vanishes in their sum. */
    private static final double NEGLIGIBLE = 40;

    private final double[] logWeights;
    private final List<Target> components;
    private final Support support;

    MixedDensity(double[] logWeights, List<Target> components) {
        if (logWeights.length != components.size() || components.isEmpty()) {
            throw new IllegalArgumentException("a mixture needs one weight for each component, but had "
                    + logWeights.length + " for " + components.size());
        }
        double logTotal = Arrays.stream(logWeights).reduce(MixedDensity::logSum).orElseThrow();
        this.logWeights = Arrays.stream(logWeights).map(log -> log - logTotal).toArray();
        this.components = List.copyOf(components);
        support = components.stream()
                .map(Target::support)
                .min(Comparator.comparingDouble(own -> own.lower(0)))
                .orElseThrow();
        for (Target component : components) {
            Support own = component.support();
            if (!own.equals(support) && !(own.lower(0) > 0 && own.equals(Support.beyond(own.lower(0))))) {
                throw new IllegalArgumentException(
                        "the components of a mixture must share a support, but had " + support + " and " + own);
            }
        }
    }

    @Override
    public Support support() {
        return support;
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        int count = points.size();
        double[] total = new double[count];
        double[] term = new double[count];
        Arrays.fill(total, Double.NEGATIVE_INFINITY);
        for (int k = 0; k < logWeights.length; k++) {
            Arrays.fill(term, logWeights[k]);
            components.get(k).addLogDensity(points, term);
            // A density's formula goes on below its own edge, where another component may have mass.
            double edge = components.get(k).support().lower(0);
            boolean startsLater = edge > points.support().lower(0);
            for (int i = 0; i < count; i++) {
                total[i] = startsLater && points.value(0)[i] < edge ? total[i] : logSum(total[i], term[i]);
            }
        }
        for (int i = 0; i < count; i++) {
            logDensity[i] += total[i];
        }
    }

    private static double logSum(double a, double b) {
        double gap = Math.abs(a - b);
        return Math.max(a, b) + (gap < NEGLIGIBLE ? Math.log(1 + Math.exp(-gap)) : 0);
    }

    @Override
    public double roundingError() {
        return components.stream().mapToDouble(Target::roundingError).max().orElseThrow();
    }
}
