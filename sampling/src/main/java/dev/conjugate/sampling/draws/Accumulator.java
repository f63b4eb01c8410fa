package dev.conjugate.sampling.draws;

/**
 * Reduces blocks of draws to a result. A parallel source gives each stretch of draws to a {@link #fork} and merges the
 * forks in the order of their draws, so the result does not depend on threads.
 */
public interface Accumulator<A extends Accumulator<A>> {
    void add(Block block);

    /** An empty accumulator for a later stretch. It may be called from any thread, also during a merge. */
    A fork();

    /** Takes in the fork that saw the draws following those seen so far. */
    void merge(A later);

    /** Two accumulators fed in one pass. */
    record Both<A extends Accumulator<A>, B extends Accumulator<B>>(A first, B second)
            implements Accumulator<Both<A, B>> {
        @Override
        public void add(Block block) {
            first.add(block);
            second.add(block);
        }

        @Override
        public Both<A, B> fork() {
            return new Both<>(first.fork(), second.fork());
        }

        @Override
        public void merge(Both<A, B> later) {
            first.merge(later.first);
            second.merge(later.second);
        }
    }
}
