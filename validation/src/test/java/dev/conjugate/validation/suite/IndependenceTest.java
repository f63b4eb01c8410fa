package dev.conjugate.validation.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.validation.catalogue.Catalogue;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Faults in the making of a prior, planted in a copy of core's own source. They are caught only if the samplers' prior
 * owes nothing to core. Each clean case raises a false alarm with probability 1e-7.
 */
class IndependenceTest {
    private static final Path CORE = Path.of("../core/src/main/java/dev/conjugate/core");

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', textBlock = """
            model/GammaPoisson.java       | proper(shape, "rate", rate)         | proper(shape, "rate", 1 / rate)          | gamma-poisson         | ordinary data
            math/Triangular.java          | cholesky.getT(null).get2DData()     | times(cholesky.getT(null).get2DData(), 2) | linear-regression     | ordinary data
            math/Triangular.java          | cholesky.getT(null).get2DData()     | times(cholesky.getT(null).get2DData(), 2) | multivariate-normal   | ordinary data
            model/GammaPoisson.java       | new GammaState(0.5, 0)              | new GammaState(1, 0)                     | gamma-poisson         | reference prior
            model/NormalState.java        | new GammaState(-0.5, 0)             | new GammaState(0, 0)                     | normal-gamma          | reference prior
            model/DirichletMultinomial.java | REFERENCE_CONCENTRATION = 0.5     | REFERENCE_CONCENTRATION = 1              | dirichlet-multinomial | reference prior
            """)
    void aFaultInAPriorFails(String file, String right, String wrong, String model, String regime, @TempDir Path folder)
            throws Exception {
        assertThat(Probe.verdict(model, regime)).isEqualTo("PASS");
        String source = Files.readString(CORE.resolve(file));
        assertThat(source).contains(right);
        Path faulty = Files.writeString(folder.resolve(Path.of(file).getFileName()), source.replace(right, wrong));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), faulty.toString()))
                .isZero();
        List<URL> path = new ArrayList<>(List.of(folder.toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (var loader = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Object verdict = loader.loadClass(Probe.class.getName())
                    .getMethod("verdict", String.class, String.class)
                    .invoke(null, model, regime);
            assertThat(verdict).isEqualTo("FAIL");
        }
    }

    /** Runs one case of the suite, with whichever core its class loader finds. */
    public static final class Probe {
        private Probe() {}

        public static String verdict(String model, String regime) {
            return Suite.cases(Catalogue.named(model)).stream()
                    .filter(each -> each.name().equals(regime) && each.sampler().equals("importance"))
                    .map(each -> each.run(1e-7, Suite.DEFAULT_SEED)
                            .judgement()
                            .verdict()
                            .name())
                    .findFirst()
                    .orElseThrow();
        }
    }
}
