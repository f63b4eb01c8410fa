package dev.conjugate.benchmarks;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.row.Row;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Time per row to reduce rows to a summary, with one update and its evidence for each batch of them. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class UpdateBenchmark extends Defaults {
    private static final int ROWS = 1 << 16;

    @Param
    public Catalogue model;

    private Belief prior;
    private Row[] rows;

    @Setup
    public void setUp() {
        Regime regime = model.model().ordinary();
        prior = regime.prior().belief();
        rows = IntStream.range(0, ROWS)
                .mapToObj(i -> regime.rows().get(i % regime.rows().size()))
                .toArray(Row[]::new);
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public Object rows() {
        Data data = prior.newData();
        for (Row row : rows) {
            data.add(row);
        }
        return data.update(prior);
    }
}
