package dev.conjugate.cli.draws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.cli.array.ArrayRequest;
import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the files here, ~ stands for a line end. A draw is shown as chain, values and log weight. */
class DrawFilesTest {
    private static final List<String> P = List.of("p");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# num_samples = 2~# save_warmup = true~lp__,p~0,9~# Adaptation terminated~# 1, 2~0,0.5~0,0.25~# ~",
                "# num_samples = 4~# num_warmup = 3~# save_warmup = 1~# thin = 2~lp__,p~0,9~0,9~0,0.5~0,0.25",
                "# num_warmup = 3~# save_warmup = 1~# algorithm = fixed_param~lp__,p~0,0.5~0,0.25",
                "5.0e-01~2.5e-01",
                "# p~5.0e-01~2.5e-01",
                "# q,p~-1.0e+00,5.0e-01~0,2.5e-01",
                "# q p~-1.0e+00 5.0e-01~0.0e+00 2.5e-01",
                "\"q\" \"p\"~\"1\" 7 0.5~\"2\" 8 0.25",
                "lp__,p,weight~0,0.5,70~0,0.25,71",
                "lp__,p~0,9~# Adaptation terminated~0,0.5~0,0.25",
                "# method = variational~lp__,p~# eta = 1~0,9~0,0.5~0,0.25",
                "\"\";\"p\";\".chain\"~\"1\";0,5;3~\"2\";0,25;3"
            })
    void passesOverAllThatIsNotADraw(String text) throws IOException {
        assertThat(draws(P, List.of(), text)).containsExactly("0 [0.5] 0.0", "0 [0.25] 0.0");
    }

    @Test
    void numbersChainsAcrossFilesAndKeepsNonFiniteValues() throws IOException {
        assertThat(draws(P, List.of(), "chain,p,log_weight~2,nan,-1~1,inf,-Inf~2,3,0", ".log_weight,p~2,4"))
                .containsExactly("0 [NaN] -1.0", "1 [Infinity] -Infinity", "0 [3.0] 0.0", "2 [4.0] 2.0");
    }

    @Test
    void matchesArraysByNameOrPosition() throws IOException {
        assertThat(draws(List.of("p[a]", "p[b]"), List.of("p[a]=q", "p[b]=p"), "draw,q,p~0,1,2"))
                .containsExactly("0 [1.0, 2.0] 0.0");
        assertThat(draws(List.of("p[a]", "p[b]"), List.of(), "p[b],p[a]~2,1", "p.1,p.2~1,2", "p[0],p[1]~1,2"))
                .containsExactly("0 [1.0, 2.0] 0.0", "1 [1.0, 2.0] 0.0", "2 [1.0, 2.0] 0.0");
        assertThat(draws(List.of("p[0]", "p[1]"), List.of(), "p[1],p[2]~1,2")).containsExactly("0 [1.0, 2.0] 0.0");
        assertThat(draws(List.of("c[A,A]", "c[A,B]", "mu"), List.of("c=S", "mu=m"), "S.1.1,S.2.1,S.1.2,m~1,9,2,3"))
                .containsExactly("0 [1.0, 2.0, 3.0] 0.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ~                                 | is empty
            p~                                | has no draws
            a,b~1,2                           | no column for p
            p,q~1,2~3                         | line 3: the row is ragged
            0~0.5~0.25                        | 0 may be a header or a value
            p,weights~1,2                     | 'weights' looks like weights
            p 1 3                             | give its chain files too
            1  0.5~2  0.6~3  0.7~             | give its index file too
            draw,variable,value~1,p,2~1,p,3   | p has two values at iteration 1
            variable,value~p,2                | needs a column iteration or draw
            p,q~NA,2                          | p is missing
            p,q~#N/A,2~1,2                    | spreadsheet error
            p,log_weight~1,nan                | must be finite or -inf
            p,log_weight~1,inf                | must be finite or -inf
            `# num_samples = 3~lp__,p~0,1`    | promise 3 draws, but it has 1
            """)
    void refuses(String text, String cause) {
        assertThatThrownBy(() -> draws(P, List.of(), text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chain,draw,\"('p[0]', 'b')\",\"('p[1]', 'a')\"~0,0,2,1~1,0,4,3",
                "chain,\"('p[0]', 'x')\",\"('p[1]', 'y')\"~0,1,2~1,3,4",
                "chain,\"('p[0]', np.int64(5))\",\"('p[1]', np.int64(6))\"~0,1,2~1,3,4",
                "chain,\"('p', 'b')\",\"('p', np.str_('a'))\"~0,2,1~1,4,3",
                "chain,\"('prior', 'p[0]', 'a')\",\"('posterior', 'p[0]', 'a')\",\"('posterior', 'p[1]', 'b')\",\"('sample_stats', 'weight')\"~0,9,1,2,9~0,9,,,9~1,,3,4,9",
                ",p[a],p[b]~\"(0, 0)\",1,2~\"(1, 0)\",3,4",
                "p.1,p.2~1,2~p.1,p.2~3,4",
                "chain,draw,q_dim_0,p_dim_0,p,q~0,0,0,0,1,.5~0,0,0,1,2,.5~0,0,1,0,1,.5~0,0,1,1,2,.5~1,0,0,0,3,.5~1,0,0,1,4,.5",
                "q,term,p,.chain,.iteration~0.5,b,2,1,1~0.5,b,4,2,1~0.5,a,1,1,1~0.5,a,3,2,1",
                "Iteration,Chain,Parameter,value~1,1,p[1],1~1,2,p[1],3~1,2,p[2],4~1,1,p[2],2~1,1,q,NA",
                "i,.chain,.iteration,.draw,.variable,.value~1,1,1,1,p,1~1,2,1,2,p,3~2,1,1,1,p,2~2,2,1,2,p,4~NA,1,1,1,q,9"
            })
    void readsFramesAndLongTables(String text) throws IOException {
        assertThat(draws(List.of("p[a]", "p[b]"), List.of(), text))
                .containsExactly("0 [1.0, 2.0] 0.0", "1 [3.0, 4.0] 0.0");
    }

    @Test
    void ordersALongTableAndKeepsItsWeights() throws IOException {
        assertThat(draws(P, List.of(), ".chain,.iteration,.draw,.variable,.value,weight~NA,NA,2,p,4,0~NA,NA,1,p,3,1"))
                .containsExactly("0 [3.0] 0.0", "0 [4.0] -Infinity");
    }

    @Test
    void readsCodaWithItsIndexAnywhere() throws IOException {
        assertThat(draws(P, List.of(), "5\t9~5\t1~6\t2", "q\t1\t1~p\t2\t3", "5  9~5  3~6  4"))
                .containsExactly("0 [1.0] 0.0", "0 [2.0] 0.0", "1 [3.0] 0.0", "1 [4.0] 0.0");
    }

    @Test
    void readsTheOddRowsOfALongFileInTheirPlaces() throws IOException {
        var text = new StringBuilder("chain,p,log_weight~");
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 30_000; i++) {
            boolean isOdd = i % 7001 == 7000;
            text.append(isOdd ? "# note~~" : "")
                    .append(i % 2)
                    .append(',')
                    .append(i)
                    .append(isOdd ? ".5,-inf~" : ".5,0~");
            expected.add(i % 2 + " [" + i + ".5] " + (isOdd ? "-Infinity" : "0.0"));
        }
        assertThat(draws(P, List.of(), text.toString())).isEqualTo(expected);
        assertThatThrownBy(() -> draws(P, List.of(), text.toString().replace(",20000.5,", ",,")))
                .hasMessageContaining("line 20006")
                .hasMessageContaining("p is missing");
    }

    @Test
    void noticesAFileThatEndsInsideANumber() throws IOException {
        String whole = "p~" + "3.25e-01~".repeat(200);
        assertThatThrownBy(() -> draws(P, List.of(), whole + "3.25")).hasMessageContaining("looks truncated");
        assertThat(draws(P, List.of(), whole + "0.5~")).hasSize(201);
        assertThat(draws(P, List.of(), whole + "1.25e-01")).hasSize(201);
    }

    private List<String> draws(List<String> parameters, List<String> named, String... texts) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String text : texts) {
            paths.add(Files.writeString(folder.resolve(paths.size() + ".csv"), text.replace('~', '\n')));
        }
        List<String> draws = new ArrayList<>();
        DrawFiles.open(
                        paths,
                        new Spool(InputStream.nullInputStream()),
                        TableFormat.DEFAULT,
                        new DrawColumns(parameters, named, DrawColumns.Roles.DEFAULT),
                        parameters,
                        ArrayRequest.DEFAULT)
                .read(
                        parameters,
                        true,
                        (chain, values, weight) -> draws.add(chain + " " + Arrays.toString(values) + " " + weight));
        return draws;
    }
}
