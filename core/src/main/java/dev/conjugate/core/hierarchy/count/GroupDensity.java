package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.CountPosterior.Row;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The posterior density of one group on the axis y: its conjugate density given (u, s), averaged over both.
 *
 * <p>At a small tau that density is a spike in u, which no fixed nodes resolve. So in each row the integrand's peak is
 * found on a lattice, whose step is halved until it resolves that peak. The trapezoid rule then sums it.
 */
final class GroupDensity {
    /** The trapezoid rule has ten digits with steps up to this, where the log integrand bends by no more than MAX_BEND. */
    private static final double MAX_STEP = 0.25;

    private static final double MAX_BEND = 0.45;
    private static final int MAX_HALVINGS = 45;

    /** The terms of lattices with up to this many points are kept, since many y share them. */
    private static final int MAX_KEPT = 1024;

    private static final int KEPT_LATTICES = 5;

    /** Takes one row's part of the density, as weights at points u. */
    @FunctionalInterface
    interface RowVisitor {
        void visit(Row row, double[] us, double[] weights, int count);
    }

    private final CountFamily family;
    private final Shapes data;
    private final List<Lattices> rows;

    /** The rows come heaviest first, so that the sums of the light ones can stop early. */
    GroupDensity(CountFamily family, List<Row> rows, Shapes data) {
        this.data = data;
        this.family = family;
        this.rows = rows.stream()
                .filter(row -> row.weight() > 1e-17)
                .map(Lattices::new)
                .toList();
    }

    double at(double y) {
        return at(y, (row, us, weights, count) -> {});
    }

    double at(double y, RowVisitor visitor) {
        var walk = new Walk(y);
        for (Lattices lattices : rows) {
            walk.add(lattices);
            visitor.visit(lattices.row, walk.us, walk.weights, walk.count);
        }
        return walk.total;
    }

    /** The probability above a y so large that each conjugate density falls as exp(-b y) from there on. */
    double massAbove(double y) {
        var walk = new Walk(y);
        double sum = 0;
        for (Lattices lattices : rows) {
            for (long i = lattices.first(0); i <= lattices.last(0); i++) {
                Term term = lattices.term(0, i);
                sum += lattices.step(0) * Math.exp(term.logAt(walk)) / term.b;
            }
        }
        return sum;
    }

    /** A conjugate density times the posterior density of its (u, s). */
    private final class Term {
        /** Up to this size, the parts of the log density can be added without losing digits that count. */
        private static final double PLAIN = 2e4;

        private final double a;
        private final double b;
        private final double centre;
        private final double constant;
        private final @Nullable LogitBeta kernel;

        Term(Row row, double u) {
            Shapes law = family.population(u, row.concentration()).plus(data);
            a = law.a();
            b = law.b();
            centre = law.centre();
            LogitBeta own = family.kernel(law);
            double logWeight = Math.log(row.weight()) + row.table().logDensity(u);
            double first = a * family.logValue(centre);
            double second = b * family.logRest(centre);
            kernel = Math.abs(first) + Math.abs(second) < PLAIN ? null : own;
            constant = kernel == null ? logWeight + own.logPeak() - first - second : logWeight;
        }

        double logAt(Walk at) {
            return constant + (kernel == null ? a * at.logValue + b * at.logRest : kernel.logDensity(at.y - centre));
        }
    }

    /** Equally spaced points through a row's peak, at a step that halves with each level. */
    private final class Lattices {
        final Row row;
        private final double coarsest;

        // Filled on demand. A race is harmless, because a term is immutable.
        private final @Nullable Term[] @Nullable [] kept = new Term[KEPT_LATTICES][];

        Lattices(Row row) {
            this.row = row;
            coarsest = Math.min(MAX_STEP, row.crest().width() / 1.8);
        }

        double step(int level) {
            return coarsest / (1L << level);
        }

        double point(int level, long index) {
            return row.crest().centre() + index * step(level);
        }

        long first(int level) {
            return (long) Math.ceil((row.table().from() - row.crest().centre()) / step(level));
        }

        long last(int level) {
            return (long) Math.floor((row.table().to() - row.crest().centre()) / step(level));
        }

        Term term(int level, long index) {
            if (level >= KEPT_LATTICES || Math.abs(index) >= MAX_KEPT / 2) {
                return new Term(row, point(level, index));
            }
            @Nullable Term[] terms = kept[level];
            if (terms == null) {
                terms = new Term[MAX_KEPT];
                kept[level] = terms;
            }
            int slot = (int) index + MAX_KEPT / 2;
            Term term = terms[slot];
            if (term == null) {
                term = new Term(row, point(level, index));
                terms[slot] = term;
            }
            return term;
        }
    }

