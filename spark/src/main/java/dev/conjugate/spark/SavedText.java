package dev.conjugate.spark;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.SavedForm;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * {@code conjugate_saved} and {@code conjugate_saved_groups}: states to the text of a file for {@code --prior-file}.
 * Public only for Spark's generated code.
 *
 * @param by the name of the column of groups, if there is one and it has a name
 */
public record SavedText(
        StructType stateType, PriorText prior, @Nullable String by) implements Serializable {
    public UTF8String ofOne(InternalRow stored) {
        GroupState state = GroupState.fromRow(stored, stateType);
        Belief start = prior.of(state.model());
        Update update = state.update(start);
        if (!update.posterior().conjugate().isProper()) {
            // The command line would refuse the file. This says now which data are lacking.
            update.marginals();
        }
        Map<String, Object> file = header(start);
        file.putAll(entry(update));
        return text(file);
    }

    /** From structs of a label and a state. Those of one label are merged. */
    public UTF8String ofGroups(ArrayData labelled) {
        Map<String, GroupState> states = new TreeMap<>();
        for (int i = 0; i < labelled.numElements(); i++) {
            InternalRow pair = labelled.getStruct(i, 2);
            if (!pair.isNullAt(1)) {
                String label = RowFeed.label(
                        Objects.requireNonNullElse(by, "the group"), pair.isNullAt(0) ? null : pair.getUTF8String(0));
                states.merge(
                        label, GroupState.fromRow(pair.getStruct(1, stateType.size()), stateType), GroupState::include);
            }
        }
        ModelName model = states.values().stream()
                .findFirst()
                .orElseThrow(() -> new InputException("there are no groups to save"))
                .model();
        Belief start = prior.of(model);
        // Under the reference prior, a category that any group has met is possible in all of them.
        Belief shared = start.including(states.values().stream()
                .flatMap(state -> state.data().categories().stream())
                .distinct()
                .sorted()
                .toList());
        Map<String, Object> groups = new LinkedHashMap<>();
        Map<String, Object> waiting = new LinkedHashMap<>();
        states.forEach((label, state) -> {
            state.requireModel(model);
            Update update = state.update(shared);
            (update.posterior().conjugate().isProper() ? groups : waiting).put(label, entry(update));
        });
        Map<String, Object> file = header(start);
        if (by != null) {
            file.put("by", by);
        }
        file.put("groups", groups);
        file.put("waiting", waiting);
        return text(file);
    }

    private static Map<String, Object> header(Belief start) {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("format", SavedForm.version(start));
        file.put("model", start.model().name());
        file.putAll(SavedForm.choices(start.model()));
        file.put("originalPrior", start);
        file.put("prior", start);
        return file;
    }

    private static Map<String, Object> entry(Update update) {
        return new TreeMap<>(Map.of("rows", update.rows(), "posterior", update.posterior()));
    }

    private static UTF8String text(Map<String, Object> file) {
        return UTF8String.fromString(JsonText.of(file));
    }

    @Override
    public String toString() {
        return prior.toString();
    }
}
