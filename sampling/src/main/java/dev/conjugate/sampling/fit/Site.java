package dev.conjugate.sampling.fit;

/** A point in unconstrained coordinates, with the log of the target's density over the proposal's there. */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Site(double[] position, double logWeight) {}
