package dev.conjugate.cli.result;

import dev.conjugate.core.decision.Goal;
import java.util.Optional;

/**
 * How groups are to be compared. The components are keys of the JSON.
 *
 * @param control the label of the group that the others are set against
 * @param lift a share of the control by which another group may be better
 */
public record Experiment(boolean lowerIsBetter, Optional<String> control, Optional<Double> lift) {
    Goal goal() {
        return lowerIsBetter ? Goal.LOWEST : Goal.HIGHEST;
    }
}
