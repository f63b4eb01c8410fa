package dev.conjugate.sampling.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderedTasksTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void resultsComeInOrderAndFewWait(int threads) {
        var started = new AtomicLong();
        List<Long> results = new ArrayList<>();
        LongFunction<Long> worker = task -> {
            started.incrementAndGet();
            return task;
        };
        OrderedTasks.run(500, threads, () -> worker, result -> {
            assertThat(started.get() - results.size()).isLessThanOrEqualTo(4L * threads);
            results.add(result);
        });
        assertThat(results).isEqualTo(LongStream.range(0, 500).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void theLowestFailureIsThrownOnceNoTaskIsRunning(int threads) {
        var running = new AtomicLong();
        LongFunction<Long> worker = task -> {
            running.incrementAndGet();
            LockSupport.parkNanos(task == 3 || task == 5 ? task * 5_000_000 : 0);
            running.decrementAndGet();
            if (task >= 3) {
                throw new IllegalStateException("task " + task);
            }
            return task;
        };
        assertThatThrownBy(() -> OrderedTasks.run(100, threads, () -> worker, result -> {}))
                .hasMessage("task 3");
        assertThat(running).hasValue(0);
    }

    @Test
    void anInterruptCancelsTheRunAndStaysSet() {
        assertThatThrownBy(() -> OrderedTasks.run(
                        Long.MAX_VALUE,
                        2,
                        () -> task -> task,
                        result -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
