package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Header;
import dev.conjugate.sampling.draws.Draws;
import java.util.List;
import java.util.Optional;

/** One file of draws in some format. It holds nothing open between readings. */
public interface DrawFile {
    int MAX_CHAINS = 65_536;

    /** The names of its variables, which {@link DrawColumns} matches to parameters. */
    Header header();

    /** The kind of its draws, if the format or the columns tell. The user's options override it. */
    default Optional<Draws.Kind> kind() {
        return Optional.empty();
    }

    /** Delivers the draws with chains numbered from {@code firstChain}; without {@code byChain} the file is one. */
    DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer);
}
