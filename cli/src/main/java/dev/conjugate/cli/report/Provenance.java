package dev.conjugate.cli.report;

import java.util.OptionalLong;

/**
 * What reproduces a page.
 *
 * @param command the command line, as it could be typed again
 * @param seed empty if nothing was random
 */
public record Provenance(String command, OptionalLong seed, String version) {}
