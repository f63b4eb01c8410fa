package dev.conjugate.validation.row;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowTest {
    private static final List<Field> FIELDS = List.of(
            Field.count("n"),
            Field.flag("event").withDefault(1),
            Field.real("sd").optional());

    @Test
    void readsCountsExactlyAndFillsInTheRest() {
        Row row = Row.parse(FIELDS, " n = 9007199254740993, repeat=1e9").copy();
        assertThat(row.count(0)).isEqualTo(9007199254740993L);
        assertThat(row.count(1)).isEqualTo(1);
        assertThat(row.number(2)).isNaN();
        assertThat(row.repeat()).isEqualTo(1_000_000_000L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=1.5          | n must be a whole number
            n=-1           | n must be at least 0
            n=1e999999999  | n must be at most
            n=1,000        | no commas
            n=1,n=2        | given twice
            n              | expected name=value
            n=1,event=2    | event must be 0 or 1
            n=1,sd=1d      | sd must be a number
            n=1,sd=1e999   | sd must be a finite number
            m=1            | valid names are n, event, sd, repeat
            sd=1           | n is missing
            """)
    void refuses(String text, String cause) {
        assertThatThrownBy(() -> Row.parse(FIELDS, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
