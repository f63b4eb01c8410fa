package dev.conjugate.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.*;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Runs the command line's jar in this process, which is quick, but with its own libraries and not Spark's. */
final class CliJar {
    private static final ClassLoader LOADER =
            new URLClassLoader(new URL[] {jar()}, ClassLoader.getPlatformClassLoader());

    private CliJar() {}

    private static URL jar() {
        try {
            return Path.of("../cli/target/conjugate-cli.jar").toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The result of {@code update} with these arguments, between which stand spaces. */
    static JsonNode update(String arguments) throws ReflectiveOperationException, IOException {
        Class<?> console = LOADER.loadClass("dev.conjugate.cli.Console");
        Constructor<?> streams = console.getDeclaredConstructors()[0];
        Method run = LOADER.loadClass("dev.conjugate.cli.Main").getDeclaredMethod("run", console, String[].class);
        streams.setAccessible(true);
        run.setAccessible(true);
        var out = new StringWriter();
        var err = new StringWriter();
        ClassLoader sparks = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(LOADER);
        try {
            Object exit = run.invoke(
                    null,
                    streams.newInstance(
                            InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), false, false),
                    ("update --json " + arguments).split(" +", 0));
            assertThat(exit).as("%s: %s", arguments, err).hasToString("SUCCESS");
        } finally {
            Thread.currentThread().setContextClassLoader(sparks);
        }
        return new ObjectMapper().readTree(out.toString());
    }
}
