package dev.conjugate.benchmarks.ratios;

import dev.conjugate.benchmarks.DrawsBenchmark;
import dev.conjugate.benchmarks.MomentsBenchmark;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.catalogue.Catalogue;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.rng.UniformRandomProvider;

/** Prints the table of docs/performance.md. Its one argument is a Python that has NumPy, SciPy and pandas. */
public final class Ratios {
    private static final long DRAWS = 5_000_000;
    private static final int SMALL = 1 << 15;
    private static final int LARGE = 1 << 24;
    private static final int GROUPED_ROWS = 10_000_000;

    // The problems of the NumPy baseline.
    private static final List<String> BASELINE = List.of(
            "beta-binomial --prior alpha=2,beta=2 --observe successes=7,trials=20",
            "gamma-poisson --prior shape=3,rate=5 --observe count=3,exposure=2",
            "normal-gamma --prior mean=0,kappa=1,shape=2,rate=1 --observe x=2.1,n=20,sample_sd=1");

    private final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    private final Processes processes;
    private final Map<String, Double> numpy;
    private final Map<String, Peer> samplingPeers = new HashMap<>();

    private record Peer(String name, Timing timing) {}

    private Ratios(String python) {
        processes = new Processes(python);
        numpy = Processes.numbers(processes.peer("numpy_baseline.py"));
    }

    public static void main(String[] args) throws IOException {
        var ratios = new Ratios(args.length > 0 ? args[0] : "python3");
        ratios.out.println("| Work | Ours | Peer | Its time | Ratio | Target | Bytes allocated |");
        ratios.out.println("| --- | ---: | --- | ---: | ---: | ---: | ---: |");
        ratios.samplers();
        ratios.exactWork();
        ratios.commandLineSampling();
        ratios.commandLineUpdates();
    }

    private void samplers() {
        for (String sampler : List.of("importance", "rejection")) {
            for (Catalogue model : EnumSet.range(Catalogue.BETA_BINOMIAL, Catalogue.MULTIVARIATE_NORMAL)) {
                String work = sampler + " " + model.model().name();
                Timing loop = Jmh.perDraw(
                        sampler.equals("importance") ? "scalarImportance" : "scalarRejection", model, DRAWS);
                boolean inBaseline = numpy.containsKey(work);
                Peer peer = inBaseline && numpy(work).timing.mean() < loop.mean()
                        ? numpy(work)
                        : new Peer("Java loop", loop);
                samplingPeers.put(work, peer);
                row(work + ", ns", Jmh.perDraw(sampler, model, DRAWS), peer, inBaseline ? 3 : 2.5);
            }
        }
        Timing alone = Jmh.perDraw("importance", Catalogue.BETA_BINOMIAL, 4 * DRAWS);
        row(
                "importance on two threads, ns",
                Jmh.perDraw("importanceOnTwoThreads", Catalogue.BETA_BINOMIAL, 4 * DRAWS),
                new Peer("one thread", alone),
                1.8);
    }

    private void exactWork() {
        row("exact Beta draw, ns", Jmh.perOperation(DrawsBenchmark.class, "beta"), numpy("exact beta"), 2.5);
        row("exact Gamma draw, ns", Jmh.perOperation(DrawsBenchmark.class, "gamma"), numpy("exact gamma"), 2.5);
        row(
                "exact Dirichlet draw, ns",
                Jmh.perOperation(DrawsBenchmark.class, "dirichlet"),
                numpy("exact dirichlet of 4"),
                2.5);
        row(
                "bulk update of 16 million, ns",
                moments("bulk", LARGE),
                new Peer("Commons", moments("commonsBulk", LARGE)),
                3);
        row("bulk update of 32,768, ns", moments("bulk", SMALL), numpy("update 32,768 values"), 2);
        row(
                "one observation, ns",
                moments("oneByOne", SMALL),
                new Peer("Commons", moments("commonsOneByOne", SMALL)),
                2);
        row(
                "judging a draw, ns",
                Jmh.perOperation(DrawsBenchmark.class, "judge"),
                new Peer("SciPy", numpy("judge beta draws (kstest)").timing),
                15);
    }

    private void commandLineSampling() {
        for (String sampler : List.of("importance", "rejection")) {
            for (String problem : BASELINE) {
                String work = sampler + " " + problem.substring(0, problem.indexOf(' '));
                long start = System.nanoTime();
                Map<String, Double> result = Processes.numbers(processes.conjugate(
                        "sample " + problem + " --draws 3e8 --threads 1 --json --sampler " + sampler));
                Timing whole = Timing.single((double) (System.nanoTime() - start));
                row("CLI: " + work + ", ns", whole.per(find(result, "effectiveDraws")), find(samplingPeers, work), 3);
            }
        }
    }

    private void commandLineUpdates() throws IOException {
        Peer scipy = new Peer("SciPy", Processes.seconds(processes.peer("scipy_update.py"), 5));
        row("CLI: small update, s", Processes.seconds(processes.conjugate("update " + BASELINE.get(0)), 10), scipy, 2);
        Path file = Files.createTempFile("groups", ".csv");
        try {
            writeGroups(file);
            Peer pandas = new Peer("pandas", Processes.seconds(processes.peer("pandas_groups.py", file.toString()), 3));
            ProcessBuilder update = processes.conjugate(
                    "update beta-binomial --prior alpha=1,beta=1 --by group --data", file.toString());
            row("CLI: 10 million rows by group, s", Processes.seconds(update, 3), pandas, 1);
        } finally {
            Files.delete(file);
        }
    }

    private static void writeGroups(Path file) throws IOException {
        UniformRandomProvider rng = Chunks.stream(1, 0);
        try (Writer writer = Files.newBufferedWriter(file)) {
            writer.write("group,successes,trials\n");
            for (int i = 0; i < GROUPED_ROWS; i++) {
                int trials = rng.nextInt(1, 200);
                writer.write("g" + rng.nextInt(100) + "," + rng.nextInt(trials / 5 + 1) + "," + trials + "\n");
            }
        }
    }

    private static Timing moments(String method, int size) {
        return Jmh.perOperation(MomentsBenchmark.class, method, "size", Integer.toString(size))
                .per(size);
    }

    private Peer numpy(String work) {
        return new Peer("NumPy", Timing.single(find(numpy, work)));
    }

    private static <T> T find(Map<String, T> map, String key) {
        return Objects.requireNonNull(map.get(key), key);
    }

    private void row(String work, Timing ours, Peer peer, double target) {
        double ratio = peer.timing.mean() / ours.mean();
        out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %s | %.2f%s | %s | %s |%n",
                work,
                ours,
                peer.name,
                peer.timing,
                ratio,
                ratio < target ? " (short)" : "",
                Figures.rough(target),
                Double.isNaN(ours.bytes()) ? "" : String.format(Locale.ROOT, "%.2f", ours.bytes()));
    }
}
