package dev.conjugate.cli;

import dev.conjugate.cli.description.DrawsText;
import dev.conjugate.cli.draws.DrawsCsv;
import dev.conjugate.cli.draws.Progress;
import dev.conjugate.cli.file.StagedFile;
import dev.conjugate.cli.render.ProgressLine;
import dev.conjugate.cli.result.SampleResult;
import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.row.Wording;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Draw from the posterior with one sampler.",
        footer = {
            "  conjugate sample gamma-poisson --prior shape=3,rate=5 --observe count=3 --sampler importance",
            "  conjugate sample normal-gamma --prior reference --data x.csv --draws 1e5 --output draws.csv"
        })
final class SampleCommand extends Subcommand {
    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Option(
            names = "--sampler",
            paramLabel = "NAME",
            completionCandidates = SamplerNames.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: exact.")
    String samplerName = SamplerKind.EXACT.label();

    @Mixin
    SharedOptions.DrawCount draws = new SharedOptions.DrawCount();

    @Mixin
    SharedOptions.Randomness randomness = new SharedOptions.Randomness();

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Write the draws as CSV, with log_weight if weighted.")
    @Nullable
    Path output;

    static final class SamplerNames implements Iterable<String> {
        static final List<String> ALL =
                Arrays.stream(SamplerKind.values()).map(SamplerKind::label).toList();

        @Override
        public Iterator<String> iterator() {
            return ALL.iterator();
        }
    }

    @Override
    Exit execute(Invocation run) {
        if (!SamplerNames.ALL.contains(samplerName)) {
            throw Wording.unknown("sampler", samplerName, SamplerNames.ALL);
        }
        SamplerKind sampler = SamplerKind.valueOf(samplerName.toUpperCase(Locale.ROOT));
        Optional<StagedFile> file = run.outputs().stage("--output", output, problem.inputs());
        ProblemOptions.Sampled posed = problem.pose(problem.singleStart(), run.console());
        if (sampler != SamplerKind.EXACT) {
            posed.requireFittable();
        }
        Draws drawn = draw(run, sampler, posed.problem(), file);
        show(
                run,
                SampleResult.of(posed.setting(), posed.problem().exact(), randomness.seed, sampler, drawn),
                DrawsText::of);
        return Exit.SUCCESS;
    }

    private Draws draw(Invocation run, SamplerKind sampler, Posed posed, Optional<StagedFile> file) {
        try (ProgressLine line = run.console().progress("sampling", (double) draws.count)) {
            Draws planned = sampler.plan(posed, draws.count, randomness.seed, randomness.threads);
            var progress = new Progress(line::advance);
            if (file.isPresent()) {
                List<String> names =
                        posed.exact().marginals().stream().map(Marginal::name).toList();
                boolean weighted = planned.kind() == Draws.Kind.WEIGHTED;
                planned.reduce(() -> new Accumulator.Both<>(
                        progress, DrawsCsv.start(file.get(), names, weighted, randomness.threads)));
            } else {
                planned.reduce(() -> progress);
            }
            return planned;
        }
    }
}
