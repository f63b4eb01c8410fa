package dev.conjugate.cli;

import dev.conjugate.cli.result.Questions;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the common commands on tiny inputs, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] unused) throws IOException {
        Console.system();
        run("models");
        for (Model model : Catalogue.models()) {
            Questions.of(model, 0.95, Map.of(), List.of())
                    .answer(model.ordinary().pose().exact());
        }
        for (String form : List.of("", " --json")) {
            run("update normal-gamma --prior mean=0,kappa=1,shape=1,rate=1 --data -" + form);
            run("update gamma-poisson --prior reference --data - --column count=x --by group" + form);
            run("compare beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20 --draws 1000" + form);
            run("update beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20 --above 0.5" + form);
        }
        // A long file, and the search of its rows for summaries, load classes that a few rows from a pipe do not.
        Path file = Files.createTempFile("conjugate", ".csv");
        try {
            Files.write(
                    file,
                    IntStream.range(0, 4000)
                            .mapToObj(i -> i == 0 ? "group,p" : i % 2 + "," + (0.5 + Math.sin(i * i) / 3))
                            .toList());
            run("update normal-gamma --prior reference --column x=p --by group --data", file.toString());
            run("check beta-binomial --prior alpha=2,beta=2", file.toString());
            // So do rounded draws of several parameters, in a long file of Stan's.
            Files.write(
                    file, IntStream.range(0, 7000).mapToObj(Rehearsal::stanRow).toList());
            run(
                    "check hierarchical-normal --prior mean=0,sd=5 --scale-prior half-cauchy,scale=5 --column sd=x --data -",
                    file.toString());
            run("check normal-gamma --prior reference --parameter precision=tau --data -", file.toString());
            for (String sample : List.of("rows.parquet", "rows.xlsx", "rows.jsonl.gz")) {
                try (InputStream rows =
                        Objects.requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal/" + sample))) {
                    Files.write(file, rows.readAllBytes());
                }
                run("update beta-binomial --prior alpha=1,beta=1 --by variant --skip-missing --data", file.toString());
            }
        } finally {
            Files.delete(file);
        }
    }

    private static String stanRow(int i) {
        return i == 0
                ? "lp__,stepsize__,mu,tau,theta.1,theta.2"
                : "-1,0.5" + ("," + (float) (2 + Math.sin(i * i))).repeat(4);
    }

    private static void run(String command, String... more) {
        var rows = new ByteArrayInputStream("group,x\nA,1\nB,2.0\nA,4\nB,4\n".getBytes(StandardCharsets.UTF_8));
        Main.run(
                new Console(rows, Console.nowhere(), Console.nowhere(), false, false),
                Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                        .toArray(String[]::new));
    }
}
