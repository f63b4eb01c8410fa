package dev.conjugate.cli.sheet;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.DateLabels;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.validation.row.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;

/** The values of a sheet's cells. That of a formula is the one saved with it. */
final class SheetCells {
    /** A spreadsheet shows and exports 15 digits, so its 2.9999999999999996 is the count 3. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final Pattern ERROR = Pattern.compile("#[A-Z/0_]+[!?]");

    /** The parts of a number format that show no date: literal text, padding, colours, currencies and exponents. */
    private static final Pattern LITERAL =
            Pattern.compile("(?i)\"[^\"]*\"|[\\\\_*].|\\[(?!h+]|m+]|s+])[^]]*]|general|e[-+]");

    private static final Pattern DATE_PART = Pattern.compile("(?i)[ymdhs]");

    private final Map<String, Boolean> showsDate = new HashMap<>();

    Stored of(Cell cell) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return isDate(cell) ? date(cell, number) : number(number);
        }
        if (value == null) {
            return Stored.EMPTY;
        }
        String text = Values.clean(value.toString());
        boolean isError = cell.getType() == CellType.ERROR
                || (text.startsWith("#") && ERROR.matcher(text).matches());
        return new Stored(text, isError && !RowCells.saysMissing(text) ? CellKind.ERROR : CellKind.TEXT);
    }

    private static Stored number(BigDecimal number) {
        if (number.scale() == 0 && number.precision() <= SHOWN.getPrecision()) {
            return Stored.number(number.toString());
        }
        BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
        BigDecimal exact = number.stripTrailingZeros();
        BigDecimal value = exact.scale() > 0 && shown.scale() <= 0 ? shown : exact;
        boolean isWhole = value.scale() <= 0 && value.scale() > -20;
        return Stored.number(
                isWhole
                        ? value.toPlainString()
                        : NumberOutput.toString(JavaDoubleParser.parseDouble(value.toString()), true));
    }

    private boolean isDate(Cell cell) {
        String format = cell.getDataFormatString();
        if (format != null) {
            return showsDate.computeIfAbsent(
                    format,
                    unseen -> DATE_PART
                            .matcher(LITERAL.matcher(unseen).replaceAll(""))
                            .find());
        }
        // The built-in date formats of East Asia and Thailand.
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
    }

    private static Stored date(Cell cell, BigDecimal days) {
        if (String.valueOf(cell.getDataFormatString()).matches("(?is).*\\[(h+|m+|s+)].*")) {
            return new Stored(days + " days", CellKind.DURATION);
        }
        LocalDateTime moment = cell.asDate();
        boolean isTimeOfDay = days.signum() >= 0 && days.compareTo(BigDecimal.ONE) < 0;
        return new Stored(isTimeOfDay ? DateLabels.of(moment.toLocalTime()) : DateLabels.of(moment), CellKind.TEXT);
    }
}
