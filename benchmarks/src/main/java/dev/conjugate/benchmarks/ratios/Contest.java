package dev.conjugate.benchmarks.ratios;

import dev.conjugate.validation.battery.Figures;
import java.util.List;
import java.util.Locale;

/** Our time beside a peer's for the same work. */
record Contest(Timing ours, String peer, Timing theirs) {
    /** For work that has a time limit and no peer. */
    static Contest againstLimit(Timing ours, double limit) {
        return new Contest(ours, "A time limit", new Timing(limit, 0));
    }

    /** A peer that solved another problem would make its ratio meaningless. */
    static void requireAgreement(String quantity, double ours, double theirs, double tolerance) {
        if (!(Math.abs(ours - theirs) <= tolerance)) {
            throw new IllegalStateException(quantity + " is " + ours + " for us and " + theirs + " for the peer");
        }
    }

    List<String> cells(double target) {
        double ratio = theirs.mean() / ours.mean();
        return List.of(
                ours.toString(),
                peer,
                theirs.toString(),
                String.format(Locale.ROOT, ratio < 100 ? "%.2f" : "%,.0f", ratio),
                Figures.rough(target) + (ratio < target ? " (short)" : ""));
    }
}
