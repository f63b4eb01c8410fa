package dev.conjugate.validation.named;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds problems by name and by tier. */
public final class ProblemList {
    private static final List<Tier> TIERS = List.of(Tier.BASIC, Tier.HARD, Tier.EDGE);
    private static final List<String> DEFAULT = List.of(Tier.BASIC.label(), Tier.HARD.label());
    private static final int SUGGESTIONS = 3;

    private ProblemList() {}

    /** The problems of all three tiers. */
    public static List<NamedProblem> all() {
        return TIERS.stream().flatMap(tier -> of(tier).stream()).toList();
    }

    /** The problems of one tier; {@link Tier#OWN} has none. */
    public static List<NamedProblem> of(Tier tier) {
        return switch (tier) {
            case BASIC -> RegimeProblems.basic();
            case HARD -> HardProblems.all();
            case EDGE -> RegimeProblems.edge();
            case OWN -> List.of();
        };
    }

    /** The problems of these names and tiers, each once and in the order asked for. None means basic and hard. */
    public static List<NamedProblem> select(List<String> namesAndTiers) {
        Map<String, NamedProblem> chosen = new LinkedHashMap<>();
        for (String word : namesAndTiers.isEmpty() ? DEFAULT : namesAndTiers) {
            tier(word)
                    .map(ProblemList::of)
                    .orElseGet(() -> List.of(named(word)))
                    .forEach(problem -> chosen.putIfAbsent(problem.name(), problem));
        }
        return List.copyOf(chosen.values());
    }

    /** The problem of that name. Any other name gets an {@link InputException} that offers the nearest ones. */
    public static NamedProblem named(String name) {
        return find(name).orElseThrow(() -> unknown(name));
    }

    public static Optional<NamedProblem> find(String name) {
        return TIERS.stream()
                .flatMap(tier -> of(tier).stream())
                .filter(problem -> problem.name().equals(name))
                .findFirst();
    }

    private static Optional<Tier> tier(String word) {
        return TIERS.stream().filter(tier -> tier.label().equals(word)).findFirst();
    }

    private static InputException unknown(String name) {
        if (tier(name).isPresent()) {
            return new InputException(name + " is a tier; name one problem, from 'conjugate problems " + name + "'");
        }
        List<String> tiers = TIERS.stream().map(Tier::label).toList();
        List<String> nearest = Stream.concat(all().stream().map(NamedProblem::name), tiers.stream())
                .filter(known -> likeness(name, known) > 0.4)
                .sorted(Comparator.comparingDouble(known -> -likeness(name, known)))
                .limit(SUGGESTIONS)
                .toList();
        return new InputException("unknown problem " + Wording.quote(name)
                + (nearest.isEmpty() ? "" : "; the nearest names are " + Wording.list(nearest))
                + "; 'conjugate problems' lists them, in the tiers " + Wording.list(tiers));
    }

    /** Dice's coefficient: the share of pairs of adjacent characters that two names have in common. */
    private static double likeness(String typed, String known) {
        Set<String> first = pairs(typed);
        Set<String> second = pairs(known);
        return 2.0 * first.stream().filter(second::contains).count() / (first.size() + second.size());
    }

    private static Set<String> pairs(String name) {
        String padded = "-" + name.toLowerCase(Locale.ROOT).replace('_', '-') + "-";
        return IntStream.range(1, padded.length())
                .mapToObj(i -> padded.substring(i - 1, i + 1))
                .collect(Collectors.toSet());
    }
}
