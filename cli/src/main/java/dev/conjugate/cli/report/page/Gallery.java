package dev.conjugate.cli.report.page;

import dev.conjugate.cli.description.Part;
import java.util.List;

/** Figures side by side, as far as the width allows. */
public record Gallery(List<Figure> figures) implements Part {}
