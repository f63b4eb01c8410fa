package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Axis;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.math.Chart;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The range of integration of a ranking, cut into legs. An axis resolves only the laws near its centre, yet a distant
 * law can still win if its rivals have heavy tails. So each cluster of laws gets its own axis, up to halfway to the next.
 */
final class Course {
    /** A law within this many of its widths of a centre joins that cluster, at a cost of up to four digits. */
    private static final double NEAR = 1e4;

    private final Axis base;
    private final Goal goal;

    /** The narrowest law of each cluster, the best first. */
    private final List<Continuous> centres;

    Course(List<Continuous> laws, Goal goal) {
        this.goal = goal;
        base = Axis.around(parts(laws.get(0)).findFirst().orElseThrow(), laws);
        var found = new TreeMap<Double, Continuous>();
        for (Spot spot : laws.stream()
                .flatMap(Course::parts)
                .map(law -> new Spot(law, base.position(law), base.width(law)))
                .sorted(Comparator.comparingDouble(Spot::width))
                .toList()) {
            double behind = 0 - goal.sign * Chart.held(spot.position());
            double reach = NEAR * Math.abs(Chart.held(spot.width()));
            if (found.subMap(behind - reach, true, behind + reach, true).isEmpty()) {
                found.put(behind, spot.law());
            }
        }
        centres = List.copyOf(found.values());
    }

    /** The components of a mixture may lie far apart, so each is placed by itself. */
    private static Stream<Continuous> parts(Continuous law) {
        return law instanceof ContinuousMixture mixture
                ? mixture.components().stream().flatMap(Course::parts)
                : Stream.of(law);
    }

    private record Spot(Continuous law, double position, double width) {}

    /** A part of the course. Its coordinate y is that of its axis, mirrored if need be so that higher is better. */
    record Leg(Axis axis, Goal goal, double from, double to) {
        Chart chart(Continuous law) {
            return goal == Goal.HIGHEST ? axis.chart(law) : new Chart.Mirrored(axis.chart(law));
        }

        /** The log derivative of the laws' own scale with respect to y. */
        double logStretch(double y) {
            return axis.logStretch(goal.sign * y);
        }
    }

    /** The legs are numbered from the best end. The last is the one that starts at minus infinity. */
    Leg leg(int index) {
        Axis axis = base.centredOn(centres.get(index));
        double from = index + 1 < centres.size() ? border(axis, index + 1) : Double.NEGATIVE_INFINITY;
        return new Leg(axis, goal, from, index > 0 ? border(axis, index) : Double.POSITIVE_INFINITY);
    }

    /** Where a leg ends and the one before it starts. */
    private double border(Axis axis, int index) {
        return goal.sign
                * Chart.held(axis.midway(
                        axis.chart(centres.get(index)).landmark(0),
                        axis.chart(centres.get(index - 1)).landmark(0)));
    }
}
