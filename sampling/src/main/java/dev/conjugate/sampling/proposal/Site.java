package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.support.Points;

/** A point in unconstrained coordinates, with the log of the target's density over the proposal's there. */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Site(double[] position, double logWeight) {
    static double[] positionOf(Points points, int point) {
        double[] position = new double[points.support().dimension()];
        for (int c = 0; c < position.length; c++) {
            position[c] = points.coordinate(c)[point];
        }
        return position;
    }
}
