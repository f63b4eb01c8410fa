package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Digits;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Discrete;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Objects that version 0.1.0 serialised, each beside the answers that it gave. The files must never be written again. */
class FirstReleaseTest {
    /** For each model: its reference prior, that after one row, a prior and a posterior, each with 0, 1 and 12 rows. */
    @Test
    void everyModelAndSummaryOpensAndGivesTheSameAnswers() throws IOException, ClassNotFoundException {
        List<Object[]> samples = read("models-0.1.0.ser");
        assertThat(samples).hasSize(17 * 4 * 3);
        samples.forEach(sample -> check(Families.named(sample[0].getClass().getSimpleName()), sample));
    }

    /** A sample is a belief, a summary, whether the belief is proper, its hyperparameters before and after, and an evidence. */
    @SuppressWarnings("unchecked") // the family is that of the sample
    private static <S extends Summary<S>, A extends Reducer<S>, M extends Conjugate<S>> void check(
            Family<S, A, M> family, Object[] sample) {
        M belief = (M) sample[0];
        S data = (S) sample[1];
        assertThat(belief.isProper()).isEqualTo(sample[2]);
        assertThat(family.hyperparameters().apply(belief)).isEqualTo(sample[3]);
        assertThat(family.hyperparameters().apply(family.update(belief, data)))
                .as("%s after %s", belief, data)
                .containsExactly((double[]) sample[4], within(1e-10));
        Digits.assertLogClose(family.ordinaryPrior().logEvidence(data), (double) sample[5], 1e-12);
    }

    @Test
    void everyLawOfOneVariableOpens() throws IOException, ClassNotFoundException {
        assertThat(read("laws-0.1.0.ser")).hasSize(15).allSatisfy(sample -> {
            assertThat(sample[0]).hasToString((String) sample[1]);
            double below = sample[0] instanceof Continuous law
                    ? law.cumulativeProbability(0.5)
                    : ((Discrete) sample[0]).cumulativeProbability(2);
            Digits.assertClose(below, (double) sample[2], 1e-13);
        });
    }

    @SuppressWarnings("unchecked") // both files hold such a list
    private static List<Object[]> read(String name) throws IOException, ClassNotFoundException {
        try (var in = new ObjectInputStream(FirstReleaseTest.class.getResourceAsStream(name))) {
            return (List<Object[]>) in.readObject();
        }
    }
}
