package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.IntStream;

/** Compares JSON with the expected part of it. */
record Conformance(double tolerance, boolean inSds) {
    Conformance(double tolerance) {
        this(tolerance, false);
    }

    /** The tolerance is relative, with {@code inSds} to the larger of value and sd; a summary must also be right to a thousandth of its own sd. */
    void check(JsonNode expected, JsonNode actual) {
        check(expected, actual, "", 0);
    }

    private void check(JsonNode expected, JsonNode actual, String path, double sd) {
        if (expected.isObject()) {
            expected.properties()
                    .forEach(member -> check(
                            member.getValue(),
                            actual.path(member.getKey()),
                            path + "." + member.getKey(),
                            expected.path("sd").asDouble()));
        } else if (expected.isArray() && actual.size() == expected.size()) {
            IntStream.range(0, expected.size())
                    .forEach(i -> check(expected.get(i), actual.path(i), path + "[" + i + "]", sd));
        } else if (expected.isNumber() && actual.isNumber()) {
            double value = expected.asDouble();
            double scale = Math.max(Math.abs(value), path.endsWith("logEvidence") ? 1 : inSds && sd > 0 ? sd : 1e-290);
            double allowed = scale * (path.contains(".hdi") ? Math.max(tolerance, 1e-6) : tolerance);
            if (sd > 0) {
                allowed = Math.min(allowed, Math.max(sd / 1000, 4 * Math.ulp(value)));
            }
            assertThat(actual.asDouble()).as(path).isCloseTo(value, within(allowed));
        } else {
            assertThat(actual).as(path).isEqualTo(expected);
        }
    }
}
