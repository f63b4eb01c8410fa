package dev.conjugate.cli.array;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an axis of an array of draws runs over. */
public enum AxisRole {
    CHAIN(Draws.Kind.CHAINS),
    WALKER(Draws.Kind.ENSEMBLE),
    RUN(Draws.Kind.RUNS),
    DRAW(null),
    /** Stands for all of a variable's own axes: none for a scalar, and two for a matrix. */
    PARAMETER(null);

    private final Draws.@Nullable Kind kind;

    AxisRole(Draws.@Nullable Kind kind) {
        this.kind = kind;
    }

    /** The value of {@code --axes}. The parameters come last unless it says otherwise. */
    public static List<AxisRole> parse(String words) {
        List<AxisRole> roles = new ArrayList<>();
        for (String word : words.split(",", -1)) {
            roles.add(named(word)
                    .orElseThrow(() -> Wording.unknown(
                            "axis",
                            word,
                            Arrays.stream(values()).map(AxisRole::word).toList())));
        }
        if (!roles.contains(PARAMETER)) {
            roles.add(PARAMETER);
        }
        if (Collections.frequency(roles, DRAW) != 1
                || Collections.frequency(roles, PARAMETER) != 1
                || roles.size() > 3) {
            throw new InputException("--axes must name draw once, and at most once each parameter and one of chain,"
                    + " walker and run, as in chain,draw,parameter");
        }
        return roles;
    }

    /** Takes the plural too, and emcee's word for a draw. */
    static Optional<AxisRole> named(String word) {
        String singular = word.strip().toLowerCase(Locale.ROOT).replaceFirst("s$", "");
        return Arrays.stream(values())
                .filter(role -> role.word().equals(singular.equals("step") ? "draw" : singular))
                .findFirst();
    }

    /** The kind of draws that have such an axis, for the axes that separate chains. */
    Optional<Draws.Kind> kind() {
        return Optional.ofNullable(kind);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
