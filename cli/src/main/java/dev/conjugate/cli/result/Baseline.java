package dev.conjugate.cli.result;

import dev.conjugate.cli.series.GroupedRows;
import dev.conjugate.core.decision.Lift;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.Wording;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The group that the others of a stratum are set against. Each comparison is worked out once, when it is first needed. */
public final class Baseline {
    private final String label;
    private final int index;
    private final List<Update> updates;
    private final Continuous law;
    private final Experiment experiment;
    private final double level;
    private final AtomicReferenceArray<@Nullable Versus> known;

    Baseline(GroupedRows.Updated groups, String label, Experiment experiment, double level) {
        this.label = label;
        this.experiment = experiment;
        this.level = level;
        index = groups.labels().indexOf(label);
        updates = groups.updates();
        law = GroupedRows.rankedLaw(updates.get(index));
        known = new AtomicReferenceArray<>(updates.size());
    }

    /** Whether the first parameter is the log of a median, and has no meaningful ratio itself. */
    static boolean ranksLogMedians(Model model) {
        return model.name().equals(Catalogue.LOG_NORMAL.model().name());
    }

    public String label() {
        return label;
    }

    /** Empty for the baseline itself. */
    Optional<Versus> versus(int group) {
        if (group != index && known.get(group) == null) {
            known.set(group, Versus.of(lift(group), experiment.lift(), level));
        }
        return Optional.ofNullable(known.get(group));
    }

    /** Why there are no ratios, if so. */
    Optional<String> noRatio() {
        if (lift(index).hasRatio()) {
            return Optional.empty();
        }
        // Rounded down, so that it never shows as enough.
        BigDecimal positive = BigDecimal.valueOf(law.survivalProbability(0)).setScale(4, RoundingMode.DOWN);
        return Optional.of("a ratio needs " + Wording.quote(label)
                + " to be positive with probability 0.999 or more, but that probability is " + positive);
    }

    private Lift lift(int group) {
        Continuous arm = GroupedRows.rankedLaw(updates.get(group));
        return ranksLogMedians(updates.get(group).model())
                ? Lift.ofLogs(arm, law, experiment.goal())
                : Lift.of(arm, law, experiment.goal());
    }
}
