package dev.conjugate.validation.named;

import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Published tables of groups, each under a hierarchy with a proper prior. {@link HardProblems} gives their credits. */
final class PublishedData {
    /** The estimated effect of coaching, and its standard error. */
    private static final String SCHOOLS = "28/15 8/10 -3/16 7/11 -1/9 1/11 18/10 12/18";

    /** Rats with tumours, and all rats. */
    private static final String RATS = """
            0/20 0/20 0/20 0/20 0/20 0/20 0/20 0/19 0/19 0/19 0/19 0/18 0/18 0/17 1/20 1/20 1/20 1/20 1/19 1/19 1/18 1/18
            3/27 2/25 2/24 2/23 2/20 2/20 2/20 2/20 2/20 2/20 1/10 5/49 2/19 5/46 2/17 7/49 7/47 3/20 3/20 2/13 9/48 10/50
            4/20 4/20 4/20 4/20 4/20 4/20 4/20 10/48 4/19 4/19 4/19 5/22 11/46 12/49 5/20 5/20 6/23 5/19 6/22 6/20 6/20
            6/20 16/52 15/46 15/47 9/24 4/14""";

    /** Failures, and thousands of hours of operation. */
    private static final String PUMPS = "5/94.3 1/15.7 5/62.9 14/126 3/5.24 19/31.4 1/1.05 1/1.05 4/2.1 22/10.5";

    private PublishedData() {}

    static Source eightSchools(boolean nonCentred) {
        Prior prior = Catalogue.HIERARCHICAL_NORMAL
                .model()
                .withScalePrior("half-cauchy,scale=5")
                .prior("mean=0,sd=5");
        return new ModelSource(prior, groups(prior, "x", "sd", SCHOOLS), nonCentred, true);
    }

    static Source ratTumours() {
        Prior prior = Catalogue.HIERARCHICAL_BINOMIAL
                .model()
                .withScalePrior("half-normal,scale=1")
                .prior("alpha=1,beta=1");
        return new ModelSource(prior, groups(prior, "successes", "trials", RATS));
    }

    static Source pumps() {
        Prior prior = Catalogue.HIERARCHICAL_POISSON
                .model()
                .withScalePrior("half-normal,scale=2")
                .prior("shape=1,rate=1");
        return new ModelSource(prior, groups(prior, "count", "exposure", PUMPS));
    }

    /** A row for each pair of numbers. The groups are numbered from 1, as Stan numbers them. */
    private static List<Row> groups(Prior prior, String first, String second, String pairs) {
        String[] numbers = pairs.split("[\\s/]", -1);
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(j -> Row.of(
                        prior.belief().model().fields(),
                        Map.of("group", Integer.toString(j + 1), first, numbers[2 * j], second, numbers[2 * j + 1])))
                .toList();
    }
}
