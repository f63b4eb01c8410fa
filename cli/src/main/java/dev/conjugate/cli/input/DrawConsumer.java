package dev.conjugate.cli.input;

/** Takes the draws of a {@link DrawFile}. */
@FunctionalInterface
public interface DrawConsumer {
    /**
     * Takes one draw. Within a chain the draws come in order, but chains may be interleaved.
     *
     * @param chain numbered from 0 in order of first appearance, the same on every reading
     * @param values one per parameter asked for, NaN or infinite if the file says so; overwritten after the call
     * @param logWeight the entry in the column of weights, finite or negative infinity; 0 if the draws are not weighted
     */
    void accept(int chain, double[] values, double logWeight);
}
