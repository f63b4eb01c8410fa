package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/** Builds a model's regimes: those that every model has, from its family's example priors, and its own. */
final class Regimes {
    static final String ORDINARY = "ordinary data";

    private static final int ROWS = 12;
    private static final long DATA_SEED = 17;

    private final Model model;
    private final List<Regime> own = new ArrayList<>();
    private boolean hasCommon = true;
    private List<String> unusualRows = List.of();
    private Regime.Reach smallShape = Regime.Reach.HARD;

    Regimes(Model model) {
        this.model = model;
    }

    Model model() {
        return model;
    }

    /** Rows of a kind that the simulator does not make, such as censored ones, to join the ordinary data. */
    Regimes alsoRows(String... rows) {
        unusualRows = List.of(rows);
        return this;
    }

    /** Data on the edge of what is possible, under the ordinary prior. */
    Regimes boundary(String... rows) {
        return typed(
                "data on the boundary",
                Regime.Reach.HARD,
                model.family().examples().ordinary(),
                rows);
    }

    /** For a model whose natural values cannot hold draws at shape 0.05. */
    Regimes smallShapeIsExtreme() {
        smallShape = Regime.Reach.EXTREME;
        return this;
    }

    Regimes farFromZero(String prior, String... rows) {
        return typed("data far from zero", Regime.Reach.HARD, prior, rows);
    }

    Regimes typed(String name, Regime.Reach reach, String prior, String... rows) {
        return typed(name, reach, model.prior(prior), rows);
    }

    Regimes typed(String name, Regime.Reach reach, Prior prior, String... rows) {
        own.add(new Regime(name, prior, parse(List.of(rows)), reach));
        return this;
    }

    /** For a model that the common regimes do not fit. One of its own must then be {@link #ORDINARY}. */
    Regimes onlyOwn() {
        hasCommon = false;
        return this;
    }

    /** Simulated data under another prior, which may have other categories or columns. */
    Regimes simulated(String name, Regime.Reach reach, Prior prior, int rows) {
        own.add(new Regime(name, prior, simulate(prior, rows), reach));
        return this;
    }

    List<Regime> all() {
        model.ownRegimes().accept(this);
        if (!hasCommon) {
            return own;
        }
        Family.Examples priors = model.family().examples();
        Prior ordinary = model.prior(priors.ordinary());
        List<Row> rows = Stream.concat(simulate(ordinary, ROWS).stream(), parse(unusualRows).stream())
                .toList();
        List<Regime> all = new ArrayList<>(List.of(
                new Regime("no data", ordinary, List.of(), Regime.Reach.EVERYDAY),
                new Regime("one observation", ordinary, simulate(ordinary, 1), Regime.Reach.EVERYDAY),
                new Regime(ORDINARY, ordinary, rows, Regime.Reach.EVERYDAY),
                new Regime("a billion observations", ordinary, repeated(ordinary, 1e9), Regime.Reach.HARD),
                new Regime("vague prior", model.prior(priors.vague()), rows, Regime.Reach.HARD),
                new Regime("reference prior", model.referencePrior(), rows, Regime.Reach.HARD),
                new Regime("prior in conflict", model.prior(priors.conflicting()), rows, Regime.Reach.HARD)));
        boolean hasShape = !priors.ofShape().apply(1).isEmpty();
        if (hasShape) {
            all.add(new Regime("shape 0.05", model.prior(priors.ofShape().apply(0.05)), List.of(), smallShape));
        }
        all.addAll(own);
        all.addAll(MixtureRegimes.of(model));
        if (hasShape) {
            all.add(new Regime(
                    "shape 0.001", model.prior(priors.ofShape().apply(0.001)), List.of(), Regime.Reach.EXTREME));
        }
        all.add(new Regime("a trillion observations", ordinary, repeated(ordinary, 1e12), Regime.Reach.EXTREME));
        return all;
    }

    private List<Row> parse(List<String> rows) {
        return rows.stream().map(row -> Row.parse(model.fields(), row)).toList();
    }

    private static List<Row> repeated(Prior prior, double total) {
        List<Row> rows = simulate(prior, ROWS);
        rows.forEach(row -> row.setRepeat((long) Math.ceil(total / ROWS)));
        return rows;
    }

    /** Rows drawn with the parameters at the prior's mean. */
    private static List<Row> simulate(Prior prior, int count) {
        UniformRandomProvider rng = Chunks.stream(DATA_SEED, 0);
        double[] truth = prior.belief().conjugate().marginals().stream()
                .mapToDouble(Marginal::mean)
                .toArray();
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            rows.addAll(prior.belief().simulate(truth, rng));
        }
        return rows;
    }
}
