package example;

import static dev.conjugate.validation.PosteriorAssertions.assertAgrees;
import static dev.conjugate.validation.PosteriorAssertions.assertPassesSuite;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.draws.Draws;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** The seeded assertions raise a false alarm with probability 0.0011 in all. */
class ConsumerTest {
    private final BetaBinomial posterior = new BetaBinomial(2, 2).update(Trials.of(7, 20));

    @Test
    void updatesAModel() {
        assertEquals(9.0 / 24, posterior.p().getMean(), 1e-15);
    }

    @Test
    void judgesItsOwnDraws() {
        // The ninth smallest of 23 uniform numbers is Beta(9, 15).
        assertAgrees(posterior, orderStatistic(9));
        assertThrows(AssertionError.class, () -> assertAgrees(posterior, orderStatistic(10)));
    }

    @Test
    void runsASamplerThroughTheSuite() {
        assertPassesSuite(new RejectionSampler(), 5000, List.of("linear-regression"));
    }

    @Test
    void inheritsNoneOfTheCommandLinesDependencies() {
        for (String name : List.of(
                "picocli.CommandLine",
                "de.siegmar.fastcsv.reader.CsvReader",
                "com.fasterxml.jackson.core.JsonFactory",
                "gg.jte.TemplateEngine")) {
            assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
        }
    }

    private static Draws orderStatistic(int rank) {
        var random = new SplittableRandom(1);
        return Draws.independent(DoubleStream.generate(() -> random.doubles(23).sorted().toArray()[rank - 1])
                .limit(10_000)
                .toArray());
    }
}
