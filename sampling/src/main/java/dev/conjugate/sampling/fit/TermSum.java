package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.Combination;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A sum of multiples of terms. */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record TermSum(List<Term> terms, double[] coefficients) {
    static TermSum constant(double value) {
        return new TermSum(List.of(Term.ONE), new double[] {value});
    }

    /** Leaves out the terms whose coefficient is zero. */
    static TermSum sparse(List<Term> terms, double[] coefficients) {
        int[] used = IntStream.range(0, terms.size())
                .filter(t -> coefficients[t] != 0)
                .toArray();
        return new TermSum(
                Arrays.stream(used).mapToObj(terms::get).toList(),
                Arrays.stream(used).mapToDouble(t -> coefficients[t]).toArray());
    }

    void fill(TermValues values, double[] out) {
        var sum = new Combination(out, values.count);
        double constant = 0;
        for (int t = 0; t < coefficients.length; t++) {
            if (terms.get(t) instanceof Term.One) {
                constant += coefficients[t];
            } else {
                sum.add(coefficients[t], values.column(terms.get(t)));
            }
        }
        sum.writeTo(constant, out);
    }

    boolean isConstant() {
        return terms.stream().allMatch(Term.ONE::equals);
    }
}
