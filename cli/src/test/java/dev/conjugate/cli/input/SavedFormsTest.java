package dev.conjugate.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.cli.table.TableSource;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as other programs save them, with their frames and summaries. Here ~ stands for a line end. */
class SavedFormsTest {
    private static final List<Field> REAL = List.of(Field.real("x"));
    private static final List<Field> PAIR = List.of(Field.count("s"), Field.count("t"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s t~170 165~180 190",
                "```csv~s,t~170,165~180,190~```",
                "\"s\" \"t\"~\"1\" 170 165~\"2\" 180 190",
                "\"s\"\t\"t\"~\"1\"\t170\t165~\"2\"\t180\t190",
                "\"g\" \"s\" \"t\"~\"New York\" 170 165~\"Oslo\" 180 190",
                "s\tt~Mazda RX4\t170\t165~Fiat\t180\t190",
                "     s    t~0  170  165~1  180  190",
                "# s t~1.70e+02 1.65e+02~1.80e+02 1.90e+02",
                "# s t~  170.0   165.0~  180.0   190.0",
                "  s  |  t  ~-----+-----~ 170 | 165~ 180 | 190~(2 rows)~",
                "+-----+-----+~| s   | t   |~+-----+-----+~| 170 | 165 |~| 180 | 190 |~+-----+-----+~2 rows in set (0.00 sec)",
                "| s | t |~|--:|--:|~| 170 | 165 |~| 180 | 190 |",
                "s    t  ~---  ---~170  165~180  190",
                "┌─────┬─────┐~│ s │ t │~├─────┼─────┤~│ 170 │ 165 │~│ 180 │ 190 │~└─────┴─────┘"
            })
    void readsTheTablesOfOtherPrograms(String text) {
        assertThat(rows(source(PAIR, text))).containsExactly("170.0 165.0", "180.0 190.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            height weight~170 165~180 190~160 120 | --delimiter tab
            170 165~180 190                       | --delimiter tab
            170 165 181                           | --delimiter tab
            x~3 170~5 165~9 181                   | --delimiter tab
            x~0,170~1,165~2,181~3,177             | --delimiter tab
            x~1,170.5~2,165.1~3,181.0~4,177.2     | --delimiter tab
            x~1 170~2 165~3 181                   | --delimiter space
            """)
    void neverJoinsColumnsIntoOneNumber(String text, String option) {
        assertRefused(source(REAL, text), option);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "day,s,t~Mon,10,100~Tue,12,100~Total,22,200~Average,11,100",
                "tag,s,t~a,10,130~b,12,100~Gesamtergebnis,22,230",
                "день,s,t~Пн,10,130~Вт,12,100~Итого,22,230",
                "g,s,t~,22,230~A,10,130~B,12,100",
                "s,t~10,130~12,100~22,230",
                "s,t~29,351~10,130~12,100~7,121",
                "g,s,t~a,10,130~b,12,100~Razem,22,230~c,7,121~d,9,87~Razem,16,208",
                "g,s,t~Nord,22,230~a,10,130~b,12,100~Sud,16,208~c,7,121~d,9,87~Ensemble,38,438",
                "g,s,t~A,10,130~A,7,121~Alle,22,230~Alle,16,208~B,12,100~B,9,87"
            })
    void refusesTotalsInAnyLanguageAndPlace(String text) {
        assertRefusedUnlessKept(PAIR, text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,x~s1,10.1~s2,10.3~s3,9.9~s4,10.2~Mean,10.125~SD,0.171",
                "x~10.1~10.3~9.9~10.2~10.125~0.171",
                "day,x~Mon,2~Tue,3~Wed,4~Average,3",
                "x,y~1,130~2,117~3,247",
                ",x~count,4.0~mean,172.75~std,6.849574~min,165.0~25%,168.75~50%,172.5~75%,176.5~max,181.0",
                ",x~count,4.0~mean,172.75~std,6.849574~min,165.0~25%,168.75~50%,172.5~75%,176.5~max,181.0~0,170~1,165~2,181~3,175"
            })
    void refusesOtherSummaries(String text) {
        assertRefusedUnlessKept(REAL, text);
    }

    @Test
    void findsATotalBeyondTheRowsItKeeps() {
        String body = "7~9~".repeat(5000);
        assertRefusedUnlessKept(REAL, "x~" + body + "80000");
        assertRefusedUnlessKept(REAL, "x~80000~" + body + "0");
        assertThat(rows(source(REAL, "x~" + body + "80001"))).hasSize(10_001);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x~1~2~3",
                "x~10~20~30",
                "x~0~0~0",
                "x~1,5~2,5~3,5~4,5",
                "x~1 234~950~5 678",
                "x~1 234,5~2 310,25~5 678,1",
                "x~1~0~0~1",
                "day,x~1,10~2,13~3,23",
                "rating,x~Good,30~Poor,10~Average,25",
                "firm,x~Shell,12~BP,17~TotalEnergies,40"
            })
    void readsRowsThatOnlyResembleSummaries(String text) {
        assertThat(rows(source(REAL, text))).hasSize(lines(text) - 1);
    }

    /** Seeded. At a true rate of 1%, more than 2% of 3,000 tables are refused for under one in a million seeds. */
    @Test
    void seldomRefusesHonestTables() {
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (int table = 0; table < 3000; table++) {
            int bound = List.of(2, 6, 40).get(table % 3);
            boolean isLabelled = random.nextBoolean();
            String text = IntStream.range(0, random.nextInt(2, 13))
                    .mapToObj(i -> (isLabelled ? (char) ('A' + i) + "," : "") + random.nextInt(bound) + ","
                            + random.nextInt(bound))
                    .collect(Collectors.joining("~"));
            try {
                rows(
                        random.nextBoolean()
                                ? source(PAIR, (isLabelled ? "g," : "") + "s,t~" + text)
                                : source(REAL, (isLabelled ? "g," : "") + "x,y~" + text));
            } catch (InputException e) {
                assertThat(e).hasMessageContaining("--keep-all-rows");
                refused++;
            }
        }
        assertThat(refused).isLessThanOrEqualTo(60);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gamma-exponential     | time,censored~5,Y~6,N~7,Y                      | --set event=1
            gamma-exponential     | time,status~5,dead~6,alive                     | --set event=1
            gamma-exponential     | time,cens~5,1~6,0                              | --set event=1
            gamma-exponential     | time,zensiert~5,FALSE~6,NA~7,TRUE              | --set event=1
            beta-binomial         | successes,numTrials~1,9~0,4                    | --set trials=1
            beta-binomial         | successes,trails~1,9~0,4                       | --set trials=1
            beta-binomial         | successes,n~1,1~0,2~1,3                        | --set trials=1
            dirichlet-multinomial | category,n~red,1~blue,2~green,3                | --set count=1
            dirichlet-multinomial | category,Anzahl~rot,1~blau,2~gelb,3            | --set count=1
            dirichlet-multinomial | Survey results 2024~~colour~red~blue~red       | --column category=
            dirichlet-multinomial | Survey results 2024~colour~red~blue~red        | --column category=
            dirichlet-multinomial | category~red~blue~red~Source: our survey       | --keep-all-rows
            dirichlet-multinomial | category~red~blue~red~~Confidential            | --keep-all-rows
            dirichlet-multinomial | category~red~-----~blue~red                    | --keep-all-rows
            dirichlet-multinomial | colour~r1 red~r2 blue~r3 red                   | --delimiter tab
            dirichlet-multinomial | colour~red 12~blue 7~green 3                   | --delimiter tab
            dirichlet-multinomial | Survey results~colour~red~blue~red~blue~red    | --column category=
            gamma-exponential     | time,state~3,failed~4,Censored~5,failed        | --set event=1
            dirichlet-multinomial | colour~red\t12~blue\t7~green\t3                 | --column 'category=colour'
            dirichlet-multinomial | ,colour~red,12~blue,7                          | --column 'category=colour'
            dirichlet-multinomial | colour~red\t12~blue\t7~red\t3                   | --delimiter comma
            dirichlet-multinomial | colour~red;12~red;7                            | --delimiter tab
            dirichlet-multinomial | type3~type1~type2~type1                        | --column category=
            dirichlet-multinomial | category~red~blue~red~END                      | --keep-all-rows
            dirichlet-multinomial | name category~ann red~bob blue                 | --delimiter space
            """)
    void namesTheOptionThatSettlesADoubt(String model, String text, String option) {
        assertRefused(source(fields(model), text), option);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gamma-exponential     | time,event~5,T~6,F                             | 5.0 1.0, 6.0 0.0
            gamma-exponential     | time,event_date~5,2024-01-02~6,2024-01-09~8,2024-03-01 | 5.0 1.0, 6.0 1.0, 8.0 1.0
            beta-binomial         | trial_id,successes~17,1~42,0                   | 1.0 1.0, 0.0 1.0
            dirichlet-multinomial | county,category~12,red~14,blue~31,red          | red 1.0, blue 1.0, red 1.0
            dirichlet-multinomial | ` category ~----------~ red~ blue~(2 rows)`    | red 1.0, blue 1.0
            dirichlet-multinomial | eye colour~pale blue~dark brown~dark brown     | pale blue 1.0, dark brown 1.0, dark brown 1.0
            """)
    void readsOrdinaryFiles(String model, String text, String expected) {
        assertThat(String.join(", ", rows(source(fields(model), text)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            normal-gamma          | x~1~2~3                      | line 4 is data, though it equals the sum of the others
            normal-gamma          | x~4~9~6~9                    | line 5 is data, though it equals the maximum of the others
            normal-gamma          | x~8~4~9~5~7~5~1              | ``
            normal-gamma          | x~6~4~10~3                   | line 2 is data, though it equals the mean of the others
            normal-gamma          | day,x~Mon,1~Tue,2~Wed,3      | ``
            beta-binomial         | successes~1~0~0~1~0~1        | ``
            dirichlet-multinomial | green~red~blue~red           | 'green' is the header, and not a category
            dirichlet-multinomial | category~Peru~Chad~Peru~USA  | line 5 is data, though it could be a footer
            dirichlet-multinomial | category~red~blue~red        | ``
            """)
    void statesWhatTheFileLeavesOpen(String model, String text, String expected) {
        DataRead read = source(fields(model), text).read((group, row) -> {});
        assertThat(String.join("; ", read.file().orElseThrow().assumptions())).isEqualTo(expected);
    }

    private static List<Field> fields(String model) {
        return Catalogue.named(model).fields();
    }

    private static DataSource source(List<Field> fields, String text) {
        var in = new ByteArrayInputStream(text.replace('~', '\n').getBytes(UTF_8));
        return new DataSource(fields).data(TableSource.of("t.csv", in, TableFormat.DEFAULT));
    }

    private static List<String> rows(DataSource source) {
        List<String> rows = new ArrayList<>();
        source.read((group, row) -> rows.add(IntStream.range(0, row.fields().size())
                .mapToObj(i -> row.fields().get(i).kind() == Kind.LABEL ? row.label(i) : String.valueOf(row.number(i)))
                .collect(Collectors.joining(" "))));
        return rows;
    }

    private static int lines(String text) {
        return text.split("~", -1).length;
    }

    private static void assertRefusedUnlessKept(List<Field> fields, String text) {
        assertRefused(source(fields, text), "--keep-all-rows");
        assertThat(rows(source(fields, text).keepAllRows(true))).hasSize(lines(text) - 1);
    }

    private static void assertRefused(DataSource source, String cause) {
        assertThatThrownBy(() -> rows(source))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
