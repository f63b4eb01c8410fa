package dev.conjugate.cli.result;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Works out where laws lie. Many groups of counts share a posterior, so it remembers the first laws that it meets. */
public final class Locations {

    /** A law that is kept takes less than 1 kB, and so all of them less than an eighth of the heap. */
    private static final long MOST_KEPT = Math.min(1 << 16, Runtime.getRuntime().maxMemory() >> 13);

    private final double level;
    private final Map<Continuous, Answer.Location> known = new ConcurrentHashMap<>();

    public Locations(double level) {
        this.level = level;
    }

    Answer.Location of(Continuous law) {
        // Only these come from counts, and are sure to be small.
        boolean mayRecur = law instanceof Beta || law instanceof Gamma;
        Answer.Location location = mayRecur ? known.get(law) : null;
        if (location == null) {
            location =
                    new Answer.Location(law.mode(), law.median(), law.interval(level), law.highestDensityRegion(level));
            if (mayRecur && known.size() < MOST_KEPT) {
                known.put(law, location);
            }
        }
        return location;
    }
}
