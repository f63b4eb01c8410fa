package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.table.ChebyshevPatch;
import dev.conjugate.core.hierarchy.table.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Answers a question for many groups with similar data by asking the laws on a small grid of data, and passing a polynomial
 * through the logs of their answers. Where that is not accurate it halves the groups, and in the end leaves them to their own laws.
 */
final class Neighbours {
    /** With fewer kinds of group, their own laws cost hardly more than the grid, which is a line if their counts are equal. */
    private static final int FEWEST_ON_A_LINE = 40;

    private static final int FEWEST = 500;
    private static final int MAX_DEGREE = 32;

    /** Counts below this are told apart, as a law changes much from one to the next. */
    private static final int SMALL_COUNT = 10;

    /** The most by which the places of neighbours differ. */
    private static final double WIDTH = 2;

    /** In sds of the law. */
    private static final double TOLERANCE = 1e-9;

    /** A value that is nearer to 0 than this many sds is still held to a relative error. */
    private static final double TINY = 1e-4;

    private static final int MAX_QUESTIONS_KEPT = 64;

    /** What is asked of a law. Every answer is a list of numbers that are not negative. */
    enum Topic {
        MOMENTS,
        QUANTILE_BELOW,
        QUANTILE_ABOVE,
        MODE,
        REGION
    }

    /** @param argument the probability or level, if the topic has one */
    record Question(Topic topic, double argument) {
        double[] ask(Continuous law) {
            return switch (topic) {
                case MOMENTS -> new double[] {law.getMean(), law.standardDeviation()};
                case QUANTILE_BELOW -> new double[] {law.inverseCumulativeProbability(argument)};
                case QUANTILE_ABOVE -> new double[] {law.inverseSurvivalProbability(argument)};
                case MODE -> law.mode().stream().toArray();
                case REGION ->
                    law.highestDensityRegion(argument).stream()
                            .flatMapToDouble(piece -> DoubleStream.of(piece.lower(), piece.upper()))
                            .toArray();
            };
        }
    }

    /**
     * A group's data in coordinates in which groups that do not differ lie along the first axis.
     *
     * @param x log(1 + count), of the failures if those are the fewer, and then {@code isMirrored}
     * @param y the log of the other number, less x
     */
    record Place(boolean isMirrored, double x, double y) {
        static Place of(CountFamily family, Shapes data) {
            SizeRange range = SizeRange.of(family, data);
            double x = Math.log1p(range.fixed());
            return new Place(range.isMirrored(), x, range.position(data) - x);
        }

        Shapes data() {
            return new SizeRange(isMirrored, Math.expm1(x), 0).at(x + y);
        }

        /** The same for all places that are neighbours. */
        Place cell() {
            double excess = x - Math.log1p(SMALL_COUNT);
            return new Place(isMirrored, excess < 0 ? excess : Math.floor(excess / WIDTH), Math.floor(y / WIDTH));
        }
    }

    /** One number of an answer, as a multiple of its value in the middle. */
    private record Surface(double middle, ChebyshevPatch logRatio) {}

    private final List<Place> places;
    private final Function<Shapes, Continuous> laws;
    private final Span xs;
    private final Span ys;
    private final Lazy<List<Neighbours>> halves = new Lazy<>(this::split);
    private final Map<Question, Lazy<Optional<List<Surface>>>> fits = new ConcurrentHashMap<>();

    private Neighbours(List<Place> places, Function<Shapes, Continuous> laws) {
        this.places = places;
        this.laws = laws;
        xs = Span.around(places.stream().mapToDouble(Place::x));
        ys = Span.around(places.stream().mapToDouble(Place::y));
    }

    /** Empty if these places, which share a cell, are too few. The laws are asked for many times, so they should be kept. */
    static Optional<Neighbours> of(List<Place> places, Function<Shapes, Continuous> laws) {
        return Optional.of(new Neighbours(places, laws))
                .filter(all -> places.size() >= (all.isLine() ? FEWEST_ON_A_LINE : FEWEST));
    }

    private boolean isLine() {
        return xs.width() == 0 || ys.width() == 0;
    }

    private List<Neighbours> split() {
        List<Place> sorted = new ArrayList<>(places);
        sorted.sort(Comparator.comparingDouble(xs.width() > ys.width() ? Place::x : Place::y));
        int middle = sorted.size() / 2;
        return Stream.of(sorted.subList(0, middle), sorted.subList(middle, sorted.size()))
                .flatMap(half -> of(half, laws).stream())
                .toList();
    }

    /** Empty if the answer for the group at this place cannot be interpolated. */
    Optional<double[]> answer(Question question, Place place) {
        if (!xs.contains(place.x) || !ys.contains(place.y)) {
            return Optional.empty();
        }
        if (fits.size() > MAX_QUESTIONS_KEPT) {
            fits.clear();
        }
        Optional<List<Surface>> fitted = fits.computeIfAbsent(question, unseen -> new Lazy<>(() -> fit(question)))
                .get();
        if (fitted.isEmpty()) {
            return halves.get().stream()
                    .flatMap(half -> half.answer(question, place).stream())
                    .findFirst();
        }
        double[] answer = new double[fitted.get().size()];
        for (int i = 0; i < answer.length; i++) {
            Surface surface = fitted.get().get(i);
            answer[i] = surface.middle * Math.exp(surface.logRatio.at(xs.local(place.x), ys.local(place.y)));
        }
        return Optional.of(answer);
    }

    private Continuous law(int xLine, int yLine) {
        var place = new Place(
                places.get(0).isMirrored, xs.at(ChebyshevPatch.line(xLine)), ys.at(ChebyshevPatch.line(yLine)));
        return laws.apply(place.data());
    }

    private Optional<List<Surface>> fit(Question question) {
        Map<Continuous, double[]> answers = new HashMap<>();
        Continuous central = law(ChebyshevPatch.FINEST / 2, ChebyshevPatch.FINEST / 2);
        double[] middle = question.ask(central);
        var limits =
                new ChebyshevPatch.Limits(MAX_DEGREE, MAX_DEGREE, isLine() ? Integer.MAX_VALUE : places.size() * 2 / 3);
        List<Surface> surfaces = new ArrayList<>();
        for (int k = 0; k < middle.length; k++) {
            int part = k;
            ChebyshevPatch.Samples logRatio = (i, j) -> {
                double[] answer = answers.computeIfAbsent(law(i, j), question::ask);
                if (answer.length != middle.length) {
                    return Double.NaN;
                }
                return answer[part] == middle[part] ? 0 : Math.log(answer[part] / middle[part]);
            };
            double tolerance = TOLERANCE * Math.min(1 / TINY, leastRelativeSd(question, part)) + 16 * Math.ulp(1.0);
            ChebyshevPatch patch = ChebyshevPatch.fit(logRatio, tolerance, limits);
            if (!(patch.error() <= tolerance)) {
                return Optional.empty();
            }
            surfaces.add(new Surface(middle[k], patch));
        }
        return Optional.of(surfaces);
    }

    /** The least ratio of a law's sd to one number of its answer, among the corners. */
    private double leastRelativeSd(Question question, int part) {
        double least = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            Continuous law = law(corner / 2 * ChebyshevPatch.FINEST, corner % 2 * ChebyshevPatch.FINEST);
            double[] answer = question.ask(law);
            least = part < answer.length ? Math.min(least, law.standardDeviation() / answer[part]) : least;
        }
        return least;
    }
}
