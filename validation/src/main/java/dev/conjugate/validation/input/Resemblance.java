package dev.conjugate.validation.input;

import java.util.Map;
import java.util.Set;

/** Decides whether a header was probably meant as a field's name. */
final class Resemblance {
    /** Almost anything is one slip away from a name such as {@code n}. */
    private static final int MIN_LENGTH = 4;

    /** What R, pandas and textbooks call the fields that have a default. */
    private static final Map<String, Set<String>> SYNONYMS = Map.of(
            "count", Set.of("n", "freq", "frequency"),
            "trials", Set.of("n", "attempts"),
            "event", Set.of("status"));

    private Resemblance() {}

    /** Whether the header is a synonym of the name, or it or a word in it is at most one slip of the keyboard away. */
    static boolean between(String name, String header) {
        if (SYNONYMS.getOrDefault(name, Set.of()).contains(header)) {
            return true;
        }
        if (name.length() < MIN_LENGTH) {
            return false;
        }
        for (String word : header.split("\\P{L}+", -1)) {
            if (withinOneSlip(name, word)) {
                return true;
            }
        }
        return withinOneSlip(name, header);
    }

    /** Whether the header is a usual name for the negation of the flag. */
    static boolean opposes(String name, String header) {
        return name.equals("event") && header.contains("censor");
    }

    /** One letter added, dropped or changed, or two neighbours swapped. */
    private static boolean withinOneSlip(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        int prefix = 0;
        while (prefix < shorter && a.charAt(prefix) == b.charAt(prefix)) {
            prefix++;
        }
        int suffix = 0;
        while (prefix + suffix < shorter && a.charAt(a.length() - 1 - suffix) == b.charAt(b.length() - 1 - suffix)) {
            suffix++;
        }
        int restOfA = a.length() - prefix - suffix;
        int restOfB = b.length() - prefix - suffix;
        return Math.max(restOfA, restOfB) <= 1
                || (restOfA == 2
                        && restOfB == 2
                        && a.charAt(prefix) == b.charAt(prefix + 1)
                        && a.charAt(prefix + 1) == b.charAt(prefix));
    }
}
