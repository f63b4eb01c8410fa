package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChainNamesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            draws.csv                     | 0 1 2 3   | "0","1","2","3"
            draws.csv                     | 7 2 5     | "7","2","5"
            draws.csv                     | hot cold  | "hot","cold"
            draws.csv                     |           | "draws.csv"
            chain-0.csv chain-1.csv       |           | "0","1"
            out_10.csv out_11.csv out_2.csv |         | "10","11","2"
            north/draws.csv south/draws.csv |         | "north","south"
            a.csv b.csv                   | 1 2       | "a: 1","a: 2","b: 1","b: 2"
            """)
    void tracesKeepTheNamesThatTheFilesGive(String files, String labels, String expected) throws IOException {
        var text = new StringBuilder(labels == null ? "mu\n" : "chain,mu\n");
        for (int draw = 0; draw < 50; draw++) {
            for (String label : labels == null ? List.of("") : List.of(labels.split(" "))) {
                text.append(label.isEmpty() ? "" : label + ",")
                        .append(Math.sin(text.length()))
                        .append('\n');
            }
        }
        Path page = folder.resolve("page.html");
        List<Object> paths = new ArrayList<>(List.of(page));
        for (String name : files.split(" ", -1)) {
            Files.createDirectories(folder.resolve(name).getParent());
            paths.add(Files.writeString(folder.resolve(name), text));
        }
        Cli.run("check normal-normal --prior mean=0,sd=1 --report", paths.toArray());
        assertThat(Files.readString(page).replace("&#34;", "\"").contains("\"names\":[" + expected + "]"))
                .as(expected)
                .isTrue();
    }
}
