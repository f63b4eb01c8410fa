package dev.conjugate.core.hierarchy.count;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** An interval, or a single point, mapped to the range from -1 to 1 of a polynomial. */
record Span(double from, double to) {
    static Span around(DoubleStream points) {
        DoubleSummaryStatistics all = points.summaryStatistics();
        return new Span(all.getMin(), all.getMax());
    }

    double width() {
        return to - from;
    }

    boolean contains(double x) {
        return x >= from && x <= to;
    }

    /** The nearest point inside. */
    double held(double x) {
        return x < from ? from : x > to ? to : x;
    }

    double at(double local) {
        return from / 2 + to / 2 + local * (to / 2 - from / 2);
    }

    double local(double x) {
        return from == to ? 0 : (2 * x - from - to) / (to - from);
    }

    Span half(int side) {
        return side < 0 ? new Span(from, at(0)) : new Span(at(0), to);
    }
}
