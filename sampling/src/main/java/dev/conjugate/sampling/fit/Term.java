package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A function of one or two coordinates, in standard units. Sums of terms give the location and scale of a later one. */
sealed interface Term {
    Term ONE = new One();

    /** The coordinates that it reads. */
    IntStream parents();

    void fill(TermValues terms, double[] out, int count);

    /** The terms that let a function bend along a coordinate and stay straight beyond three sds. */
    static List<Term> bends(int coordinate) {
        return IntStream.of(-1, 1)
                .boxed()
                .flatMap(side -> IntStream.range(0, 3).<Term>mapToObj(start -> new Bend(coordinate, side, start)))
                .toList();
    }

    record One() implements Term {
        @Override
        public IntStream parents() {
            return IntStream.empty();
        }

        @Override
        public void fill(TermValues terms, double[] out, int count) {
            Arrays.fill(out, 0, count, 1);
        }
    }

    record Line(int coordinate) implements Term {
        @Override
        public IntStream parents() {
            return IntStream.of(coordinate);
        }

        @Override
        public void fill(TermValues terms, double[] out, int count) {
            terms.standardise(coordinate, out);
        }
    }

    /** On one side of the mean: zero up to {@code start}, a parabola for one sd, and then straight. */
    record Bend(int coordinate, int side, int start) implements Term {
        @Override
        public IntStream parents() {
            return IntStream.of(coordinate);
        }

        @Override
        public void fill(TermValues terms, double[] out, int count) {
            BlockMath.affine(-start, side, terms.column(new Line(coordinate)), out, count);
            for (int i = 0; i < count; i++) {
                double bent = Math.max(0, Math.min(out[i], 1));
                out[i] = bent * (out[i] - bent / 2);
            }
        }
    }

    record Product(Term first, Term second) implements Term {
        @Override
        public IntStream parents() {
            return IntStream.concat(first.parents(), second.parents());
        }

        @Override
        public void fill(TermValues terms, double[] out, int count) {
            BlockMath.multiply(terms.column(first), terms.column(second), out, count);
        }
    }
}
