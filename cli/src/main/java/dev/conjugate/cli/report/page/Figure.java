package dev.conjugate.cli.report.page;

/** A plot with its title, and a caption that also serves those who cannot see it. */
public record Figure(String title, Plot plot, String caption) {}
