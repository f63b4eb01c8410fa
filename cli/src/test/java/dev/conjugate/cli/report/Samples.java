package dev.conjugate.cli.report;

import dev.conjugate.cli.input.ChainOrigin;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.result.BenchRun;
import dev.conjugate.cli.result.CheckResult;
import dev.conjugate.cli.result.CompareResult;
import dev.conjugate.cli.result.Experiment;
import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.Locations;
import dev.conjugate.cli.result.Questions;
import dev.conjugate.cli.result.Scoreboard;
import dev.conjugate.cli.result.Setting;
import dev.conjugate.cli.result.Subject;
import dev.conjugate.cli.result.UpdateResult;
import dev.conjugate.cli.result.ValidateResult;
import dev.conjugate.cli.series.GroupedRows;
import dev.conjugate.cli.series.History;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.battery.Assessment;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.bench.BenchPlan;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.problem.Truth;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.score.BenchResult;
import dev.conjugate.validation.score.Cost;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Round;
import dev.conjugate.validation.suite.CaseResult;
import dev.conjugate.validation.suite.SuiteResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A page of each kind, the awkward ones included. */
final class Samples {
    /** Would make elements of class "hostile" if it were taken for markup, in text, an attribute or a script. */
    static final String HOSTILE = "\"'></script></title><img class=hostile src=x onerror=alert(1)><!-- &amp; é";

    private static final DataRead NO_FILE =
            new DataRead(0, Map.of(), Map.of(), Map.of(), List.of(), List.of(), Optional.empty(), List.of());

    private Samples() {}

    static Map<String, String> pages() {
        Map<String, String> pages = new LinkedHashMap<>();
        pages.put("update", update(Catalogue.NORMAL_GAMMA.model().ordinary().pose()));
        pages.put("update-u-shaped", update(problem("beta-binomial", "alpha=0.05,beta=0.05")));
        pages.put("update-narrow", update(problem("normal-normal", "mean=1e9,sd=1", "x=1000000000.5,sd=0.001")));
        pages.put("update-heavy", update(problem("normal-gamma", "mean=0,kappa=1,shape=0.05,rate=1")));
        Prior categories =
                Catalogue.DIRICHLET_MULTINOMIAL.model().prior(new TreeMap<>(Map.of(HOSTILE, "2", "b", "3", "c", "9")));
        pages.put("update-categories", update(categories.pose(rows -> {})));
        Posed certain = problem("beta-binomial", "alpha=1e12,beta=0.5");
        pages.put(
                "update-large-counts",
                update(certain, Row.parse(certain.exact().model().fields(), "successes=0,trials=1e12")));
        pages.put("update-regression", regression());
        pages.put("update-huge", update(problem("normal-normal", "mean=-1.23456789012e300,sd=1e287")));
        pages.put("update-tiny", update(problem("gamma-exponential", "shape=1e12,rate=1.2345e200")));
        pages.put(
                "update-long-numbers",
                update(problem("normal-gamma", "mean=-1234567890.12345,kappa=1e6,shape=3,rate=1e-3")));
        pages.put("compare-long-numbers", compare(problem("normal-normal", "mean=-1234567.125,sd=0.05"), 5000));
        pages.put("groups", groups(70));
        pages.put("groups-few", groups(3));
        pages.put("compare", compare(Catalogue.NORMAL_GAMMA.model().ordinary().pose(), 20_000));
        pages.put("compare-gave-up", gaveUp());
        pages.put("check-chains", check(Draws.chains(chain(0.9, 0, 1), chain(0.9, 0, 2), chain(0.9, 1.5, 3))));
        pages.put("check-weights", check(weighted(4000, 1)));
        pages.put("check-nan", check(Draws.independent(new double[] {0.1, Double.NaN, Double.POSITIVE_INFINITY, -1})));
        pages.put("validate", validate());
        pages.put("bench", bench());
        return pages;
    }