    /** The sum at one y. */
    private final class Walk {
        final double y;
        final double logValue;
        final double logRest;
        double total;

        // The terms of the last row.
        double[] us = new double[64];
        double[] weights = new double[64];
        int count;

        /** The population of concentration 1 that is centred on y. */
        private final Shapes unit;

        Walk(double y) {
            this.y = y;
            logValue = family.logValue(y);
            logRest = family.logRest(y);
            unit = family.population(y, 1);
        }

        void add(Lattices lattices) {
            count = 0;
            Row row = lattices.row;
            double k = row.concentration();
            // Roughly the width in u of the conjugate density at y, and the u at which its mode is y.
            double information = family.isBounded() ? unit.a() * unit.b() : 1;
            double blur = Math.sqrt((k + family.size(data) / family.size(unit)) / information) / k;
            double ratio = blur / row.crest().width();
            if (ratio < 1e-3 && row.weight() * ratio * ratio < 1e-14) {
                // Tau is so small that the group's law is that of mu.
                if (y >= row.table().from() && y <= row.table().to()) {
                    record(y, row.weight() * Math.exp(row.table().logDensity(y)));
                }
                return;
            }
            double surplus = (data.b() * unit.a() - data.a() * unit.b()) / (k * family.size(unit));
            double source = family.isBounded()
                    ? y
                            + Logs.ratio(
                                    Math.max(0, unit.a() + surplus) * unit.b(),
                                    Math.max(0, unit.b() - surplus) * unit.a())
                    : y - Math.log(Math.max(0, 1 - surplus));
            boolean hasSource = Double.isFinite(source);
            double offset = hasSource ? (source - row.crest().centre()) / (1 + ratio * ratio) : 0;
            int level = hasSource ? Math.max(0, Math.getExponent(lattices.step(0) / blur) + 1) : 0;
            level = Math.min(level, MAX_HALVINGS);
            climb(lattices, level, Math.round(offset / lattices.step(level)), 0);
        }

        private void climb(Lattices lattices, int level, long start, int halvings) {
            long first = lattices.first(level);
            long last = lattices.last(level);
            long index = Math.max(first, Math.min(last, start));
            double top = lattices.term(level, index).logAt(this);
            double left = logTerm(lattices, level, index - 1, first, last);
            double right = logTerm(lattices, level, index + 1, first, last);
            while (Math.max(left, right) > top) {
                boolean isUp = right > left;
                index += isUp ? 1 : -1;
                double next = logTerm(lattices, level, index + (isUp ? 1 : -1), first, last);
                double before = top;
                top = isUp ? right : left;
                left = isUp ? before : next;
                right = isUp ? next : before;
            }
            // A peak at the end of the row, or one that underflows, adds too little to need a finer step.
            double bend = 2 * top - left - right;
            boolean isCoarse = index > first && index < last && bend > MAX_BEND && top + bend > -700;
            // Where a row has no weight its table may jump, and no step resolves that.
            if (isCoarse && (halvings < 3 || lattices.row.table().logDensity(lattices.point(level, index)) > -25)) {
                if (level == MAX_HALVINGS) {
                    throw DensityTable.beyondReach("the law of a group is too narrow for doubles");
                }
                climb(lattices, level + 1, 2 * index, halvings + 1);
                return;
            }
            double step = lattices.step(level);
            record(lattices.point(level, index), step * Math.exp(top));
            for (int side = -1; side <= 1; side += 2) {
                double weight = step * Math.exp(side < 0 ? left : right);
                for (long i = index + side; weight > 1e-14 * total; i += side) {
                    record(lattices.point(level, i), weight);
                    weight = step * Math.exp(logTerm(lattices, level, i + side, first, last));
                }
            }
        }

        private double logTerm(Lattices lattices, int level, long index, long first, long last) {
            return index < first || index > last
                    ? Double.NEGATIVE_INFINITY
                    : lattices.term(level, index).logAt(this);
        }

        private void record(double u, double weight) {
            if (count == us.length) {
                us = Arrays.copyOf(us, 2 * count);
                weights = Arrays.copyOf(weights, 2 * count);
            }
            us[count] = u;
            weights[count++] = weight;
            total += weight;
        }
    }
}
