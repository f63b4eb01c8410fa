package dev.conjugate.cli.description;

import dev.conjugate.core.distribution.Interval;
import java.util.List;
import java.util.Map;

/** One block of a description. Its strings are text, never markup. A page adds figures as parts of its own. */
public interface Part {
    record Text(Cell sentence, boolean isStressed) implements Part {
        public Text(String text) {
            this(Cell.of(text), false);
        }
    }

    /** Lines of another program's output. */
    record Quote(List<String> lines) implements Part {}

    record Facts(List<Fact> facts) implements Part {}

    /** A fact with an empty label continues the one before it. */
    record Fact(String label, Cell value) {
        Fact(String label, String value) {
            this(label, Cell.of(value));
        }
    }

    /** The first {@code names} columns say what a row is about, and the others hold numbers. A row may stop short. */
    record Table(int names, List<String> headings, List<List<Cell>> rows) implements Part {}

    /** Small histograms of a parameter, for a terminal: the mass that each method puts in equal steps of a range. */
    record Bars(String parameter, Interval range, Map<String, double[]> masses) implements Part {
        public static final int COUNT = 24;
    }
}
