package dev.conjugate.cli.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The groups that a table or plot has room for: stratum after stratum, and in each the best first. */
public record Shortlist(List<Entry> entries) {

    public record Entry(Stratum stratum, Standings.Standing group) {
        /** The label, with its stratum if it has one. */
        public String title() {
            return stratum.titleOf(group.name());
        }

        public String baseline() {
            return stratum.groups().baseline().orElseThrow().label();
        }

        public Versus versus() {
            return group.versusBaseline().orElseThrow();
        }
    }

    public static Shortlist of(GroupsResult result, int most) {
        List<Supplier<Entry>> entries = new ArrayList<>();
        for (Stratum stratum : result.allStrata()) {
            for (int group : stratum.groups().best(most - entries.size())) {
                entries.add(() -> new Entry(stratum, stratum.groups().standing(group)));
            }
        }
        return new Shortlist(AllCores.map(entries, Supplier::get));
    }

    public Shortlist first(int most) {
        return new Shortlist(entries.stream().limit(most).toList());
    }

    /** Those that are set against a baseline. */
    public List<Entry> compared() {
        return entries.stream()
                .filter(entry -> entry.group.versusBaseline().isPresent())
                .toList();
    }
}
