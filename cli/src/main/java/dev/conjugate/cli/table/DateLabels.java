package dev.conjugate.cli.table;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;

/** Dates and times as labels, spelt alike whatever the format that held them. */
public final class DateLabels {
    private DateLabels() {}

    /** Midnight is left out, since a date is often stored as a timestamp. */
    public static String of(LocalDateTime moment) {
        LocalTime time = moment.toLocalTime();
        return moment.toLocalDate() + (time.equals(LocalTime.MIDNIGHT) ? "" : " " + of(time));
    }

    public static String of(LocalTime time) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }
}
