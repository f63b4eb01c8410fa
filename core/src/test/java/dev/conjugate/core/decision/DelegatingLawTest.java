package dev.conjugate.core.decision;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Laws;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's law that wraps one of ours is ranked and contrasted as that one is. */
class DelegatingLawTest {
    @ParameterizedTest
    @CsvSource({
        "Beta 0.001 0.002, Beta 0.003 0.001",
        "Beta 1e15 1, Beta 1e15 3",
        "Gamma 0.001 5, Gamma 0.002 2",
        "InverseGamma 0.01 5, InverseGamma 0.02 2",
        "Pareto 1e15 3, Pareto 2e15 3",
        "StudentT 0.01 1e9 1e-3, StudentT 3 -1e9 1e-3",
        "Normal 1e9 1e-6, Normal 1e9 2e-6"
    })
    void oneThatPassesOnTheAxisGetsTheSameBits(String first, String second) {
        Continuous a = Laws.continuous(first);
        Continuous b = Laws.continuous(second);
        assertThat(answers(wrap(a, true), wrap(b, true))).isEqualTo(answers(a, b));
        assertThat(answers(a, wrap(b, true))).isEqualTo(answers(a, b));
    }

    @ParameterizedTest
    @CsvSource({
        "Beta 121 881, Beta 146 856",
        "Beta 0.5 0.5, Beta 3.5 0.5",
        "Beta 0.5 20.5, Beta 0.5 0.5",
        "Beta 1 1, Beta 1e6 1",
        "Gamma 0.5 5, Gamma 9 2",
        "InverseGamma 3 5, InverseGamma 9 2",
        "Pareto 3 5, Pareto 9 4",
        "StudentT 3 5 2, StudentT 9 2 3",
        "Normal 3 5, Normal 9 2"
    })
    void oneWithOnlyTheAbstractMethodsGetsTheSameDigits(String first, String second) {
        Continuous a = Laws.continuous(first);
        Continuous b = Laws.continuous(second);
        assertClose(answers(wrap(a, false), wrap(b, false)), answers(a, b), 1e-7);
        assertClose(answers(a, wrap(b, false)), answers(a, b), 1e-7);
    }

    private static double[] answers(Continuous a, Continuous b) {
        DoubleStream.Builder all = DoubleStream.builder();
        for (Goal goal : Goal.values()) {
            Ranking ranking = Ranking.of(List.of(a, b), goal);
            all.add(ranking.probabilityBest(0)).add(ranking.expectedLoss(0)).add(ranking.expectedLoss(1));
        }
        return all.add(Contrast.difference(a, b).survivalProbability(0)).build().toArray();
    }

    private static Continuous wrap(Continuous law, boolean forwardsDefaults) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("equals")) {
                return proxy == arguments[0];
            }
            return method.isDefault() && !forwardsDefaults
                    ? InvocationHandler.invokeDefault(proxy, method, arguments)
                    : method.invoke(law, arguments);
        };
        return (Continuous)
                Proxy.newProxyInstance(Continuous.class.getClassLoader(), new Class<?>[] {Continuous.class}, handler);
    }
}
