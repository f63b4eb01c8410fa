package dev.conjugate.cli.draws;

import dev.conjugate.cli.input.ChainOrigin;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.validation.row.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Deals the rows of flattened ensembles to their walkers in turn. Each chain of the files is one ensemble. */
final class FlatEnsemble implements DrawConsumer {
    private final int walkers;
    private final DrawConsumer consumer;
    private final long[] rows;

    FlatEnsemble(int walkers, DrawConsumer consumer) {
        this.walkers = walkers;
        this.consumer = consumer;
        rows = new long[DrawFile.MAX_CHAINS / walkers];
    }

    @Override
    public void accept(int chain, double[] values, double logWeight) {
        if (chain >= rows.length) {
            throw new InputException("there are more than the limit of " + DrawFile.MAX_CHAINS + " walkers");
        }
        consumer.accept(chain * walkers + (int) (rows[chain]++ % walkers), values, logWeight);
    }

    /** The account of the reading, with walkers for chains. */
    DrawsRead account(DrawsRead flat) {
        List<ChainOrigin> origins = new ArrayList<>();
        for (int chain = 0; chain < flat.chains().size(); chain++) {
            ChainOrigin ensemble = flat.chains().get(chain);
            if (rows[chain] % walkers != 0) {
                throw new InputException(ensemble.file() + " has " + rows[chain]
                        + " draws, which are not whole steps of " + walkers + " walkers");
            }
            String prefix = ensemble.label().isEmpty() ? "" : ensemble.label() + "/";
            IntStream.range(0, walkers)
                    .forEach(walker -> origins.add(new ChainOrigin(ensemble.file(), prefix + walker)));
        }
        return new DrawsRead(flat.draws(), origins, flat.rowsPassedOver(), flat.assumptions());
    }
}
