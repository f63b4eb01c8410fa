package dev.conjugate.core.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names of categories, predictors and variables, from which parameters take theirs. */
final class Names {
    private Names() {}

    /** An immutable copy of names that must all differ and be at least so many. */
    static List<String> checked(String what, List<String> names, int least) {
        if (names.size() < least) {
            throw new IllegalArgumentException(what + " must number at least " + least + ", but were " + names);
        }
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new IllegalArgumentException(what + " must all differ, but \"" + name + "\" occurs twice");
            }
        }
        return List.copyOf(names);
    }

    /** Refuses an original prior that is about other columns than the belief. */
    static void requireSame(String what, List<String> names, List<String> original) {
        if (!names.equals(original)) {
            throw new IllegalArgumentException(
                    "the original prior must have the " + what + " " + names + ", but had " + original);
        }
    }
}
