package dev.conjugate.cli.input;

import dev.conjugate.cli.input.SummaryRows.KeptRow;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.ArithmeticUtils;

/** Rows taken to be data. Gives the odds that one more row is data too, and not a summary of them. */
record OtherRows(List<KeptRow> rows, List<Column> columns) {
    /** Multiplies the odds for any summary but a total, which is by far the commonest. */
    private static final double NOT_A_TOTAL = 20;

    /** A summary row may hold something else in one column, such as a weighted mean. */
    private static final double COLUMN_DIFFERS = 30;

    /** The least chance of a value that equals another: capped or sorted data have many such ties. */
    private static final double TIE = 0.05;

    /** Multiplies the odds for a row that is set apart, or whose label is unlike all others. */
    private static final double STANDS_OUT = 0.004;

    /** Unused numeric columns are tested only below this many rows; above it the columns in use suffice. */
    static final int FEW = 30;

    /** What the labels of data may all share and a summary's lacks: any text, a digit, or one letter case. */
    private static final List<Pattern> LOOKS = Stream.of(".", "\\d", "^\\P{Ll}*$", "^\\P{Lu}*$")
            .map(Pattern::compile)
            .toList();

    /** A name such as Total decides when the arithmetic holds but could be chance, as in 1, 2, 3. */
    private static final double NAMED = 1e-4;

    private static final Pattern SUM_NAME =
            Pattern.compile("(?i)tota|gesamt|\\b(sum|summe|(over)?all|both|combined)\\b");
    private static final Pattern MEAN_NAME = Pattern.compile("(?i)\\b(mean|average|(over)?all)\\b");
    private static final Pattern CAPITALS = Pattern.compile("^\\P{L}*\\p{Lu}{3}\\P{Ll}*$");
    private static final Pattern PROSE =
            Pattern.compile(": |\\p{L} ?= ?\\d|^[*#(\\[]|( \\S+){4}|\\p{L} .*\\d{4}|^\\d+ \\p{L}{3}");

