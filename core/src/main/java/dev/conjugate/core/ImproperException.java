package dev.conjugate.core;

/** A question was put to a belief whose density has no finite integral: a reference prior with too little data. */
public final class ImproperException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    /** Takes the data that would make the belief proper, such as "at least one event" */
    public ImproperException(String lacking) {
        super("the posterior is improper: the reference prior needs " + lacking);
    }
}