    /** An intercept of 1e4 beside a slope of 1e-3. */
    static String regression() {
        return update(problem("linear-regression", "reference", incomes()));
    }

    private static String[] incomes() {
        double[] noise = normals(60, 1, 7);
        return IntStream.range(0, 30)
                .mapToObj(i -> "a=" + 1e4 * i + ",b=" + noise[30 + i] + ",y=" + (1e4 + 10 * i + noise[i]))
                .toArray(String[]::new);
    }

    static Posed problem(String model, String prior, String... rows) {
        Model named = Catalogue.named(model);
        return (prior.equals("reference") ? named.referencePrior() : named.prior(prior))
                .pose(add -> Arrays.stream(rows)
                        .map(row -> Row.parse(named.fields(), row))
                        .forEach(add));
    }

    static String update(Posed problem) {
        return update(problem, problem.exact().model().schema().knownRow(Chunks.stream(1, 0)));
    }

    private static String update(Posed problem, Row next) {
        return render(UpdatePage.of(exact(problem, Optional.of(next))));
    }

    private static UpdateResult exact(Posed problem, Optional<Row> next) {
        Belief prior = problem.exact().prior();
        return UpdateResult.of(
                Setting.of(prior, NO_FILE),
                history(prior),
                problem.exact(),
                new Questions(0.95, next, true, List.of(), new Locations(0.95)));
    }

    private static History history(Belief prior) {
        return new History(Optional.empty(), Optional.empty(), prior, Map.of(), Optional.empty());
    }

    private static String render(Page page) {
        return Provenance.of(List.of("--by", HOSTILE), 4711).render(page, "1.2.3");
    }

    static String compare(Posed problem, long draws) {
        UpdateResult exact = exact(problem, Optional.empty());
        var tallies = new CompareTallies(problem.exact().marginals());
        return render(
                DrawsPage.of(CompareResult.run(problem, exact, Battery.DEFAULT, draws, 1, 1, tallies::start), tallies));
    }

    static String gaveUp() {
        var judgement = Judgement.gaveUp(new SamplingException("no envelope fits"));
        List<CompareResult.Trial> trials = CompareResult.SAMPLERS.stream()
                .map(sampler -> new CompareResult.Trial(sampler.label(), judgement, Optional.empty(), Optional.empty()))
                .toList();
        UpdateResult exact = exact(problem("beta-binomial", "alpha=2,beta=2"), Optional.empty());
        return render(
                DrawsPage.of(new CompareResult(judgement.verdict(), 1, exact, trials), new CompareTallies(List.of())));
    }

    /** The last group is the best, and has the hostile label. */
    static String groups(int count) {
        List<Update> updates = IntStream.range(0, count)
                .mapToObj(i -> "alpha=" + (1 + 15.0 * i / count) + ",beta=" + (i == count - 1 ? 15 : 20 + i * 7 % 30))
                .map(prior -> problem("beta-binomial", prior).exact())
                .toList();
        List<String> labels = IntStream.range(0, count)
                .mapToObj(i -> i == count - 1 ? HOSTILE : "clinic " + i)
                .toList();
        Belief prior = updates.get(0).prior();
        return render(GroupsPage.of(GroupsResult.of(
                prior,
                NO_FILE,
                history(prior),
                List.of(new GroupedRows.Updated("", 0, labels, updates, List.of())),
                Questions.of(prior.model(), 0.95, Map.of(), List.of()),
                new Experiment(false, Optional.empty(), Optional.empty()))));
    }

    /** Judges the draws against a standard Normal. */
    static String check(Draws draws) {
        return check(problem("normal-normal", "mean=0,sd=1"), Optional.empty(), draws);
    }