    /** The grand total is half the sum, since subtotals count every row a second time. */
    enum Statistic {
        SUM,
        GRAND_TOTAL,
        MEAN,
        MEDIAN,
        STANDARD_DEVIATION,
        MINIMUM,
        MAXIMUM,
        COUNT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** The count and sum cover rows that were not kept as well. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Column(double[] sorted, double n, double sum) {
        static Column of(DoubleStream kept, long unkept, double unkeptSum) {
            double[] sorted = kept.sorted().toArray();
            return new Column(
                    sorted,
                    (double) unkept + sorted.length,
                    unkeptSum + Arrays.stream(sorted).sum());
        }

        Column without(double value) {
            int at = Arrays.binarySearch(sorted, value);
            double[] rest = Arrays.copyOf(sorted, sorted.length - 1);
            System.arraycopy(sorted, at + 1, rest, at, rest.length - at);
            return new Column(rest, n - 1, sum - value);
        }

        double of(Statistic statistic) {
            return switch (statistic) {
                case SUM -> sum;
                case GRAND_TOTAL -> sum / 2;
                case MEAN -> sum / n;
                case MEDIAN -> (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
                case STANDARD_DEVIATION -> {
                    double squares = 0;
                    for (double value : sorted) {
                        squares += (value - sum / n) * (value - sum / n);
                    }
                    yield Math.sqrt(squares / Math.max(1, sorted.length - 1));
                }
                case MINIMUM -> sorted[0];
                case MAXIMUM -> sorted[sorted.length - 1];
                case COUNT -> n;
            };
        }

        boolean contains(double value) {
            return Arrays.binarySearch(sorted, value) >= 0;
        }

        /** The chance that one more value of data comes as close to the statistic; NaN if this one does not match. */
        double chance(Statistic statistic, double value) {
            boolean isSum = statistic == Statistic.SUM;
            if (!matches(value, of(statistic), isSum ? n : 1)) {
                return Double.NaN;
            }
            // Even steps, as in 1, 2, 3, prove nothing, and nor does 0.7 rounded to 1.
            double miss = Math.abs(value - of(statistic));
            if ((isSum && n == 2 && sorted[1] == 2 * sorted[0]) || (unit(value) == 1 && 20 * miss > Math.abs(value))) {
                return 1;
            }
            double unit = 1;
            long divisor = (long) Math.abs(value);
            double ties = 0;
            for (int i = 0; i < sorted.length; i++) {
                ties += sorted[i] == value ? 1 : 0;
                if (i == 0 || sorted[i] != sorted[i - 1]) {
                    unit = Math.min(unit, unit(sorted[i]));
                    divisor = ArithmeticUtils.gcd(divisor, (long) Math.abs(sorted[i]));
                }
            }
            double step = Math.min(unit, unit(value));
            // Round numbers, such as 20, 30 and 50, coincide as readily as 2, 3 and 5.
            step = step == 1 && !(isSum && n > 2) ? (double) divisor : step;
            double width = Math.max(step, 2 * miss) + Double.MIN_NORMAL;
            // The next value follows about a Student t. Real data have heavy tails, hence few degrees of freedom.
            double scale = Math.max(width, of(Statistic.STANDARD_DEVIATION) * Math.sqrt(1 + 1 / n));
            double z = (value - sum / n) / scale;
            double df = Math.max(1, Math.min(n - 1, 4));
            double chance = 0.35 * Math.pow(1 + z * z / df, -(df + 1) / 2) * width / scale;

            if (ties > 0 || contains(of(statistic)) || statistic == Statistic.COUNT) {
                return Math.max(chance, Math.max(ties / sorted.length, TIE));
            }
            return n > 2 && unit(value) < unit ? chance * TIE : chance; // Data seldom end in extra decimals.
        }
    }

    /** These rows, and {@code unkept} more of which only the sums are known. */
    static OtherRows of(List<KeptRow> rows, long unkept, double[] unkeptSums) {
        var columns = IntStream.range(0, unkeptSums.length)
                .mapToObj(c -> Column.of(rows.stream().mapToDouble(row -> row.values[c]), unkept, unkeptSums[c]));
        return new OtherRows(rows, columns.toList());
    }

    static OtherRows of(List<KeptRow> rows) {
        return of(rows, 0, new double[rows.get(0).values.length]);
    }

    /** These rows without the first or the last, which saves sorting them again. */
    OtherRows without(int end) {
        var rest =
                IntStream.range(0, columns.size()).mapToObj(c -> columns.get(c).without(rows.get(end).values[c]));
        return new OtherRows(end == 0 ? rows.subList(1, rows.size()) : rows.subList(0, end), rest.toList());
    }

    /** Whether the value is the statistic, rounded as printed. Rounded parts may miss their sum by a little more. */
    static boolean matches(double value, double statistic, double parts) {
        double miss = Math.abs(value - statistic) - 1e-12 * Math.abs(value);
        double unit = miss > parts ? 0 : unit(value);
        return miss <= unit / 2 * (unit < 1 ? Math.sqrt(parts) : 1);
    }

    /** The place of the last decimal that is not 0, or 1 for a whole number. */
    private static double unit(double value) {
        double scale = 1;
        while (Math.rint(value * scale) / scale != value && Math.abs(value * scale) < 1e16 && scale < 1e300) {
            scale *= 10;
        }
        return 1 / scale;
    }

    /** The odds that the row is data and not this statistic of the others; infinite if no column says it is. */
    double odds(KeptRow row, Statistic statistic) {
        double odds = statistic == Statistic.SUM && !repeats(row) ? 1 : NOT_A_TOTAL;
        // Rows of data often tie in many columns at once, so only the rarest tie counts.
        double tie = Double.POSITIVE_INFINITY;
        for (int c = 0; c < columns.size(); c++) {
            double chance = columns.get(c).chance(statistic, row.values[c]);
            boolean isTie = columns.get(c).contains(row.values[c]);
            odds *= Double.isNaN(chance) ? COLUMN_DIFFERS : isTie ? 1 : chance;
            tie = Double.isNaN(chance) ? tie : Math.min(tie, isTie ? chance : 1);
        }
        return Double.isInfinite(tie) ? tie : odds * tie * labelOdds(row, statistic);
    }

    /** Whether each of the row's numbers also occurs in these rows. */
    boolean repeats(KeptRow row) {
        return IntStream.range(0, columns.size()).allMatch(c -> columns.get(c).contains(row.values[c]));
    }

    /** Whether the row's category reads as a title or footnote beside these. */
    boolean isNote(KeptRow row) {
        return (isApart(row) && (row.label(0).contains(" ") || looksDifferent(row, 0))) || aloneHas(PROSE, row, 0);
    }

    /** Whether the category alone is a word in capitals, as END is. So is USA among countries. */
    boolean isInCapitals(KeptRow row) {
        return rows.size() > 1 && aloneHas(CAPITALS, row, 0);
    }

    /** Whether it is, and the others are words without a single capital. */
    boolean isEndMark(KeptRow row) {
        return isInCapitals(row) && !anyLabel(0, label -> !label.matches("\\p{Ll}\\P{Lu}*"));
    }

    /** A statistic that each of the row's numbers equals, unless the row is one of several like it. */
    Optional<Statistic> equalStatistic(KeptRow row) {
        boolean isCommon = rows.stream()
                        .filter(other -> Arrays.equals(other.values, row.values))
                        .count()
                > 1;
        return Stream.of(Statistic.SUM, Statistic.MEAN, Statistic.MEDIAN, Statistic.MINIMUM, Statistic.MAXIMUM)
                .filter(s -> !isCommon
                        && IntStream.range(0, columns.size())
                                .allMatch(c ->
                                        matches(row.values[c], columns.get(c).of(s), 1)))
                .findFirst();
    }

    /** The evidence from the cells that the model does not read: their name, their look, or their arithmetic. */
    private double labelOdds(KeptRow row, Statistic statistic) {
        boolean isSum = statistic == Statistic.SUM || statistic == Statistic.GRAND_TOTAL;
        double odds = isApart(row) ? STANDS_OUT : row.labels.length == 0 ? 1 : NOT_A_TOTAL;
        for (int i = 0; i < row.labels.length; i++) {
            boolean isNamed = (isSum || statistic == Statistic.MEAN) && aloneHas(isSum ? SUM_NAME : MEAN_NAME, row, i);
            odds = Math.min(odds, isNamed ? NAMED : looksDifferent(row, i) ? STANDS_OUT : cellOdds(row, i, statistic));
        }
        return odds;
    }

    /** A number that does not add up, a code or date, or a label that other rows have too suggests data. */
    private double cellOdds(KeptRow row, int label, Statistic statistic) {
        String cell = row.label(label);
        if (rows.size() < FEW && Double.isFinite(row.number(label))) {
            Column column = Column.of(rows.stream().mapToDouble(other -> other.number(label)), 0, 0);
            double chance = column.chance(statistic, row.number(label));
            return chance < TIE ? chance : NOT_A_TOTAL;
        }
        return cell.matches(".*\\d") || anyLabel(label, cell::equals) ? NOT_A_TOTAL : 1;
    }

    private boolean isApart(KeptRow row) {
        return row.isAfterGap && rows.stream().noneMatch(other -> other.isAfterGap);
    }

    /** Whether the label lacks what all others share. A column with empty cells holds remarks, and is ignored. */
    private boolean looksDifferent(KeptRow row, int label) {
        var looks = LOOKS.stream().map(look -> look.asPredicate().negate());
        boolean lacksOne = looks.anyMatch(lacks -> lacks.test(row.label(label)) && !anyLabel(label, lacks));
        return lacksOne && rows.size() > 1 && !anyLabel(label, String::isEmpty);
    }

    private boolean aloneHas(Pattern pattern, KeptRow row, int label) {
        return pattern.matcher(row.label(label)).find() && !anyLabel(label, pattern.asPredicate());
    }

    private boolean anyLabel(int label, Predicate<String> test) {
        return rows.stream().anyMatch(other -> test.test(other.label(label)));
    }
}
