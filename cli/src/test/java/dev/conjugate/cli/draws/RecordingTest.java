package dev.conjugate.cli.draws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.input.DrawsRead;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    /** A buffer holds 8,192 of these draws. */
    @ParameterizedTest
    @ValueSource(ints = {1, 8192, 8193, 20_000})
    void parsesOnceAndReplaysEveryDraw(int draws) {
        var parsings = new AtomicInteger();
        try (var spool = new Spool(InputStream.nullInputStream())) {
            var recording = new Recording(
                    consumer -> {
                        parsings.incrementAndGet();
                        for (int i = 0; i < draws; i++) {
                            consumer.accept(i % 3, new double[] {i, 1.0 / i}, -0.5 * i);
                        }
                        return new DrawsRead(draws, List.of(), 0);
                    },
                    2,
                    spool);

            double[] parsed = numbers(recording);

            assertThat(parsed).hasSize(4 * draws).isEqualTo(numbers(recording)).isEqualTo(numbers(recording));
            assertThat(parsings).hasValue(1);
        }
    }

    private static double[] numbers(Recording recording) {
        DoubleStream.Builder all = DoubleStream.builder();
        recording.read((chain, values, logWeight) ->
                all.add(chain).add(values[0]).add(values[1]).add(logWeight));
        return all.build().toArray();
    }
}
