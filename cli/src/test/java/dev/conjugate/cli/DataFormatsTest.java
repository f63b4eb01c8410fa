package dev.conjugate.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats of {@code --data}, in the files that rows/make.py has real tools write. */
class DataFormatsTest {
    private static final Path ROWS = Path.of("src/test/resources/rows");
    private static final String COUNTS = "update beta-binomial --prior alpha=1,beta=1 --json";
    private static final String REALS = "update normal-gamma --prior mean=0,kappa=1,shape=1,rate=1 --json";
    private static final String LABELS = "update dirichlet-multinomial --prior reference --set count=1 --json";

    @TempDir
    Path directory;

    static List<Path> sameTables() throws IOException {
        try (Stream<Path> files = Files.list(ROWS.resolve("same"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sameTables")
    void everyFormatGivesWhatCsvGives(Path file) {
        JsonNode counts = Cli.run(COUNTS + " --skip-missing --data", file).json();
        assertPosterior(counts, 1 + 96, 1 + 577 - 96);
        assertThat(counts.at("/read/skippedRows").asInt()).isOne();

        String byGroup = LABELS + " --column category=variant --data";
        assertThat(Cli.run(byGroup, file).json().get("posterior"))
                .isEqualTo(Cli.run(byGroup, ROWS.resolve("same.csv")).json().get("posterior"));
        assertThat(Cli.run(REALS + " --data", file).json().at("/read/totals/x").asDouble())
                .isEqualTo(1246.75);
        Cli.run(COUNTS + " --data", file).wasRefused(file.toString(), "column 'successes': successes is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"polars.parquet", "polars.xlsx", "pandas.jsonl", "pandas-array.json"})
    void readsStandardInputPlainOrGzipped(String name) throws IOException {
        byte[] content = Files.readAllBytes(ROWS.resolve("same").resolve(name));
        for (byte[] input : List.of(content, gzip(content))) {
            var out = new StringWriter();
            var console = new Console(
                    new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(out), false, false);
            Main.run(console, (COUNTS + " --skip-missing --data -").split(" ", -1));
            assertPosterior(Cli.parse(out.toString()), 97, 482);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            types.parquet | date    | 2024-01-31 | 2024-02-01
            types.parquet | nanos   | 2024-01-31 | 2024-02-01 09:30:00
            types.parquet | millis  | 2024-01-31 | 2024-02-01 09:30:00
            int96.parquet | when    | 2024-01-31 | 2024-02-01 09:30:00
            types.parquet | time    | 00:00:00   | 09:30:00
            types.parquet | flag    | true       | false
            types.parquet | dose    | 0.1        | 2.0
            types.parquet | day     | 20240131.0 | 20240201.0
            types.parquet | price   | -1.50      | 2.25
            types.parquet | country | NA         | DE
            types.parquet | u32     | 4000000000 | 1
            types.parquet | u64     | 18446744073709551615 | 1
            types.parquet | i64     | 9007199254740993     | -1
            types.parquet | id      | 00000000-0000-0000-0000-000000000001 | 00000000-0000-0000-0000-000000000002
            sheets.xlsx   | date    | 2024-01-31 | 2024-02-01
            sheets.xlsx   | when    | 2024-01-31 | 2024-02-01 09:30:00
            sheets.xlsx   | flag    | true       | false
            """)
    void typedValuesMakeLabels(String file, String column, String first, String second) {
        JsonNode result = Cli.run(REALS + " --sheet types --by", column, "--data", odd(file))
                .json();
        assertThat(result.get("groups").fieldNames()).toIterable().containsExactlyInAnyOrder(first, second);
        assertThat(result.get("groups").get(second).at("/posterior/mean").asDouble())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            types.parquet      | --column n=u64   | row 1, column 'u64': n must be at most 9223372036854775807
            types.parquet      | --column n=i64 --set sample_sd=1 | row 2, column 'i64': n must be at least 0
            types.parquet      | --column n=dose  | row 1, column 'dose': n must be a whole number, but was '0.1'
            types.parquet      | --column x=nan   | row 2, column 'nan': the cell is NaN
            types.parquet      | --column x=date  | x must be a number, but was '2024-01-31'
            types.parquet      | --column x=flag  | x must be a number, but was 'true'
            types.parquet      | --column x=wait  | holds a duration
            types.parquet      | --by list        | holds a list
            types.parquet      | --by nation      | unknown column 'nation'
            long-total.parquet | --column x=count | row 60001: the row 'Total' looks like
            bomb.parquet       | --set n=1        | 200 times its size
            sheets.xlsx        | --set n=1        | give --sheet with one of
            sheets.xlsx        | --sheet Other    | has no sheet 'Other'
            sheets.xlsx        | --sheet Total    | sheet 'Total', row 5: the row 'Total' looks like
            sheets.xlsx        | --sheet Formula  | row 3, column 'x': the cell holds a formula whose value was not saved
            placeholder.xlsx   | --skip-missing   | row 3, column 'x': the cell holds a formula whose value was not saved
            sheets.xlsx        | --sheet Error --by name         | row 3, column 'name': the cell '#DIV/0!' holds
            sheets.xlsx        | --sheet Merged --skip-missing   | row 3, column 'x': the cell is merged
            sheets.xlsx        | --sheet Types --column x=date   | x must be a number, but was '2024-01-31'
            open.ods           | --set n=1        | OpenDocument
            old.xls            | --set n=1        | old .xls format
            password.xlsx      | --set n=1        | password
            """)
    void refusesWhatCannotBeReadRightly(String file, String options, String cause) {
        Cli.run(REALS + " " + options + " --data", odd(file)).wasRefused(file, cause);
    }

    @Test
    void errorsNameThePartOfAFolder() throws IOException {
        Cli.run(COUNTS + " --skip-missing --set trials=25 --data", ROWS.resolve("same/parts"))
                .wasRefused("row 3 of part-2.parquet, column 'successes'");
        Files.copy(ROWS.resolve("same/polars.parquet"), directory.resolve("part-0.parquet"));
        Path notes = write("notes.txt", "hello");
        Cli.run(REALS + " --data", directory).wasRefused("'notes.txt' is not one");
        Files.delete(notes);
        Files.createDirectory(directory.resolve("_delta_log"));
        Cli.run(REALS + " --data", directory).wasRefused("Delta Lake");
    }

    @Test
    void readsJsonLinesAsPeopleWriteThem() throws IOException {
        String plain = "{\"successes\": true}\n{\"note\": \"x\", \"successes\": 0}\n\n{\"successes\": 1}\n";
        assertPosterior(Cli.piping(plain, COUNTS + " --data -").json(), 3, 2);

        String rich = """
                \ufeff
                {"Trials": " 10 ", "successes": 3.0, "more": {"successes": [9]}}\r
                {"successes": 5e0, "more": NaN, "Trials": 20}\r
                {"successes": null, "Trials": 7}\r
                {"successes": 1}""";
        Path wide = Files.write(directory.resolve("wide"), rich.substring(1).getBytes(UTF_16));
        for (Path file : List.of(write("rich", rich), wide)) {
            assertPosterior(Cli.run(COUNTS + " --skip-missing --data", file).json(), 9, 23);
            Cli.run(COUNTS + " --data", file).wasRefused("line 4, column 'successes': successes is missing");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"x": 1}~{"x": 2          | line 2: the JSON is not valid, or is cut short
            {"x": 1~{"x": 2}          | line 1: the JSON is not valid
            [{"x": 1},~{"x": 2}       | cut short
            {"x": 1}~~oops            | line 3: the JSON is not valid
            // a note~{"x": 1}        | line 1: the JSON is not valid
            {"x": 1}~7                | line 2: each row of JSON must be an object
            [["x"], [1]]              | must be an object
            {"x": {"0": 1, "1": 2}}   | orient='records'
            {"x": 1, "x": 2}          | given twice
            {"x": 1e999}              | finite
            {"x": 2.5}~{"x": "1,234"} | ambiguous
            {"y": 1, "z": 2}          | no column for x
            """)
    void refusesDoubtfulJson(String text, String cause) {
        Cli.piping(text.replace('~', '\n'), REALS + " --data -").wasRefused(cause);
    }

    @Test
    void aKeyThatComesLateIsNotPassedOver() {
        String early = ("{\"successes\": 1, \"note\": \"" + "a".repeat(5000) + "\"}\n").repeat(1000);
        assertPosterior(Cli.piping(early, COUNTS + " --data -").json(), 1001, 1);
        Cli.piping(early + "{\"successes\": 1, \"trials\": 9}", COUNTS + " --data -")
                .wasRefused("line 1001: the key 'trials'");
    }

    @Test
    void readsEveryMemberOfAGzipFileAndRefusesACutOne() throws IOException {
        var members = new ByteArrayOutputStream();
        members.write(gzip("successes,trials\n3,10\n".getBytes(UTF_8)));
        int first = members.size();
        members.write(gzip("5,20\n".getBytes(UTF_8)));
        Path file = Files.write(directory.resolve("rows"), members.toByteArray());
        assertPosterior(Cli.run(COUNTS + " --data", file).json(), 9, 23);
        for (int length : new int[] {5, first - 1, first + 3, members.size() - 1}) {
            Files.write(file, Arrays.copyOf(members.toByteArray(), length));
            Cli.run(COUNTS + " --data", file).wasRefused("truncated or damaged");
        }
    }

    @Test
    void refusesBombs() throws IOException {
        byte[] padded = ("1," + " ".repeat(100_000) + "\n").repeat(700).getBytes(UTF_8);
        var members = new ByteArrayOutputStream();
        members.write(gzip("x,note\n".getBytes(UTF_8)));
        members.write(gzip(padded));
        Path file = Files.write(directory.resolve("bomb"), members.toByteArray());
        Cli.run(REALS + " --data", file).wasRefused("200 times its size");

        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
            zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
            zip.write(padded);
        }
        Cli.run(REALS + " --data", file).wasRefused("200 times its size");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrow-zstd.parquet", "pandas-index.parquet", "arrow-v2.parquet", "pandas-merged.xlsx"})
    void damageNeverEndsInACrash(String name) throws IOException {
        byte[] sound = Files.readAllBytes(ROWS.resolve("same").resolve(name));
        var random = new Random(1);
        for (int i = 0; i < 25; i++) {
            boolean isCut = i % 5 == 0;
            byte[] damaged = Arrays.copyOf(sound, isCut ? 10 + random.nextInt(sound.length - 10) : sound.length);
            damaged[5 + random.nextInt(damaged.length - 5)] ^= (byte) (1 + random.nextInt(255));
            Cli run = Cli.run(REALS + " --by variant --data", Files.write(directory.resolve(name), damaged));
            if (isCut || run.exit() != 0) {
                run.wasRefused(isCut ? "truncated" : "");
            }
        }
    }

    @Test
    void severalFilesAreOneTable() throws IOException {
        Path f = write("f.csv", "successes,trials\n3,10\n");
        Path g = write("g.csv", "Trials;Successes\n20;5\n");
        JsonNode result = Cli.run(COUNTS + " --data", f, "--data", g).json();
        assertPosterior(result, 9, 23);
        assertThat(result.at("/read/files/1/file").asText()).isEqualTo(g.toString());
        assertThat(result.at("/read/files/1/columns/trials").asText()).isEqualTo("Trials");
        assertThat(Cli.run(COUNTS.replace("--json", "--data"), f, "--data", g)
                        .succeeded()
                        .out())
                .contains("2 rows from 2 files", "g.csv", "trials=Trials");

        // The second file's trials are the default, and not the last of the first.
        assertPosterior(
                Cli.run(COUNTS + " --data", f, "--data", write("h", "{\"successes\": 0}"))
                        .json(),
                4,
                9);
        Cli.run(COUNTS + " --data", f, "--data", Files.createSymbolicLink(directory.resolve("link"), f))
                .wasRefused("twice, also as");
        Cli.run(COUNTS + " --data - --data -").wasRefused("twice");
    }

    @Test
    void groupsAndHistoryCoverEveryFile() throws IOException {
        Path more = write("more.csv", "trials,variant,successes\n10,D,1\n20,A,2\n");
        Path parts = ROWS.resolve("same/parts");
        Path saved = directory.resolve("saved.json");
        String options = " --by variant --skip-missing --data";
        JsonNode result = Cli.run(COUNTS + options, parts, "--data", more, "--save", saved)
                .json();
        assertPosterior(result.at("/groups/A"), 1 + 28 + 2, 1 + 172 + 18);
        assertPosterior(result.at("/groups/D"), 2, 10);
        for (Path counted : List.of(more, parts, parts.resolve("part-2.parquet"))) {
            Cli.run("update beta-binomial" + options, counted, "--prior-file", saved)
                    .wasRefused("is already in the saved posterior");
        }
    }

    @Test
    void aLongFileGivesItsSumsAndItsFirstError() {
        var text = new StringBuilder("note,successes,trials\n");
        long successes = 0;
        for (int i = 0; i < 70_000; i++) {
            text.append("n".repeat(i % 23)).append(',').append(i % 11).append(i % 9000 == 0 ? ",10\n\n" : ",10\n");
            successes += i % 11;
        }
        JsonNode result = Cli.piping(text.toString(), COUNTS + " --data -").json();
        assertPosterior(result, 1.0 + (double) successes, 700_001.0 - (double) successes);
        assertThat(result.at("/read/blankRows").asInt()).isEqualTo(8);
        String badQuote = "\"a\"b,1,2\n";
        Cli.piping(text + "a,x,2\n" + badQuote, COUNTS + " --data -").wasRefused("line 70010, column 'successes'");
        Cli.piping(text + "a,1,2\n" + badQuote, COUNTS + " --data -").wasRefused("line 70011: a quote");
        Cli.piping(text + "note,successes,trials\n", COUNTS + " --data -")
                .wasRefused("line 70010: the header appears again");
    }

    private static void assertPosterior(JsonNode result, double alpha, double beta) {
        assertThat(result.at("/posterior/alpha").asDouble()).isEqualTo(alpha);
        assertThat(result.at("/posterior/beta").asDouble()).isEqualTo(beta);
    }

    private static Path odd(String name) {
        return ROWS.resolve("odd").resolve(name);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text);
    }

    private static byte[] gzip(byte[] content) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
