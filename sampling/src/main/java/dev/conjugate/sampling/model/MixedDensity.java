package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.math.LogSums;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A sum of densities on one support. */
record MixedDensity(List<Target> terms) implements Target {
    /** The weighted components, on the widest of their supports. */
    static Target of(double[] logWeights, List<Target> components) {
        if (logWeights.length != components.size() || components.isEmpty()) {
            throw new IllegalArgumentException("a mixture needs one weight for each component, but had "
                    + logWeights.length + " for " + components.size());
        }
        double logTotal = Arrays.stream(logWeights).reduce(LogSums::of).orElseThrow();
        Support widest = components.stream()
                .map(Target::support)
                .min(Comparator.comparingDouble(own -> own.lower(0)))
                .orElseThrow();
        return new MixedDensity(IntStream.range(0, logWeights.length)
                .mapToObj(k -> term(widest, logWeights[k] - logTotal, components.get(k)))
                .toList());
    }

    private static Target term(Support common, double logWeight, Target component) {
        Support own = component.support();
        double edge = own.lower(0);
        if (!own.equals(common) && !(edge > 0 && own.equals(Support.beyond(edge)))) {
            throw new IllegalArgumentException(
                    "the components of a mixture must share a support, but had " + common + " and " + own);
        }
        boolean hasOneMode = component instanceof Kernel && component.hasOneMode();
        return new Kernel(common, component.roundingError(), hasOneMode, (points, logDensity) -> {
            component.addLogDensity(points, logDensity);
            // A density's formula goes on below its own edge, where another component may have mass.
            boolean startsLater = edge > points.support().lower(0);
            for (int i = 0; i < points.size(); i++) {
                logDensity[i] =
                        startsLater && points.value(0)[i] < edge ? Double.NEGATIVE_INFINITY : logDensity[i] + logWeight;
            }
        });
    }

    @Override
    public Support support() {
        return terms.get(0).support();
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        double[] total = new double[points.size()];
        double[] own = new double[points.size()];
        terms.get(0).addLogDensity(points, total);
        for (Target term : terms.subList(1, terms.size())) {
            Arrays.fill(own, 0);
            term.addLogDensity(points, own);
            Arrays.setAll(total, i -> LogSums.of(total[i], own[i]));
        }
        for (int i = 0; i < total.length; i++) {
            logDensity[i] += total[i];
        }
    }

    @Override
    public double roundingError() {
        return terms.stream().mapToDouble(Target::roundingError).max().orElseThrow();
    }
}
