package dev.conjugate.cli.bench;

import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.bench.Entrant;
import dev.conjugate.validation.bench.NoDraws;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.score.Cost;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a user's program on one problem, without a shell. */
public final class ProgramEntrant implements Entrant {
    private static final double WATCH_SECONDS = 0.2;
    /** A program is stopped when it has left less than this share of the space that was free. */
    private static final double LEAST_ROOM = 0.1;
    /** The exit code of a process that a signal ended is this plus the signal's number. */
    private static final int SIGNALLED = 128;

    private final List<String> command;
    private final NamedProblem problem;
    private final WorkFolder work;
    private final LatestChecks checks;
    private @Nullable Path exported;

    public ProgramEntrant(List<String> command, NamedProblem problem, WorkFolder work, LatestChecks checks) {
        this.command = command;
        this.problem = problem;
        this.work = work;
        this.checks = checks;
    }

    /** How a run ended. The fault is empty if the program exited with 0. */
    private record Ending(double seconds, Optional<NoDraws> fault) {}

    @Override
    public Output run(Request request) {
        if (exported == null) {
            exported = work.export(problem);
        }
        Path output = work.newOutput(problem, request.round());
        List<String> words = new ArrayList<>(command);
        Stream.of(exported, output, request.seed(), request.chains(), request.draws())
                .forEach(word -> words.add(word.toString()));
        try {
            LastWords lastWords;
            Ending ending;
            try {
                Offspring offspring = work.start(new ProcessBuilder(words).redirectErrorStream(true));
                lastWords = LastWords.of(offspring.process().getInputStream());
                ending = await(offspring, output, request.seconds());
            } finally {
                work.endProgram();
            }
            List<String> said = lastWords.lines();
            return battery -> judge(output, ending, said, battery);
        } catch (IOException e) {
            String why =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new InputException(
                    "cannot start " + command.get(0) + ": "
                            + why.replaceFirst("^.*?error(=|: )\\d+,? ", "").strip(),
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the bench was interrupted");
        }
    }

    private static Ending await(Offspring offspring, Path output, double limit)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        DoubleSupplier seconds = () -> (double) (System.nanoTime() - start) / 1e9;
        Process process = offspring.process();
        process.getOutputStream().close();
        File disk = Objects.requireNonNull(output.getParent()).toFile();
        double leastRoom = LEAST_ROOM * (double) disk.getUsableSpace();
        while (!process.waitFor(
                (long) (1e9 * Math.min(WATCH_SECONDS, limit - seconds.getAsDouble())), TimeUnit.NANOSECONDS)) {
            offspring.watch();
            if (seconds.getAsDouble() >= limit) {
                return faulty(NoDraws.Cause.OUT_OF_TIME, "the program was still running");
            }
            if ((double) disk.getUsableSpace() < leastRoom) {
                return faulty(NoDraws.Cause.BROKEN, "the program was stopped because the disk was filling up");
            }
        }
        int code = process.exitValue();
        if (code > SIGNALLED) {
            // Ctrl-C reaches the program and this JVM together, and must not be reported as a crash.
            Thread.sleep((long) (1000 * WATCH_SECONDS));
        }
        return code == 0
                ? new Ending(seconds.getAsDouble(), Optional.empty())
                : faulty(
                        NoDraws.Cause.BROKEN,
                        "the program exited with code " + code
                                + (code > SIGNALLED && code <= SIGNALLED + 64
                                        ? ", as signal " + (code - SIGNALLED) + " would make it"
                                        : ""));
    }

    private static Ending faulty(NoDraws.Cause why, String reason) {
        return new Ending(0, Optional.of(new NoDraws(why, reason, List.of())));
    }

    private Judged judge(Path output, Ending ending, List<String> lastWords, Battery battery) {
        try {
            if (ending.fault.isPresent()) {
                throw ending.fault.get();
            }
            Judged judged = checks.judge(problem, output, battery);
            return new Judged(judged.assessment(), judged.cost().or(Cost.ofTime(ending.seconds, Cost.Clock.WALL)));
        } catch (NoDraws | IllegalArgumentException e) {
            NoDraws.Cause why = e instanceof NoDraws known ? known.why() : NoDraws.Cause.BROKEN;
            throw new NoDraws(why, work.withoutRoot(String.valueOf(e.getMessage())), lastWords);
        } finally {
            if (!checks.isToBePlotted(problem.name())) {
                work.discard(output);
            }
        }
    }
}
