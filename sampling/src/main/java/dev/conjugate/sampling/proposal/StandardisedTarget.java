package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.fit.Density;
import dev.conjugate.sampling.fit.FitException;
import dev.conjugate.sampling.fit.Frame;
import dev.conjugate.sampling.fit.ModeSearch;
import dev.conjugate.sampling.support.Points;
import java.util.Objects;

/**
 * Presents a target one point at a time, on unconstrained coordinates that are centred at its mode and scaled to about one
 * sd, with all Jacobians included. A sampler of your own can then start at zero with steps near one. Not thread-safe.
 */
public final class StandardisedTarget {
    private final Target target;
    private final Frame frame;
    private final Points points;
    private final double logVolume;
    private final double[] logDensity = new double[1];

    /** Searches for the mode, and throws {@link SamplingException} if there is none. */
    public StandardisedTarget(Target target) {
        this.target = target;
        var density = new Density(target.support(), target::addLogDensity, target.roundingError(), target.hasOneMode());
        try {
            frame = ModeSearch.find(density);
        } catch (FitException e) {
            throw new SamplingException(Objects.requireNonNull(e.getMessage()));
        }
        points = new Points(target.support(), frame.centres());
        logVolume = frame.logVolume();
    }

    public int dimension() {
        return target.support().dimension();
    }

    public double logDensity(double... position) {
        moveTo(position);
        target.addLogDensity(points, logDensity);
        return logDensity[0];
    }

    /** The natural values at a position. */
    public double[] values(double... position) {
        moveTo(position);
        return points.valuesAt(0);
    }

    private void moveTo(double[] position) {
        if (position.length != dimension()) {
            throw new IllegalArgumentException(
                    "position must have " + dimension() + " coordinates, but had " + position.length);
        }
        points.resize(1);
        points.setCoordinates(0, position);
        frame.apply(points);
        logDensity[0] = logVolume;
        target.support().toValues(points, logDensity);
    }
}
