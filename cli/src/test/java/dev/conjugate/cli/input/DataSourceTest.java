package dev.conjugate.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.cli.table.Table;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.cli.table.TableSource;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables here, ~ stands for a line end. */
class DataSourceTest {
    private static final List<Field> BINOMIAL =
            List.of(Field.count("successes"), Field.count("trials").withDefault(1, "n"));
    private static final List<Field> REAL = List.of(Field.real("x"));
    private static final List<Field> CATEGORY = List.of(Field.label("category"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "group,successes,trials~A,1,1200~B,0,40~",
                "\ufeffgroup,successes,trials\r\nA,1,1200\r\nB,0,40",
                "group,successes,trials\rA,1,1200\rB,0,40\r",
                "sep=;~group;successes;trials~A;1,0;1.200~B;0;40~;;~",
                "Trials, by group~~ Group\tSUCCESSES \ttrials~A\tyes\t1 200~~B\tFALSE\t4e1~",
                "Results,,,~note,trials,successes,group~\"a, b\",1200.0,1,A~#N/A,40,0, B ~",
                "\"group\", \"successes\", \"trials\"~\"A\", \"1\", \"1200\"~\"B\", \"0\", \"40\"~",
                "group,successes,trials~A,1,1200,~B,0,40,~"
            })
    void readsTheSameRowsHoweverTheyAreSaved(String text) {
        List<String> rows = new ArrayList<>();
        DataRead read = source(BINOMIAL, text)
                .by("group")
                .read((group, row) -> rows.add(group + ":" + row.count(0) + "/" + row.count(1)));
        assertThat(rows).containsExactly("0:1/1200", "1:0/40");
        assertThat(read.groups()).containsExactly("A", "B");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5~-2.25",
                "length~1,5~~-2,25",
                "x~1,500~\u22122,25",
                "Wings, 1981~~length~1,5~-2,25",
                "Wings of midges~length~1.5~-2.25",
                "\"\",\"length\"~\"1\",1.5~\"2\",-2.25",
                "id\tx~1\t1.500~2\t-2.250",
                "x,~,~id,x~a,1.5~b,-2.25",
                "# x,y~1.5e+00,1~-2.25,2",
                "id,x~a,1.5~All,-2.25",
                "X,x~1,\"1,5\"~2,\"-2,25\""
            })
    void readsOneColumnOfNumbers(String text) {
        assertThat(values(source(REAL, text))).containsExactly(1.5, -2.25);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x~1,234                 | t.csv, line 2, column 'x': '1,234' is ambiguous; give --decimal comma
            id;x~1;1.234            | is ambiguous
            x~1.5~2,5               | line 3, column 'x': '2,5' has a decimal comma
            1,5~2,5                 | no header line
            length~abc~1.5          | line 2, column 'length': x must be a number
            length~NA~1.5           | x is missing
            x~1~""~2                | line 3, column 'x': x is missing
            x~NaN                   | x must be a number
            x~1.5~1.5d              | x must be a number
            x~1.5~0x1p3             | x must be a number
            x~1.5~1.2.3             | x must be a number
            x~1e999                 | x must be a finite number
            id,x~1,2~3              | line 3: the row is ragged
            id,x,note~1,2,~1,2,5,   | line 3: the row is ragged
            id,x~"a,1~b,2           | line 2: a quote is never closed
            x,x~1,2                 | columns 1 and 2 are both named 'x'
            a;b~1;2                 | valid names are a, b
            a,1~id,x~b,2            | a number above the header
            0~1.5~2.25~3.5          | 0 may be a header or a value
            id,x~a,1~b,2~Total,9    | line 4: the row 'Total' looks like a total
            id,x~Sum,3~a,1~b,2      | line 2: the row 'Sum'
            id,x~a,1~b,2~,3         | line 4: the row looks like
            id,x~a,1~b,2~All,3      | line 4: the row 'All'
            id,x~All,3~a,1~b,2      | line 2: the row 'All'
            id,x~all,1~all,2~Sum,3  | line 4: the row 'Sum'
            id,x~a,1~id,x~b,2       | line 3: the header appears again
            ~~                      | t.csv is empty
            """)
    void refuses(String text, String cause) {
        assertRefused(source(REAL, text), cause);
    }

    @Test
    void settlesTheDecimalMarkByOptionOrByProofFarBelow() {
        String doubtful = "x~" + "1,234~".repeat(300);
        assertThat(values(source(REAL, doubtful + "1,5"))).startsWith(1.234);
        assertRefused(source(REAL, doubtful + "1.5"), "line 2, column 'x': '1,234' is ambiguous");
        assertThat(values(source(REAL, doubtful.replace('~', '\n').getBytes(UTF_8), TableFormat.of(null, null, "."))))
                .containsOnly(1234.0);
        assertRefused(source(BINOMIAL, "successes,trials~1,\"1,000\""), "is ambiguous");
    }

    @Test
    void roundsNumbersAsTheJdkDoes() {
        SplittableRandom random = new SplittableRandom(1);
        List<String> texts = IntStream.range(0, 20_000)
                .mapToObj(i -> BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(25)))
                .map(BigDecimal::toString)
                .toList();
        List<Double> expected = texts.stream().map(Double::valueOf).toList();
        String text = "x~" + String.join("~", texts);
        assertThat(values(source(REAL, text))).isEqualTo(expected);
        assertThat(values(source(REAL, text.replace('.', ',')))).isEqualTo(expected);
    }

    @Test
    void accountsForWhatItRead() {
        DataRead read = source(BINOMIAL, "Shop~~won,times,repeat~1,5,9~~NA,1,9~0,2,9")
                .columns(List.of("successes=won", "repeat=times"))
                .observe(List.of("successes=2,trials=3"))
                .skipMissing(true)
                .read((group, row) -> {});
        assertThat(read.rows()).isEqualTo(3);
        assertThat(read.totals()).isEqualTo(Map.of("successes", 7.0, "trials", 10.0));
        assertThat(read.defaults()).isEqualTo(Map.of("trials", 1.0));
        assertThat(read.file())
                .contains(new DataRead.FileRead(
                        "t.csv",
                        1,
                        1,
                        List.of("Shop"),
                        Map.of("successes", "won", "repeat", "times"),
                        List.of("repeat"),
                        List.of()));
    }

    @Test
    void placesTheConsumersComplaint() {
        assertThatThrownBy(() -> source(BINOMIAL, "trials,Successes~~10,12").read((group, row) -> {
                    throw new InvalidValueException("successes", "is too high");
                }))
                .hasMessage("t.csv, line 3, column 'Successes': successes is too high");
    }

    @Test
    void doesNotLetADefaultHideAMisspeltColumn() {
        assertRefused(source(BINOMIAL, "successes,trails~1,9"), "'trails' looks like trials");
        assertThat(values(source(BINOMIAL, "successes,trails~1,9").set(List.of("trials=1"))))
                .containsExactly(1.0);
        assertRefused(source(BINOMIAL, "successes,N~1,9"), "'N' looks like trials");
        List<Field> lifetimes =
                List.of(Field.real("time"), Field.flag("event").withDefault(1).withOpposite("censor"));
        assertRefused(source(lifetimes, "time,censored~2.5,1"), "'censored' looks like the opposite of event");
        assertThat(values(source(BINOMIAL, "trial,successes~1,0~2,1~3,1"))).containsExactly(0.0, 1.0, 1.0);
    }

    @Test
    void tellsLabelsApartAsAReaderWould() {
        assertThat(groups(source(REAL, "g,x~e\u0301,1~Total,5~\u00e9\u00a0,2~\"NA\",3")))
                .containsExactly("\u00e9", "Total", "NA");
        assertThat(groups(source(REAL, "g,x~bat,1~bit,5~bat,2"))).containsExactly("bat", "bit");
        assertRefused(source(REAL, "g,x~NA,1").by("g"), "--na-is-label");
        assertThat(groups(source(REAL, "g,x~NA,1").naIsLabel(true))).containsExactly("NA");
        assertRefused(source(CATEGORY, "category~red~category~blue"), "the header appears again");
        assertRefused(source(CATEGORY, "red~blue~red"), "seems to have no header");
        assertRefused(source(CATEGORY, "red~blue").categories(List.of("red", "blue")), "seems to have no header");
    }

    @Test
    void decodesOrSaysHow() {
        String text = "g;x\n\u00e9;1\n";
        assertThat(groups(source(REAL, text.getBytes(UTF_16), TableFormat.DEFAULT)))
                .containsExactly("\u00e9");
        assertThat(groups(source(REAL, text.getBytes(ISO_8859_1), TableFormat.of("latin1", null, null))))
                .containsExactly("\u00e9");
        assertRefused(
                source(REAL, text.getBytes(ISO_8859_1), TableFormat.DEFAULT).by("g"), "--encoding");
        assertRefused(source(REAL, "PK\3\4"), "spreadsheet");
    }

    @Test
    void keepsToItsLimits() {
        String text = IntStream.range(0, DataSource.MAX_GROUPS)
                .mapToObj(i -> i + ",1~")
                .collect(Collectors.joining("", "g,x~", ""));
        assertThat(groups(source(REAL, text + "7,1"))).hasSize(DataSource.MAX_GROUPS);
        assertRefused(source(REAL, text + "new,1").by("g"), "limit of 250000 groups");
        assertRefused(source(REAL, "x~" + "1".repeat(Table.MAX_LINE_LENGTH + 1)), "longer than the limit");
        assertRefused(source(REAL, "id,x~" + ",".repeat(Table.MAX_COLUMNS)), "limit of 250000 columns");
    }

    private static DataSource source(List<Field> fields, String text) {
        return source(fields, text.replace('~', '\n').getBytes(UTF_8), TableFormat.DEFAULT);
    }

    private static DataSource source(List<Field> fields, byte[] bytes, TableFormat format) {
        return new DataSource(fields).data(TableSource.of("t.csv", new ByteArrayInputStream(bytes), format));
    }

    private static List<Double> values(DataSource source) {
        List<Double> values = new ArrayList<>();
        source.read((group, row) -> values.add(row.number(0)));
        return values;
    }

    private static List<String> groups(DataSource source) {
        return source.by("g").read((group, row) -> {}).groups();
    }

    private static void assertRefused(DataSource source, String cause) {
        assertThatThrownBy(() -> values(source))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
