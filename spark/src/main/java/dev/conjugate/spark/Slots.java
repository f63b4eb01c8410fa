package dev.conjugate.spark;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The accumulators of one task's groups, by number. Spark's compiled aggregation keeps only numbers for a group, so it
 * keeps the number of a slot here. Each task deserialises its own copy. Public only for Spark's generated code.
 */
public final class Slots implements Serializable {
    /** The slot of a group that has had no row. */
    static final int NONE = -1;

    private final RowLayout layout;
    private final transient RowFeed feed;
    private final transient StateBytes bytes;
    private transient SlotPage[] pages = new SlotPage[1];
    private transient int used;

    Slots(RowLayout layout) {
        this.layout = layout;
        feed = new RowFeed(layout);
        bytes = StateBytes.ofModel(layout.model());
    }

    private Object readResolve() {
        return new Slots(layout);
    }

    public RowFeed feed() {
        return feed;
    }

    /** A group's slot, which is a new one if it had none. */
    public int orNew(int slot) {
        return slot == NONE ? open() : slot;
    }

    /** Begins a row of a group, and returns the page that takes its cells. */
    public SlotPage startRow(int slot) {
        SlotPage page = pages[slot / SlotPage.SIZE];
        page.startRow(slot % SlotPage.SIZE);
        return page;
    }

    /** A group has several slots if Spark has spilled its table of groups. */
    public int merge(int slot, int other) {
        if (slot == NONE || other == NONE) {
            return slot == NONE ? other : slot;
        }
        state(slot).include(take(other));
        return slot;
    }

    /** Frees a slot, and returns its state for the shuffle. */
    public byte[] finish(int slot) {
        return bytes.of(slot == NONE ? null : take(slot));
    }

    private int open() {
        int page = used / SlotPage.SIZE;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
        }
        if (used % SlotPage.SIZE == 0) {
            pages[page] = new SlotPage(layout.model(), feed);
        }
        pages[page].addGroup();
        return used++;
    }

    private GroupState state(int slot) {
        return new GroupState(layout.model(), pages[slot / SlotPage.SIZE].summarised(slot % SlotPage.SIZE));
    }

    private GroupState take(int slot) {
        GroupState state = state(slot);
        pages[slot / SlotPage.SIZE].free(slot % SlotPage.SIZE);
        return state;
    }

    @Override
    public String toString() {
        return layout.toString();
    }
}
