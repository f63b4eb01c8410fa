package dev.conjugate.cli.input;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where a chain of draws came from.
 *
 * @param label what the file's chain column calls it; empty if there is no such column
 */
public record ChainOrigin(Path file, String label) {
    private static final Pattern WORD_NUMBER_OR_SIGN = Pattern.compile("(?s)\\p{L}+|\\d+|.");

    /** The chains of a file whose chain column has these labels; with none, the file is one chain. */
    public static List<ChainOrigin> in(Path file, List<String> labels) {
        return (labels.isEmpty() ? List.of("") : labels)
                .stream().map(label -> new ChainOrigin(file, label)).toList();
    }

    /** Names that the user knows them by: their labels or, where those do not tell them apart, their files too. */
    public static List<String> names(List<ChainOrigin> chains) {
        List<String> labels = chains.stream().map(ChainOrigin::label).toList();
        if (!labels.contains("") && labels.stream().distinct().count() == labels.size()) {
            return labels;
        }
        List<List<String>> paths = chains.stream()
                .map(ChainOrigin::file)
                .distinct()
                .map(ChainOrigin::pieces)
                .toList();
        int shortest = paths.stream().mapToInt(List::size).min().orElse(0);
        int head = shared(paths, shortest, (path, i) -> path.get(i));
        int tail = shared(paths, shortest - head, (path, i) -> path.get(path.size() - 1 - i));
        return chains.stream()
                .map(chain -> {
                    // Of chain-0.csv and chain-1.csv, 0 and 1 remain.
                    List<String> path = pieces(chain.file);
                    String file = head + tail < shortest
                            ? String.join("", path.subList(head, path.size() - tail))
                            : (chains.size() == 1 ? chain.file.getFileName() : chain.file).toString();
                    return chain.label.isEmpty() ? file : file + ": " + chain.label;
                })
                .toList();
    }

    private static List<String> pieces(Path file) {
        return WORD_NUMBER_OR_SIGN
                .matcher(file.toString())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** How many pieces in a row, up to {@code most}, are the same in all paths. */
    private static int shared(List<List<String>> paths, int most, BiFunction<List<String>, Integer, String> piece) {
        return (int) IntStream.range(0, most)
                .takeWhile(i -> paths.stream()
                                .map(path -> piece.apply(path, i))
                                .distinct()
                                .count()
                        == 1)
                .count();
    }
}
