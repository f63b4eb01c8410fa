package dev.conjugate.cli.result;

/** An element of a list that JSON shows as one object, with the names for keys. */
public interface Named {
    String name();
}
