package dev.conjugate.spark;

import dev.conjugate.validation.catalogue.Data;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The accumulators of one task's groups, by number. Spark's compiled aggregation keeps only numbers for a group, so it
 * keeps the number of a slot here. Each task deserialises its own copy. Public only for Spark's generated code.
 */
public final class Slots implements Serializable {
    /** The slot of a group that has had no row. */
    static final int NONE = -1;

    /** Rows wait to be added in a loop of their own, in which the cache misses of many groups overlap. */
    private static final int BATCH = 64;

    private final RowLayout layout;
    private final transient RowFeed[] feeds = new RowFeed[BATCH];
    private final transient int[] destinations = new int[BATCH];
    private transient int waiting;
    private final transient StateBytes bytes;
    private transient @Nullable Data[] slots = new Data[16];
    private transient int used;

    Slots(RowLayout layout) {
        this.layout = layout;
        Map<UTF8String, String> labels = new HashMap<>();
        Arrays.setAll(feeds, i -> new RowFeed(layout.model(), labels));
        bytes = new StateBytes(GroupState.type(layout.model()));
    }

    private Object readResolve() {
        return new Slots(layout);
    }

    RowLayout layout() {
        return layout;
    }

    /** Takes the values of the next row. */
    public RowFeed feed() {
        return feeds[waiting];
    }

    /** Adds the feed's row to a group, and returns the group's slot. */
    public int add(int slot) {
        int own = slot == NONE ? open() : slot;
        destinations[waiting++] = own;
        if (waiting == BATCH) {
            addWaitingRows();
        }
        return own;
    }

    private void addWaitingRows() {
        for (int i = 0; i < waiting; i++) {
            Objects.requireNonNull(slots[destinations[i]]).add(feeds[i].row());
        }
        waiting = 0;
    }

    /** A group has several slots if Spark has spilled its table of groups. */
    public int merge(int slot, int other) {
        if (slot == NONE || other == NONE) {
            return slot == NONE ? other : slot;
        }
        new GroupState(layout.model(), Objects.requireNonNull(slots[slot])).include(take(other));
        return slot;
    }

    /** Frees a slot, and returns its state for the shuffle. */
    public byte[] finish(int slot) {
        return bytes.of(slot == NONE ? null : take(slot));
    }

    private int open() {
        if (used == slots.length) {
            slots = Arrays.copyOf(slots, 2 * used);
        }
        slots[used] = layout.model().newData();
        return used++;
    }

    private GroupState take(int slot) {
        addWaitingRows();
        var state = new GroupState(layout.model(), Objects.requireNonNull(slots[slot]));
        slots[slot] = null;
        return state;
    }

    @Override
    public String toString() {
        return layout.toString();
    }
}
