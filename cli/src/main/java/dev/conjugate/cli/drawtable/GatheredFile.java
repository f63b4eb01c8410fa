package dev.conjugate.cli.drawtable;

import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A file that does not keep a draw's values together. It is read once, and its draws are then held in memory. */
abstract class GatheredFile implements DrawFile {
    private final Map<List<String>, GatheredDraws> held = new HashMap<>();

    abstract GatheredDraws gather(List<String> parameters, int firstChain);

    @Override
    public final DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer) {
        return held.computeIfAbsent(parameters, names -> gather(names, firstChain))
                .replay(byChain, firstChain, consumer);
    }
}
