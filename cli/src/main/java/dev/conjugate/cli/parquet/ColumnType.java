package dev.conjugate.cli.parquet;

import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.DateLabels;
import dev.conjugate.validation.row.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.function.LongFunction;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** What the stored values of a column mean. Older writers give only a converted type, and newer ones a logical one. */
final class ColumnType {
    private enum Meaning {
        PLAIN,
        UNSIGNED,
        DECIMAL,
        DATE,
        TIME,
        TIMESTAMP,
        DURATION,
        UUID,
        UNKNOWN
    }

    private static final LocalDateTime EPOCH = LocalDate.EPOCH.atStartOfDay();
    private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;
    private static final long MAX_EXACT = 1L << 53;
    private static final int MAX_LONG_DIGITS = 18;

    private final Meaning meaning;
    private final boolean isNarrow;
    private final int scale;
    private final long scaleFactor;
    private final ChronoUnit unit;
    private final LongFunction<String> wholeSpelling = this::spell;

    private ColumnType(SchemaElement element, Meaning meaning, ChronoUnit unit) {
        LogicalType logical = element.getLogicalType();
        this.meaning = meaning;
        this.unit = unit;
        isNarrow = element.getType() == Type.INT32;
        scale = logical != null && logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : element.getScale();
        scaleFactor = scale >= 0 && scale <= MAX_LONG_DIGITS
                ? BigInteger.TEN.pow(scale).longValue()
                : 0;
    }

    static ColumnType of(SchemaElement element, boolean isDuration) {
        LogicalType logical = element.getLogicalType();
        ConvertedType converted = element.getConverted_type();
        ChronoUnit unit = String.valueOf(converted).endsWith("MILLIS") ? ChronoUnit.MILLIS : ChronoUnit.MICROS;
        if (isDuration) {
            return new ColumnType(element, Meaning.DURATION, unit);
        }
        if (element.getType() == Type.INT96) {
            return new ColumnType(element, Meaning.TIMESTAMP, unit);
        }
        if (logical != null && logical.isSetTIMESTAMP()) {
            return new ColumnType(
                    element, Meaning.TIMESTAMP, unit(logical.getTIMESTAMP().getUnit()));
        }
        if (logical != null && logical.isSetTIME()) {
            return new ColumnType(element, Meaning.TIME, unit(logical.getTIME().getUnit()));
        }
        return new ColumnType(element, logical != null ? meaning(logical) : meaning(converted), unit);
    }

    void setTruth(boolean truth, ColumnValue value) {
        long bit = truth ? 1 : 0;
        value.set(CellKind.TEXT, Double.NaN, bit, bit, bits -> bits == 1 ? "true" : "false");
    }

    void setFloat(float number, ColumnValue value) {
        setReal(number, value, bits -> plain(Float.toString((float) Double.longBitsToDouble(bits))));
    }

    void setDouble(double number, ColumnValue value) {
        setReal(number, value, bits -> plain(Double.toString(Double.longBitsToDouble(bits))));
    }

    void setWhole(long stored, ColumnValue value) {
        switch (meaning) {
            case PLAIN -> value.set(CellKind.NUMBER, (double) stored, stored, stored, wholeSpelling);
            case UNSIGNED -> {
                long bits = isNarrow ? stored & 0xFFFF_FFFFL : stored;
                value.set(
                        CellKind.NUMBER, bits < 0 ? (double) bits + 0x1p64 : (double) bits, bits, bits, wholeSpelling);
            }
            case DECIMAL -> {
                if (scaleFactor > 0 && stored > -MAX_EXACT && stored < MAX_EXACT) {
                    // Both are exact doubles, so one division rounds rightly.
                    long count = stored % scaleFactor == 0 ? stored / scaleFactor : -1;
                    value.set(CellKind.NUMBER, (double) stored / (double) scaleFactor, count, stored, wholeSpelling);
                } else {
                    setDecimal(BigDecimal.valueOf(stored, scale), value);
                }
            }
            case DATE, TIME, TIMESTAMP -> value.set(CellKind.TEXT, Double.NaN, -1, stored, wholeSpelling);
            default -> setUnreadable(value);
        }
    }

