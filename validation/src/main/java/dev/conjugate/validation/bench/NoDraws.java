package dev.conjugate.validation.bench;

import dev.conjugate.sampling.SamplingException;
import dev.conjugate.validation.row.InputException;
import java.util.Arrays;
import java.util.List;

/** A round left nothing to judge. */
public final class NoDraws extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int FRAMES_SHOWN = 4;

    /** Why. */
    public enum Cause {
        DECLINED,
        OUT_OF_TIME,
        BROKEN
    }

    private final Cause why;
    private final String[] details;

    /** @param details the program's last words or the like, line by line */
    public NoDraws(Cause why, String reason, List<String> details) {
        super(reason);
        this.why = why;
        this.details = details.toArray(String[]::new);
    }

    /** What anything thrown in a round means. A sampler's refusal is not an error, and bad input needs no stack trace. */
    public static NoDraws from(Throwable thrown) {
        if (thrown instanceof NoDraws known) {
            return known;
        }
        if (thrown instanceof SamplingException || thrown instanceof InputException) {
            return new NoDraws(
                    thrown instanceof SamplingException ? Cause.DECLINED : Cause.BROKEN,
                    String.valueOf(thrown.getMessage()),
                    List.of());
        }
        return new NoDraws(Cause.BROKEN, thrown.toString(), top(thrown.getStackTrace()));
    }

    static List<String> top(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .limit(FRAMES_SHOWN)
                .map(frame -> "at " + frame)
                .toList();
    }

    public Cause why() {
        return why;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public List<String> details() {
        return List.of(details);
    }
}
