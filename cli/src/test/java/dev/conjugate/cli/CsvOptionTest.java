package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvOptionTest {
    private static final String RATES = "update beta-binomial --prior alpha=1,beta=1 --data - --by arm";

    @TempDir
    Path directory;

    private Path file() {
        return directory.resolve("table.csv");
    }

    private List<NamedCsvRecord> rows() throws IOException {
        try (var reader = CsvReader.builder().detectBomHeader(true).ofNamedCsvRecord(file())) {
            return reader.stream().toList();
        }
    }

    private static void assertSame(NamedCsvRecord row, String column, JsonNode number) {
        assertThat(number.isNumber()).isTrue();
        assertThat(Double.parseDouble(row.getField(column))).isEqualTo(number.asDouble());
    }

    @Test
    void groupsHaveEveryDigitOfTheJson() throws IOException {
        String data = "site,arm,successes,trials\nu,A,3,20\nu,B,9,23\n";
        JsonNode group = Cli.piping(data, RATES + " --within site --control A --lift 0.1 --json --csv", file())
                .json()
                .at("/strata/u/groups/B");
        NamedCsvRecord row = rows().get(1);
        assertThat(row.getFields()).startsWith("u", "B", "p", "A", "1");
        assertSame(row, "mean", group.at("/parameters/p/mean"));
        assertSame(row, "upper", group.at("/parameters/p/interval/1"));
        assertSame(row, "expectedLoss", group.at("/expectedLoss"));
        assertSame(row, "probabilityLift", group.at("/versusControl/probabilityLift"));
        assertSame(row, "differenceLower", group.at("/versusControl/difference/interval/0"));
        assertSame(row, "ratioMedian", group.at("/versusControl/ratio/median"));
        assertThat(rows().get(0).getField("ratioMedian")).isEmpty();
    }

    @Test
    void aHierarchyHasARowForEachParameter() throws IOException {
        String update =
                "update hierarchical-normal --prior mean=0,sd=5 --scale-prior half-normal,scale=2 --data - --json --csv";
        JsonNode json = Cli.piping("group,x,sd\nu,1,1\nv,4,2\n", update, file()).json();
        assertThat(rows())
                .extracting(row -> row.getField("parameter"))
                .containsExactly("mu", "tau", "theta[u]", "theta[v]", "newGroup");
        assertSame(rows().get(3), "raw", json.get("parameters").get("theta[v]").get("raw"));
        assertSame(rows().get(1), "median", json.at("/parameters/tau/median"));
    }

    @Test
    void whatIsInfiniteIsLeftEmpty() throws IOException {
        Cli.run("update pareto-uniform --prior shape=2,minimum=3 --csv", file()).succeeded();
        assertThat(rows().get(0).getFields()).startsWith("upper", "6", "");
    }

    @Test
    void labelsStayText() throws IOException {
        List<String> risky = List.of(
                "=1+1", "+A1", "-B", "@SUM(A1)", "007", "1e5", "1-2", "5%", "(3)", "TRUE", "Mar-1", "SEPT2", "'x");
        List<String> plain = List.of("control", "B2", "March", "a;=1", "a,b", "a\t=1", "Zürich");
        String data = Stream.concat(risky.stream(), plain.stream())
                .map(label -> '"' + label + "\",1\n")
                .collect(Collectors.joining("", "arm,successes\n", ""));
        Cli.piping(data, RATES + " --keep-all-rows --csv", file()).succeeded();
        assertThat(rows())
                .extracting(row -> row.getField("group"))
                .isEqualTo(Stream.concat(risky.stream().map(label -> "'" + label), plain.stream())
                        .toList());
        assertThat(Files.readString(file())).startsWith("\uFEFF").contains("\"a;=1\"");
    }

    @Test
    void noInputIsReplacedAndAFailedRunLeavesTheOldFile() throws IOException {
        Files.writeString(file(), "successes\n1\n");
        Cli.run("update beta-binomial --prior reference --data", file(), "--csv", file())
                .wasRefused("would overwrite");
        Cli.piping("arm,successes\nA,1\n", RATES + " --control B --csv", file()).wasRefused("control");
        assertThat(file()).hasContent("successes\n1\n");
    }
}
