package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Header;
import java.util.List;

/** One file of draws in some format. It holds nothing open between readings. */
interface DrawFile {
    /** The names of its variables, which {@link DrawColumns} matches to parameters. */
    Header header();

    /** Delivers the draws with chains numbered from {@code firstChain}; without {@code byChain} the file is one. */
    DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer);
}