    static String check(Posed problem, Optional<Spread> spread, Draws draws) {
        Truth truth = spread.map(form -> Truth.of(problem.posterior(), form)).orElseGet(problem::truth);
        Judgement judgement = Battery.DEFAULT.judge(truth, draws);
        Setting setting = Setting.of(problem.exact().prior(), NO_FILE);
        List<ChainOrigin> chains = IntStream.range(0, draws.chainLengths().length)
                .mapToObj(chain -> new ChainOrigin(Path.of("draws.csv"), chain == 1 ? HOSTILE : "run 100" + chain))
                .toList();
        var read = new DrawsRead(draws.count(), chains, 0);
        return render(DrawsPage.of(CheckResult.of(
                new Subject.OfModel(setting, problem.exact()),
                draws,
                Assessment.of(judgement),
                spread,
                column -> HOSTILE,
                read)));
    }

    /** Three runs of the bench, with two rounds and a crash in each. */
    private static String bench() {
        List<BenchRun> runs = new ArrayList<>();
        for (String name : List.of("a-sampler-with-quite-a-long-name --and-options", HOSTILE, "mine")) {
            List<Round> rounds = new ArrayList<>();
            for (int draws : new int[] {100, 2000}) {
                Assessment found = Battery.DEFAULT.assess(
                        Truth.of("x", Normal.of(0, 1)),
                        Draws.independent(normals(draws, 1, runs.size())),
                        OptionalDouble.empty());
                Cost cost = Cost.ofTime(draws * Math.pow(30, runs.size() - 3), Cost.Clock.WALL);
                rounds.add(new Round(1, draws, 0.001, found.judgement(), found.accuracy(), cost));
            }
            var result = new BenchResult(List.of(
                    new Outcome(
                            "nearly-singular-covariance",
                            Outcome.Status.of(rounds.get(1).judgement().verdict()),
                            "",
                            true,
                            rounds,
                            List.of()),
                    new Outcome("banana", Outcome.Status.ERROR, HOSTILE, true, List.of(), List.of(HOSTILE.repeat(4)))));
            runs.add(BenchRun.of("1.2.3", name, BenchPlan.DEFAULT, result, problem -> Optional.empty()));
        }
        return render(BenchPage.of(Scoreboard.of(runs.get(2), runs.subList(0, 2))));
    }

    static String validate() {
        return render(SuitePage.of(ValidateResult.of(suite())));
    }

    /** An autoregression whose stationary law is Normal with sd 1. */
    static double[] chain(double correlation, double mean, long seed) {
        double[] values = normals(3000, 1, seed);
        for (int i = 1; i < values.length; i++) {
            values[i] = correlation * values[i - 1] + Math.sqrt(1 - correlation * correlation) * values[i];
        }
        return Arrays.stream(values).map(x -> x + mean).toArray();
    }

    /** Draws of sd 3, weighted to stand for a standard Normal. */
    static Draws weighted(int count, long seed) {
        double[] values = normals(count, 3, seed);
        return Draws.weighted(
                Arrays.stream(values).map(x -> x * x / 18 - x * x / 2).toArray(), values);
    }

    static double[] normals(int count, double sd, long seed) {
        double[] values = new double[count];
        Normal.of(0, sd).fill(Chunks.stream(seed, 0), values, count);
        return values;
    }

    static SuiteResult suite() {
        var pass = new Judgement(Verdict.PASS, 0.4, 0.0047, 0.0047, "no disagreement found", "mean", 1000, 1000);
        var fail = new Judgement(Verdict.FAIL, 1e-9, 0.0047, 0.0047, "p is 0.3 sd too low", "mean", 1000, 1000);
        Map<String, List<Integer>> ranks = Map.of("p", List.of(52, 47, 55, 46, 100));
        return new SuiteResult(
                1e-4,
                1,
                List.of(
                        new CaseResult("beta-binomial", "no data", "exact", pass, true, Map.of()),
                        new CaseResult("beta-binomial", "no data", "importance", fail, true, Map.of()),
                        new CaseResult(
                                "beta-binomial",
                                "shape 0.001",
                                "rejection",
                                Judgement.inconclusive("too few"),
                                false,
                                Map.of()),
                        new CaseResult(
                                "beta-binomial", "ranks of the truth", CaseResult.CALIBRATION, pass, true, ranks)));
    }
}