    void setBytes(Binary bytes, ColumnValue value) {
        switch (meaning) {
            case PLAIN -> value.setText(Values.clean(bytes.toStringUsingUTF8()), CellKind.QUOTED);
            case DECIMAL -> {
                var unscaled = new BigInteger(bytes.getBytesUnsafe());
                if (unscaled.bitLength() < Long.SIZE) {
                    setWhole(unscaled.longValue(), value);
                } else {
                    setDecimal(new BigDecimal(unscaled, scale), value);
                }
            }
            case TIMESTAMP -> {
                ByteBuffer buffer = bytes.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
                long nanos = buffer.getLong();
                LocalDateTime day = EPOCH.plusDays(buffer.getInt() - JULIAN_DAY_OF_EPOCH);
                value.setText(DateLabels.of(day.plusNanos(nanos)), CellKind.TEXT);
            }
            case UUID -> {
                ByteBuffer buffer = bytes.toByteBuffer();
                value.setText(new UUID(buffer.getLong(), buffer.getLong()).toString(), CellKind.TEXT);
            }
            default -> setUnreadable(value);
        }
    }

    private void setUnreadable(ColumnValue value) {
        value.setText("...", meaning == Meaning.DURATION ? CellKind.DURATION : CellKind.UNKNOWN_TYPE);
    }

    private static void setDecimal(BigDecimal number, ColumnValue value) {
        value.set(CellKind.NUMBER, number.doubleValue(), -1, 0, bits -> number.toString());
    }

    private static void setReal(double number, ColumnValue value, LongFunction<String> spelling) {
        CellKind kind = Double.isNaN(number) ? CellKind.NOT_A_NUMBER : CellKind.NUMBER;
        long count = number < MAX_EXACT && number == Math.rint(number) ? (long) number : -1;
        value.set(kind, number, count, Double.doubleToRawLongBits(number), spelling);
    }

    /** Java writes 20240131.0 with an exponent, which would make a poor label. */
    private static String plain(String number) {
        if (!number.matches(".*E(\\d|1[0-5]|-4)")) {
            return number;
        }
        BigDecimal value = new BigDecimal(number).stripTrailingZeros();
        return value.setScale(Math.max(1, value.scale())).toPlainString();
    }

    private String spell(long stored) {
        return switch (meaning) {
            case UNSIGNED -> Long.toUnsignedString(stored);
            case DECIMAL -> BigDecimal.valueOf(stored, scale).toPlainString();
            case DATE -> LocalDate.ofEpochDay(stored).toString();
            case TIME -> DateLabels.of(LocalTime.MIDNIGHT.plus(stored, unit));
            case TIMESTAMP -> DateLabels.of(EPOCH.plus(stored, unit));
            default -> Long.toString(stored);
        };
    }

    private static ChronoUnit unit(TimeUnit unit) {
        return unit.isSetMILLIS() ? ChronoUnit.MILLIS : unit.isSetMICROS() ? ChronoUnit.MICROS : ChronoUnit.NANOS;
    }

    private static Meaning meaning(LogicalType logical) {
        if (!logical.isSet()) {
            return Meaning.UNKNOWN;
        }
        return switch (logical.getSetField()) {
            case STRING, ENUM, JSON, UNKNOWN -> Meaning.PLAIN;
            case INTEGER -> logical.getINTEGER().isIsSigned() ? Meaning.PLAIN : Meaning.UNSIGNED;
            case DECIMAL -> Meaning.DECIMAL;
            case DATE -> Meaning.DATE;
            case UUID -> Meaning.UUID;
            default -> Meaning.UNKNOWN;
        };
    }

    private static Meaning meaning(@Nullable ConvertedType converted) {
        if (converted == null) {
            return Meaning.PLAIN;
        }
        return switch (converted) {
            case UTF8, ENUM, JSON, INT_8, INT_16, INT_32, INT_64 -> Meaning.PLAIN;
            case UINT_8, UINT_16, UINT_32, UINT_64 -> Meaning.UNSIGNED;
            case DECIMAL -> Meaning.DECIMAL;
            case DATE -> Meaning.DATE;
            case TIME_MILLIS, TIME_MICROS -> Meaning.TIME;
            case TIMESTAMP_MILLIS, TIMESTAMP_MICROS -> Meaning.TIMESTAMP;
            case INTERVAL -> Meaning.DURATION;
            default -> Meaning.UNKNOWN;
        };
    }
}
