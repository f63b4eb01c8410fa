package dev.conjugate.cli.answer;

import java.util.Optional;

/** A run's place in a series: the history with this run in it, and what this run forgot. */
public record Series(History history, Optional<Forgetting> forgetting) {}
