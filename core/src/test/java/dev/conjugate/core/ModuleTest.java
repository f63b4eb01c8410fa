package dev.conjugate.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The other tests run on the class path. These see core as a modular application does. */
class ModuleTest {
    private static final Path CLASSES = Path.of("target", "classes");

    @Test
    void aModuleCanRankAndSaveModels(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        Path descriptor = Files.writeString(folder.resolve("module-info.java"), """
                module app { requires dev.conjugate.core; requires com.fasterxml.jackson.databind; exports app; }""");
        Path source = Files.writeString(folder.resolve("App.java"), """
                package app;
                import dev.conjugate.core.decision.*;
                import dev.conjugate.core.model.*;
                import dev.conjugate.core.summary.*;
                import java.util.List;
                public class App {
                    public static double run() throws Exception {
                        var json = new com.fasterxml.jackson.databind.ObjectMapper();
                        var rows = new Counts.Accumulator();
                        rows.add(0, 1);
                        var a = new GammaPoisson(1, 1);
                        var b = a.update(json.readValue(json.writeValueAsString(rows.summary()), Counts.class));
                        for (var model : List.of(b, new LinearRegression(List.of("x"), 0, 1, 2, 3))) {
                            json.readValue(json.writeValueAsString(model), model.getClass()).state();
                        }
                        return Ranking.of(List.of(a.lambda(), b.lambda()), Goal.HIGHEST).probabilityBest(0);
                    }
                }""");
        List<String> path = new ArrayList<>(List.of(CLASSES.toString()));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry ->
                        entry.matches(".*(commons-(numbers|rng|statistics)|ejml|jackson|jspecify)-[^/]*[.]jar"))
                .forEach(path::add);
        String out = folder.resolve("out").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-p",
                                String.join(File.pathSeparator, path),
                                "-d",
                                out,
                                descriptor.toString(),
                                source.toString()))
                .isZero();

        path.add(out);
        var finder = ModuleFinder.of(path.stream().map(Path::of).toArray(Path[]::new));
        ModuleLayer boot = ModuleLayer.boot();
        ClassLoader loader = boot.defineModulesWithOneLoader(
                        boot.configuration().resolve(finder, ModuleFinder.of(), Set.of("app")),
                        ClassLoader.getPlatformClassLoader())
                .findLoader("app");
        // Of two exponential variables with rates 1 and 2, the first is the greater with probability 2/3.
        Digits.assertClose((double) loader.loadClass("app.App").getMethod("run").invoke(null), 2.0 / 3, 1e-9);
    }
}
