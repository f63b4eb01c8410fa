package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.row.Row;
import java.util.List;

/** Rows reduced to a model's summary. */
public interface Data {
    /** Adds a row, or refuses it with an {@link IllegalArgumentException} whose message starts with the field's name. */
    void add(Row row);

    /** The categories met so far; none for a model without categories. */
    List<String> categories();
}
