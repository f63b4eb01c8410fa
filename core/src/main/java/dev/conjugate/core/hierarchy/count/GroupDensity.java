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
            Lattice coarsest = lattices.at(0);
            for (long i = coarsest.first; i <= coarsest.last; i++) {
                Term term = coarsest.term(i);
                sum += coarsest.step * Math.exp(term.logAt(walk)) / term.b;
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

    /** A row's lattices, whose step halves with each level. */
    private final class Lattices {
        final Row row;
        final double coarsest;

        // Filled on demand. A race is harmless, here and among the terms, because all else is immutable.
        private final @Nullable Lattice[] levels = new Lattice[MAX_HALVINGS + 1];

        Lattices(Row row) {
            this.row = row;
            coarsest = Math.min(MAX_STEP, row.crest().width() / 1.8);
        }

        Lattice at(int level) {
            Lattice lattice = levels[level];
            if (lattice == null) {
                lattice = new Lattice(row, coarsest / (1L << level), level < KEPT_LATTICES);
                levels[level] = lattice;
            }
            return lattice;
        }
    }

    /** Equally spaced points through a row's peak, which has the index 0. */
    private final class Lattice {
        final double step;
        final long first;
        final long last;
        private final Row row;
        private final double centre;
        private final long firstKept;
        private final @Nullable Term[] kept;

        Lattice(Row row, double step, boolean keeps) {
            this.row = row;
            this.step = step;
            centre = row.crest().centre();
            first = (long) Math.ceil((row.table().from() - centre) / step);
            last = (long) Math.floor((row.table().to() - centre) / step);
            firstKept = Math.max(first, -MAX_KEPT / 2);
            kept = new Term[keeps ? (int) Math.max(0, Math.min(last + 1, MAX_KEPT / 2) - firstKept) : 0];
        }

        double point(long index) {
            return centre + index * step;
        }

        /** Minus infinity beyond the row. */
        double logTerm(long index, Walk at) {
            return index < first || index > last
                    ? Double.NEGATIVE_INFINITY
                    : term(index).logAt(at);
        }

        Term term(long index) {
            long slot = index - firstKept;
            Term term = slot >= 0 && slot < kept.length ? kept[(int) slot] : null;
            return term != null ? term : newTerm(index);
        }

        private Term newTerm(long index) {
            var term = new Term(row, point(index));
            long slot = index - firstKept;
            if (slot >= 0 && slot < kept.length) {
                kept[(int) slot] = term;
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
            int level = hasSource ? Math.max(0, Math.getExponent(lattices.coarsest / blur) + 1) : 0;
            level = Math.min(level, MAX_HALVINGS);
            climb(lattices, level, Math.round(offset / lattices.at(level).step), 0);
        }

        private void climb(Lattices lattices, int level, long start, int halvings) {
            Lattice lattice = lattices.at(level);
            long first = lattice.first;
            long last = lattice.last;
            long index = Math.max(first, Math.min(last, start));
            double top = lattice.term(index).logAt(this);
            double left = lattice.logTerm(index - 1, this);
            double right = lattice.logTerm(index + 1, this);
            while (Math.max(left, right) > top) {
                boolean isUp = right > left;
                index += isUp ? 1 : -1;
                double next = lattice.logTerm(index + (isUp ? 1 : -1), this);
                double before = top;
                top = isUp ? right : left;
                left = isUp ? before : next;
                right = isUp ? next : before;
            }
            // A peak at the end of the row, or one that underflows, adds too little to need a finer step.
            double bend = 2 * top - left - right;
            boolean isCoarse = index > first && index < last && bend > MAX_BEND && top + bend > -700;
            // Where a row has no weight its table may jump, and no step resolves that.
            if (isCoarse && (halvings < 3 || lattices.row.table().logDensity(lattice.point(index)) > -25)) {
                if (level == MAX_HALVINGS) {
                    throw DensityTable.beyondReach("the law of a group is too narrow for doubles");
                }
                climb(lattices, level + 1, 2 * index, halvings + 1);
                return;
            }
            record(lattice.point(index), lattice.step * Math.exp(top));
            descend(lattice, index - 1, -1, left);
            descend(lattice, index + 1, 1, right);
        }

        /** Adds the terms on one side of the peak until they are negligible. */
        private void descend(Lattice lattice, long start, int side, double logFirst) {
            double weight = lattice.step * Math.exp(logFirst);
            for (long i = start; weight > 1e-14 * total; i += side) {
                record(lattice.point(i), weight);
                weight = lattice.step * Math.exp(lattice.logTerm(i + side, this));
            }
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
