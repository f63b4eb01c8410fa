package dev.conjugate.core;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** The check that bad input gets an error which names its cause. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(ThrowingCallable call, String messageStart) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageStartingWith(messageStart);
    }
}
