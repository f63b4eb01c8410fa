package dev.conjugate.cli;

import dev.conjugate.cli.bench.FolderEntrant;
import dev.conjugate.cli.bench.JunitFile;
import dev.conjugate.cli.bench.LatestChecks;
import dev.conjugate.cli.bench.ProgramEntrant;
import dev.conjugate.cli.bench.SamplerEntrant;
import dev.conjugate.cli.bench.SavedRun;
import dev.conjugate.cli.bench.WorkFolder;
import dev.conjugate.cli.description.BenchText;
import dev.conjugate.cli.draws.StoredDraws;
import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.cli.render.Json;
import dev.conjugate.cli.report.BenchPage;
import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.result.BenchRow;
import dev.conjugate.cli.result.BenchRun;
import dev.conjugate.cli.result.Scoreboard;
import dev.conjugate.cli.table.TableFormat;
import dev.conjugate.validation.bench.BenchEngine;
import dev.conjugate.validation.bench.BenchPlan;
import dev.conjugate.validation.bench.Entrant;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.named.ProblemList;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import dev.conjugate.validation.score.BenchResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Validate and score a sampler on many problems.",
            "The program is started without a shell, as PROGRAM ARG... PROBLEM_DIR OUTPUT_DIR SEED CHAINS DRAWS, and leaves its draws in OUTPUT_DIR."
        },
        customSynopsis = {
            "conjugate bench [OPTIONS] [NAME ...] -- PROGRAM [ARG ...]",
            "       conjugate bench [OPTIONS] [NAME ...] --from DIR | --sampler NAME",
            "       conjugate bench [OPTIONS] [NAME ...] --against FILE ..."
        },
        footer = {
            "  conjugate bench basic --save stan.json -- examples/runners/cmdstan",
            "  conjugate bench --against stan.json --report bench.html -- python3 my_sampler.py",
            "  conjugate bench hard --sampler importance"
        })
final class BenchCommand extends Subcommand {
    private static final int LONGEST_TITLE = 32;

    @Parameters(
            paramLabel = "NAME",
            description = "A problem, or a tier: basic, hard or edge. Default: basic and hard.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--from",
            paramLabel = "DIR",
            description = "Judge output made elsewhere, in a folder for each problem.")
    @Nullable
    Path from;

    @Option(names = "--sampler", paramLabel = "NAME", description = "Run one of ours: importance, rejection or exact.")
    @Nullable
    String sampler;

    @Mixin
    PlanOptions plan = new PlanOptions();

    @Option(names = "--name", paramLabel = "TEXT", description = "What to call this run. Default: after its program.")
    @Nullable
    String name;

    @Option(
            names = "--keep",
            paramLabel = "DIR",
            description = "Keep the problems and each round's output in this new folder.")
    @Nullable
    Path keep;

    @Option(names = "--save", paramLabel = "FILE", description = "Keep this run, for --against.")
    @Nullable
    Path save;

    @Option(
            names = "--against",
            paramLabel = "FILE",
            description =
                    "Set a saved run beside this one, and exit with 1 on a regression; repeatable. If nothing is run, the last file stands for this run.")
    List<Path> against = new ArrayList<>();

    @Option(
            names = "--only-regressions",
            description = "Let problems that are no worse than in the saved runs not affect the exit code.")
    boolean onlyRegressions;

    @Option(names = "--junit", paramLabel = "FILE.xml", description = "Write a test for each problem, for CI.")
    @Nullable
    Path junit;

    @Mixin
    ReportOption report = new ReportOption();

    @Mixin
    DrawOptions reading = new DrawOptions();

    @Option(names = "--quiet", description = "Show no progress.")
    boolean quiet;

    private Optional<StagedFile> saveFile = Optional.empty();
    private Optional<StagedFile> junitFile = Optional.empty();

