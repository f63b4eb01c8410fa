package dev.conjugate.cli.report;

import dev.conjugate.validation.catalogue.Belief;

/** One group's posterior, and its standing by the model's first parameter. */
public record Group(String label, Belief posterior, double probabilityBest, double expectedLoss) {}
