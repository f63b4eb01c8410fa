package dev.conjugate.cli.result;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parameters' summaries, each worked out when it is first read, as a table shows only a few of a large hierarchy's. */
public final class Summaries extends AbstractList<Answer.Summarised> implements RandomAccess {
    private final IntFunction<Answer.Summarised> summarise;
    private final Answer.@Nullable Summarised[] known;

    /** Whether each is a quadrature of its own, and so worth sharing among the cores. */
    private final boolean isCostly;

    Summaries(int size, IntFunction<Answer.Summarised> summarise, boolean isCostly) {
        this.summarise = summarise;
        this.isCostly = isCostly;
        known = new Answer.Summarised[size];
    }

    @Override
    public Answer.Summarised get(int index) {
        Answer.Summarised summary = known[index];
        if (summary == null) {
            summary = summarise.apply(index);
            known[index] = summary;
        }
        return summary;
    }

    @Override
    public int size() {
        return known.length;
    }

    /** Works out up to this many now, so that a refusal comes before any output. */
    void prepare(int count) {
        int end = Math.min(count, size());
        if (isCostly) {
            IntStream.range(0, end).parallel().forEach(this::get);
        } else {
            for (int index = 0; index < end; index++) {
                get(index);
            }
        }
    }

    /** Those worked out so far, which include all that were tested. */
    Stream<Answer.Summarised> known() {
        return Arrays.stream(known).filter(Objects::nonNull);
    }
}