    @Override
    Exit execute(Invocation run) {
        // The parser takes every word after the first -- as a positional one.
        int dashes = run.arguments().indexOf("--");
        List<String> program = dashes < 0
                ? List.of()
                : run.arguments().subList(dashes + 1, run.arguments().size());
        List<String> names = words.subList(0, Math.max(0, words.size() - program.size()));
        requireOneSource(dashes >= 0, program);
        List<BenchRun> saved = against.stream()
                .map(SavedRun::read)
                .map(one -> names.isEmpty() ? one : one.only(ProblemList.select(names)))
                .toList();
        report.stage(run, against);
        junitFile = run.outputs().stage("--junit", junit, against);
        saveFile = run.outputs().stage("--save", save, against);
        if (program.isEmpty() && from == null && sampler == null) {
            BenchRun last = saved.get(saved.size() - 1);
            saved.forEach(one -> one.requireAnyOf(
                    last.problems().stream().map(BenchRow::name).toList()));
            return conclude(
                    run, last.named(Objects.requireNonNullElse(name, last.name())), saved.subList(0, saved.size() - 1));
        }
        List<NamedProblem> problems = from != null && names.isEmpty()
                ? FolderEntrant.problemsIn(from, run.console()::complain)
                : ProblemList.select(names);
        List<String> titles = problems.stream().map(NamedProblem::name).toList();
        saved.forEach(one -> one.requireAnyOf(titles));
        BenchPlan chosen = plan.plan();
        StoredDraws.Options options = reading.options(TableFormat.DEFAULT, null, OptionalInt.of(chosen.chains()));
        Consumer<String> progress =
                quiet || (json && !run.console().showsProgress()) ? line -> {} : run.console()::inform;
        try (WorkFolder work = WorkFolder.open(keep, run.console()::complain);
                var checks = new LatestChecks(options, KindOptions::withOptions, report.path != null)) {
            BenchResult result = new BenchEngine(chosen, progress)
                    .run(problems.stream()
                            .map(problem -> new BenchEngine.Match(
                                    problem.name(), problem::problem, entrant(program, problem, work, checks)))
                            .toList());
            return conclude(run, BenchRun.of(Main.version(), title(program), chosen, result, checks::of), saved);
        }
    }

    private void requireOneSource(boolean hasDashes, List<String> program) {
        long sources = Stream.of(hasDashes, from != null, sampler != null)
                .filter(given -> given)
                .count();
        if (sources > 1 || (sources == 0 && against.isEmpty()) || (hasDashes && program.isEmpty())) {
            throw new InputException(
                    "give one of -- PROGRAM, --from DIR and --sampler NAME; see conjugate bench --help");
        }
        if (keep != null && !hasDashes) {
            throw new InputException("--keep is for the files of a program, and none is run");
        }
        if (onlyRegressions && against.size() < (sources == 0 ? 2 : 1)) {
            throw new InputException("--only-regressions needs a saved run to compare with; give --against FILE");
        }
        if (from != null && !Files.isDirectory(from)) {
            throw new InputException("--from needs a folder, and " + from + " is not one");
        }
    }

    private Entrant entrant(List<String> program, NamedProblem problem, WorkFolder work, LatestChecks checks) {
        if (from != null) {
            return new FolderEntrant(from, problem, checks);
        }
        if (sampler == null) {
            return new ProgramEntrant(program, problem, work, checks);
        }
        Map<String, SamplerKind> kinds = Arrays.stream(SamplerKind.values())
                .collect(Collectors.toMap(SamplerKind::label, Function.identity(), (a, b) -> a, TreeMap::new));
        SamplerKind kind = kinds.get(sampler);
        if (kind == null) {
            throw Wording.unknown("sampler", sampler, kinds.keySet());
        }
        return new SamplerEntrant(kind, problem, checks);
    }

    /** A command is named by its words without their folders, and cut short. */
    private String title(List<String> program) {
        if (name != null || sampler != null) {
            return Objects.requireNonNullElse(name, sampler);
        }
        List<String> source = from == null
                ? program
                : List.of(from.toAbsolutePath().normalize().toString());
        String title = source.stream()
                .map(word -> word.replaceFirst(".*[/\\\\](?=.)", ""))
                .collect(Collectors.joining(" "));
        return title.length() > LONGEST_TITLE ? title.substring(0, LONGEST_TITLE) + "..." : title;
    }

    private Exit conclude(Invocation run, BenchRun latest, List<BenchRun> saved) {
        Scoreboard board = Scoreboard.of(latest, saved);
        saveFile.ifPresent(file -> file.write(out -> Json.write(out, latest)));
        junitFile.ifPresent(file -> file.write(out -> JunitFile.write(out, board, onlyRegressions)));
        report.write(() -> BenchPage.of(board), Provenance.of(run.arguments(), latest.seed()));
        show(run, board, BenchText::of);
        return Exit.of(onlyRegressions ? board.verdictOnChanges() : board.run().verdict());
    }
}
