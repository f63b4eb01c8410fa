package dev.conjugate.cli;

import dev.conjugate.validation.catalogue.Catalogue;
import java.util.Iterator;

/** The candidates for completing a model's name. */
final class ModelNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Catalogue.names().iterator();
    }
}
