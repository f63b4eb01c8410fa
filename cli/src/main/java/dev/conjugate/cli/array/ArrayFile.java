package dev.conjugate.cli.array;

import dev.conjugate.sampling.draws.Draws;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A file of arrays. It holds nothing open between readings. */
public interface ArrayFile {
    /** Deflate packs no more than 1,032 bytes into one. An array that claims more is damaged. */
    long MAX_COMPRESSION = 1100;

    /** Takes the values of an array, in any order. */
    @FunctionalInterface
    interface Elements {
        /** The index has one position for each axis, and is overwritten after the call. */
        void accept(int[] index, double value);
    }

    List<NamedArray> arrays();

    /** The name of the array that holds all parameters side by side, if the format has such a one. */
    Optional<String> whole();

    /** The kind of the draws, if the file says which sampler made them. */
    default Optional<Draws.Kind> kind() {
        return Optional.empty();
    }

    /** Delivers every value of the arrays with these names, which must have no obstacle. */
    void scan(Map<String, Elements> wanted);
}
