package dev.conjugate.cli;

import dev.conjugate.validation.battery.Verdict;

/** How a run ends. */
enum Exit {
    SUCCESS(0),
    FAIL(1),
    BAD_INPUT(2),
    INCONCLUSIVE(3),
    BUG(70);

    final int code;

    Exit(int code) {
        this.code = code;
    }

    static Exit of(Verdict verdict) {
        return switch (verdict) {
            case PASS -> SUCCESS;
            case INCONCLUSIVE -> INCONCLUSIVE;
            case FAIL -> FAIL;
        };
    }
}
