package dev.conjugate.core.summary;

import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SummariesTest {
    @Test
    void eachShowsItsTotals() {
        assertThat(Trials.of(7, 20).toString()).startsWith("Trials[successes=7, trials=20, peak=-1.69");
        assertThat(Trials.of(7, 20).trials()).isEqualTo(20);
        assertThat(Counts.of(3, 2).toString()).startsWith("Counts[events=3.0, exposure=2.0, peak=-1.49");
        assertThat(Tally.of("b", "a", "b")).hasToString("Tally[categories=[b, a], counts=[2, 1]]");
    }

    @Test
    void aTallyCountsItsCategoriesAndDraws() {
        var rows = new Tally.Accumulator();
        rows.add("a", 2, 3);
        rows.add("b", 0);
        assertThat(rows.categoryCount()).isEqualTo(2);
        assertThat(rows.summary().total()).isEqualTo(6);
    }

    @Test
    void aTallyThatIsRefusedLeavesNoTrace() {
        var rows = new Tally.Accumulator(Set.of("a", "b"));
        rows.add("a", Long.MAX_VALUE - 2);
        assertRefused(() -> rows.include(Tally.of("b", "c")), "category must be one of");
        assertRefused(() -> rows.include(Tally.of("b", "a", "a")), "the total of count");
        assertThat(rows.summary().categories()).containsExactly("a");
    }

    @Test
    void aMessageListsAtMostTwentyCategories() {
        Set<String> known = new LinkedHashSet<>(
                IntStream.range(0, 20).mapToObj(Integer::toString).toList());
        assertThat(Tally.unknown("x", known)).hasMessageEndingWith("18, 19], but was \"x\"");
        known.add("20");
        assertThat(Tally.unknown("x", known)).hasMessageEndingWith("18, 19, ...], but was \"x\"");
    }
}
