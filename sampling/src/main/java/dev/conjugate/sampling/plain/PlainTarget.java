package dev.conjugate.sampling.plain;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;

/** A target on the {@linkplain Support#plain plain coordinates} of its support, which hide none of its difficulty. */
public final class PlainTarget implements Target {
    private final Target original;
    private final Support support;

    private PlainTarget(Target original, Support support) {
        this.original = original;
        this.support = support;
    }

    /** The same density of the same values. A target that has been restated already stays as it is. */
    public static Target of(Target target) {
        Support plain = target.support().plain(false);
        return target instanceof PlainTarget || plain.equals(target.support())
                ? target
                : new PlainTarget(target, plain);
    }

    /** The same, but with the groups of a hierarchy non-centred. */
    public static Target nonCentred(Target target) {
        return new PlainTarget(target, target.support().plain(true));
    }

    @Override
    public Support support() {
        return support;
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        original.addLogDensity(original.support().fromPlain(points), logDensity);
        for (int i = 0; i < points.size(); i++) {
            // Far out, where there is no mass, a change of coordinates can overflow.
            if (!(logDensity[i] < Double.POSITIVE_INFINITY)) {
                logDensity[i] = Double.NEGATIVE_INFINITY;
            }
        }
    }

    @Override
    public double roundingError() {
        return original.roundingError();
    }
}
