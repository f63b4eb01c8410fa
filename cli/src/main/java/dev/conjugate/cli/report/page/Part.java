package dev.conjugate.cli.report.page;

import java.util.List;

/** One block of a section. */
public sealed interface Part {
    record Text(String text) implements Part {}

    /** Figures side by side, as far as the width allows. */
    record Gallery(List<Figure> figures) implements Part {}

    /** The first cell of each row is its heading. */
    record Table(List<String> headings, List<List<Cell>> rows) implements Part {}
}
