package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.core.value.InvalidValueException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every model and summary is a value that JSON and Java serialisation carry exactly, and that neither can spoil. */
class ValuesTest {
    private static final String MODELS = "dev.conjugate.core.model.Families#all";
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Beliefs and summaries that all differ: empty, improper, proper, and of rows enough to be summed in blocks. */
    private static <S extends Summary<S>, A extends Reducer<S>, M extends Conjugate<S>> List<Object> samples(
            Family<S, A, M> family) {
        var rng = RandomSource.XO_SHI_RO_256_PP.create(12L);
        List<Object> samples = new ArrayList<>(List.of(family.reference(), family.ordinaryPrior()));
        samples.add(family.summary(List.of()));
        for (int rows : new int[] {2, 12, 3000}) {
            S data = family.summary(family.rows(rng, rows));
            samples.add(data);
            samples.add(family.reference().update(data));
            samples.add(family.ordinaryPrior().update(data).discount(0.7, family.ordinaryPrior()));
        }
        return samples;
    }

    @ParameterizedTest
    @MethodSource(MODELS)
    void bothRoundTripsKeepEveryBit(Family<?, ?, ?> family) throws IOException, ClassNotFoundException {
        List<Object> samples = samples(family);
        assertThat(samples).doesNotHaveDuplicates();
        for (Object value : samples) {
            Object fromJson = JSON.readValue(JSON.writeValueAsString(value), value.getClass());
            for (Object copy : List.of(fromJson, deserialise(serialise(value)))) {
                assertThat(copy).isEqualTo(value).hasSameHashCodeAs(value).hasToString(value.toString());
                // Field by field, so that a field which the state leaves out would show.
                assertThat(copy)
                        .usingRecursiveComparison()
                        .ignoringAllOverriddenEquals()
                        .isEqualTo(value);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(MODELS)
    void aFieldThatIsMissingOrNoNumberIsRefusedByName(Family<?, ?, ?> family) throws IOException {
        for (Object value : samples(family)) {
            ObjectNode state = JSON.valueToTree(value);
            for (Map.Entry<String, JsonNode> field : state.properties()) {
                String name = field.getKey();
                assertRefused(state.deepCopy().without(name), value.getClass(), name + " is missing");
                for (String bad : List.of("null", "true", "\"\"", "\"NaN\"", "-1e999")) {
                    assertRefused(state.deepCopy().set(name, JSON.readTree(bad)), value.getClass(), "");
                }
                if (field.getValue() instanceof ArrayNode list && !list.isEmpty()) {
                    assertRefused(
                            state.deepCopy().set(name, list.deepCopy().addNull()),
                            value.getClass(),
                            name + " is missing");
                }
            }
            assertRefused(state.put("extra", 1), value.getClass(), "extra does not belong");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model.GammaPoisson   | {"shape":-1,"rate":2}                             | shape must be at least 0
            model.BetaBinomial   | {"alpha":0,"beta":2}                              | alpha must be positive
            model.NormalNormal   | {"mean":0,"sd":0}                                 | sd must be positive
            summary.Trials       | {"successes":3,"trials":2,"peak":0}               | successes must be at most trials
            summary.Trials       | {"successes":1.5,"trials":2,"peak":0}             | successes must be a whole number
            summary.Trials       | {"successes":1,"trials":2,"peak":3}               | peak must be at most 0
            summary.Counts       | {"events":1,"exposure":-2,"peak":0}               | exposure must be at least 0
            summary.Tally        | {"categories":["a","a"],"counts":[1,2]}           | categories must all differ
            summary.Moments      | {"count":1,"mean":2,"meanLow":0,"sumOfSquares":1} | sumOfSquares must be 0
            summary.Moments      | {"count":5,"mean":2,"meanLow":1,"sumOfSquares":1} | meanLow must be within
            summary.Measurements | {"mean":2,"meanLow":0,"standardError":0,"peak":0} | standardError must be positive
            """)
    void anImpossibleStateIsRefused(String type, String json, String message)
            throws IOException, ClassNotFoundException {
        assertRefused(JSON.readTree(json), Class.forName("dev.conjugate.core." + type), message);
    }

    @Test
    void theJsonIsPlain() throws IOException {
        assertThat(JSON.writeValueAsString(List.of(new BetaBinomial(2, 3), NormalNormal.reference())))
                .isEqualTo("[{\"alpha\":2.0,\"beta\":3.0},{\"mean\":0.0,\"sd\":\"Infinity\"}]");
    }

    @Test
    void modelsWithTheSameNumbersDiffer() {
        assertThat((Object) new GammaPoisson(2, 3)).isNotEqualTo(new GammaGamma(2, 3));
    }

    /** The last hyperparameter of each model is a positive one that is stored as it is or, in a matrix, as its root. */
    @ParameterizedTest
    @MethodSource(MODELS)
    void aStreamWithANegativeHyperparameterIsRefused(Family<?, ?, ?> family) throws IOException {
        double[] hyperparameters = family.ordinary().clone();
        hyperparameters[hyperparameters.length - 1] = 49;
        String stream = text(serialise(family.prior().apply(hyperparameters)));
        byte[] spoilt =
                stream.replace(text(49), text(-49)).replace(text(7), text(-7)).getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> deserialise(spoilt))
                .isInstanceOf(InvalidObjectException.class)
                .hasMessageContaining("but was -");
    }

    @Test
    void aStreamWithANegativeExposureIsRefused() throws IOException {
        byte[] spoilt =
                text(serialise(Counts.of(3, 49))).replace(text(49), text(-49)).getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> deserialise(spoilt))
                .hasMessage("not a valid Counts: exposure must be at least 0, but was -49");
    }

    @Test
    void anImpossibleRowNamesItsField() {
        Map<String, Runnable> rows = Map.of(
                "successes", () -> Trials.of(3, 2),
                "exposure", () -> Counts.of(3, 0),
                "sample_sd", () -> Moments.ofSample(1, 2, Double.NaN),
                "category", () -> new Tally.Accumulator(Set.of("a")).add("b", 1),
                "repeat", () -> new Moments.Accumulator().add(1, -1),
                "x", () -> GammaPareto.Exceedances.of(new double[] {1}, 2));
        rows.forEach((field, row) -> assertThatThrownBy(row::run)
                .isInstanceOfSatisfying(
                        InvalidValueException.class, e -> assertThat(e.field()).isEqualTo(field)));
    }

    private static void assertRefused(JsonNode state, Class<?> type, String message) {
        assertThatThrownBy(() -> JSON.treeToValue(state, type), "%s", state)
                .hasCauseInstanceOf(InvalidValueException.class)
                .hasMessageContaining(message);
    }

    private static String text(double value) {
        return text(ByteBuffer.allocate(Double.BYTES).putDouble(value).array());
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] serialise(Object value) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    private static Object deserialise(byte[] bytes) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }
}
