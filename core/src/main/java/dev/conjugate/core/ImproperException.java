package dev.conjugate.core;

/** Thrown when an improper belief, which is a reference prior with too little data, is asked for an answer. */
public final class ImproperException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    /** Takes the data that would make the belief proper, such as "at least one event". */
    public ImproperException(String lacking) {
        super("the posterior is improper: the reference prior needs " + lacking);
    }
}
