package dev.conjugate.cli.array;

import static dev.conjugate.cli.array.AxisRole.CHAIN;
import static dev.conjugate.cli.array.AxisRole.DRAW;
import static dev.conjugate.cli.array.AxisRole.PARAMETER;

import dev.conjugate.cli.array.NamedArray.Dimension;
import dev.conjugate.sampling.draws.Draws;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which axes of a file's arrays run over chains and draws.
 *
 * @param chains of length 1 if there is no such axis
 */
record DrawAxes(List<AxisRole> roles, Dimension chains, int draws) {
    /** With more, the first axis may well be an ensemble's walkers, or the few draws of many chains. */
    private static final int MOST_EVIDENT_CHAINS = 8;

    /** emcee saves arrays without names, and a small ensemble has only a few more walkers than this. */
    private static final int MOST_EVIDENT_BARE_CHAINS = 4;

    private static final int FEWEST_EVIDENT_DRAWS = 100;
    private static final Dimension ONE_CHAIN = new Dimension(1, "", List.of(""));

    /** The axes of one array, by position. {@code chain} is -1 if there is none. */
    record Split(int chain, int draw, List<Integer> own) {}

    /** The axes that these roles give an array, if it has enough. */
    static Optional<DrawAxes> of(List<AxisRole> roles, NamedArray array) {
        return split(roles, array)
                .map(split -> new DrawAxes(
                        roles,
                        split.chain < 0 ? ONE_CHAIN : array.axes().get(split.chain),
                        array.axes().get(split.draw).length()));
    }

    /** The roles that the file names; empty unless they include the draws. */
    static List<AxisRole> stated(NamedArray array) {
        List<AxisRole> roles = array.axes().stream()
                .map(axis -> AxisRole.named(axis.name()).orElse(PARAMETER))
                .filter(role -> role != PARAMETER)
                .collect(Collectors.toCollection(ArrayList::new));
        roles.add(PARAMETER);
        return roles.contains(DRAW) && roles.size() <= 3 ? roles : List.of();
    }

    /**
     * The usual roles, if the lengths leave little room for others; else none.
     *
     * @param bareParameters how many parameters a lone array without names should hold; 0 for named variables
     */
    static List<AxisRole> evident(List<NamedArray> variables, int bareParameters, OptionalInt askedChains) {
        int[] first = variables.get(0).shape();
        if (variables.stream().anyMatch(variable -> variable.axes().size() == 1)
                || (first.length > 1 && IntStream.of(first).skip(1).allMatch(length -> length < first[0]))) {
            return List.of(DRAW, PARAMETER);
        }
        boolean fewLongChains = first.length > 1
                && (first[0] <= (bareParameters > 0 ? MOST_EVIDENT_BARE_CHAINS : MOST_EVIDENT_CHAINS)
                        || askedChains.equals(OptionalInt.of(first[0])))
                && (first[0] == 1 || first[0] != bareParameters)
                && first[1] >= FEWEST_EVIDENT_DRAWS;
        return fewLongChains ? List.of(CHAIN, DRAW, PARAMETER) : List.of();
    }

    /** The axes of an array, if it has these chains and draws. */
    Optional<Split> fit(NamedArray array) {
        int[] shape = array.shape();
        return split(roles, array)
                .filter(split ->
                        shape[split.draw] == draws && (split.chain < 0 || shape[split.chain] == chains.length()));
    }

    /** Empty without an axis of chains, walkers or runs. */
    Optional<Draws.Kind> kind() {
        return roles.stream().flatMap(role -> role.kind().stream()).findFirst();
    }

    /** As {@code --axes} would say it. */
    String describe() {
        return roles.stream().map(AxisRole::word).collect(Collectors.joining(","));
    }

    /** By the axes' names where the file gives them, since each variable may have its own order; else by position. */
    private static Optional<Split> split(List<AxisRole> roles, NamedArray array) {
        int rank = array.axes().size();
        if (rank < roles.size() - 1) {
            return Optional.empty();
        }
        boolean isNamed = stated(array).size() == roles.size();
        int chain = -1;
        int draw = -1;
        List<Integer> own = new ArrayList<>();
        int before = roles.indexOf(PARAMETER);
        for (int axis = 0; axis < rank; axis++) {
            AxisRole role = isNamed
                    ? AxisRole.named(array.axes().get(axis).name()).orElse(PARAMETER)
                    : roles.get(axis < before ? axis : Math.max(before, axis - rank + roles.size()));
            switch (role) {
                case DRAW -> draw = axis;
                case PARAMETER -> own.add(axis);
                default -> chain = axis;
            }
        }
        return Optional.of(new Split(chain, draw, own));
    }
}
