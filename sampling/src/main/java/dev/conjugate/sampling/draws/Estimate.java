package dev.conjugate.sampling.draws;

/** A Monte Carlo estimate with its standard error. */
public record Estimate(double value, double standardError) {}
