package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.Stream;

/**
 * How a coordinate depends on earlier ones: it is {@code mean + location + exp(logScale) * (offset + residual)}, where the
 * mean is that of the {@link TermValues.Units}.
 */
record Conditional(int coordinate, TermSum location, TermSum logScale, double offset, double leastLog, double mostLog) {
    // How far the log scale may go beyond what the cloud showed. Too narrow a scale does more harm than too wide a one.
    private static final double NARROWER = 1;
    private static final double WIDER = 3;

    static Conditional independent(int coordinate, TermValues.Units units) {
        double log = Math.log(units.sds()[coordinate]);
        return new Conditional(coordinate, TermSum.constant(0), TermSum.constant(log), 0, log, log);
    }

    /** @param logScales those at the points that it was fitted to */
    static Conditional fitted(int coordinate, TermSum location, TermSum logScale, double offset, double[] logScales) {
        DoubleSummaryStatistics seen = Arrays.stream(logScales).summaryStatistics();
        return new Conditional(coordinate, location, logScale, offset, seen.getMin() - NARROWER, seen.getMax() + WIDER);
    }

    Stream<Term> terms() {
        return Stream.concat(location.terms().stream(), logScale.terms().stream());
    }

    /** Whether that coordinate does more than shift this one in proportion. */
    boolean isSteeredBy(int other) {
        Stream<Term> curved = location.terms().stream().filter(term -> !(term instanceof Term.Line));
        return Stream.concat(curved, logScale.terms().stream())
                .flatMapToInt(Term::parents)
                .anyMatch(c -> c == other);
    }

    /** Works on some points, for one conditional after another. */
    static final class Workspace {
        /** The log scale at each point, after either call. */
        final double[] logScales;

        private final TermValues terms;
        private final double[] locations;
        private final double[] scales;

        Workspace(TermValues terms) {
            this.terms = terms;
            logScales = terms.newArray();
            locations = terms.newArray();
            scales = terms.newArray();
        }

        /** Takes the coordinate's column as residuals, and replaces them by the positions that they stand for. */
        void place(Conditional conditional) {
            evaluate(conditional);
            double[] x = terms.coordinate(conditional.coordinate);
            double mean = terms.units.means()[conditional.coordinate];
            double offset = conditional.offset;
            for (int i = 0; i < terms.count; i++) {
                x[i] = mean + (locations[i] + scales[i] * (offset + x[i]));
            }
        }

        /** The inverse of {@link #place}. */
        void residuals(Conditional conditional, double[] out) {
            evaluate(conditional);
            double[] x = terms.coordinate(conditional.coordinate);
            double mean = terms.units.means()[conditional.coordinate];
            double offset = conditional.offset;
            for (int i = 0; i < terms.count; i++) {
                out[i] = (x[i] - mean - locations[i]) / scales[i] - offset;
            }
        }

        private void evaluate(Conditional conditional) {
            conditional.logScale.fill(terms, logScales);
            // A constant scale is worked out for one point.
            int count = conditional.logScale.isConstant() ? Math.min(1, terms.count) : terms.count;
            for (int i = 0; i < count; i++) {
                logScales[i] = Math.max(conditional.leastLog, Math.min(logScales[i], conditional.mostLog));
            }
            BlockMath.exp(logScales, scales, locations, count);
            Arrays.fill(logScales, count, terms.count, logScales[0]);
            Arrays.fill(scales, count, terms.count, scales[0]);
            conditional.location.fill(terms, locations);
        }
    }
}
