package dev.conjugate.cli.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program and every process that it starts. Those that are seen below it are remembered. On Linux, orphans that were never
 * seen are known by a variable that they inherit.
 */
final class Offspring {
    /** How long processes get to remove their temporary files before they are killed. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final int MOST_SWEEPS = 100;

    private final String mark =
            "CONJUGATE_BENCH_" + UUID.randomUUID().toString().replace("-", "");
    private final Set<ProcessHandle> known = new LinkedHashSet<>();
    private final Process process;
    private final Set<ProcessHandle> earlier = ProcessHandle.allProcesses().collect(Collectors.toSet());

    Offspring(ProcessBuilder builder) throws IOException {
        builder.environment().put(mark, "1");
        process = builder.start();
        known.add(process.toHandle());
    }

    Process process() {
        return process;
    }

    /** Notes the processes that are below the program now. */
    synchronized void watch() {
        known.removeIf(one -> !one.isAlive());
        process.descendants().forEach(known::add);
    }

    /** Asks them all to end, and then kills them, until no new one appears. */
    synchronized void end() {
        search();
        known.forEach(ProcessHandle::destroy);
        awaitEnd();
        int sweeps = 0;
        search();
        do {
            known.forEach(ProcessHandle::destroyForcibly);
        } while (search() && ++sweeps < MOST_SWEEPS);
        awaitEnd();
    }

    private void awaitEnd() {
        long start = System.nanoTime();
        while (known.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() - start < GRACE_NANOS) {
            LockSupport.parkNanos(GRACE_NANOS / 100);
        }
    }

    /** Whether it found a process that was not known. */
    private boolean search() {
        // An orphan is adopted by an ancestor of this process, so no other process need be looked at.
        Set<ProcessHandle> adopters = Stream.iterate(
                        Optional.of(ProcessHandle.current()),
                        Optional::isPresent,
                        one -> one.flatMap(ProcessHandle::parent))
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
        Stream<ProcessHandle> orphans = ProcessHandle.allProcesses()
                .filter(one -> !earlier.contains(one)
                        && one.parent()
                                .map(parent -> parent.pid() == 1 || adopters.contains(parent))
                                .orElse(true))
                .filter(this::isMarked);
        return known.addAll(Stream.concat(known.stream().filter(ProcessHandle::isAlive), orphans)
                .flatMap(one -> Stream.concat(Stream.of(one), one.descendants()))
                .toList());
    }

    private boolean isMarked(ProcessHandle candidate) {
        try {
            byte[] variables = Files.readAllBytes(Path.of("/proc", Long.toString(candidate.pid()), "environ"));
            return new String(variables, StandardCharsets.ISO_8859_1).contains(mark);
        } catch (IOException e) {
            // It has ended, or is another user's, or this is not Linux.
            return false;
        }
    }
}
