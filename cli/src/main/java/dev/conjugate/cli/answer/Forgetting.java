package dev.conjugate.cli.answer;

/**
 * What {@code --discount} did.
 *
 * @param keep the share of the earlier rows' evidence that was kept
 * @param note says in words what the belief faded toward
 */
public record Forgetting(double keep, String note) {}
