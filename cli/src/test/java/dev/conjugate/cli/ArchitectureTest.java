package dev.conjugate.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final List<String> LIBRARIES = List.of("core", "sampling", "validation");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importPaths(Stream.concat(LIBRARIES.stream(), Stream.of("cli"))
                    .map(ArchitectureTest::classes)
                    .toList());

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.conjugate.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noClassNameIsUsedTwice() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("core", "sampling", "validation", "cli", "benchmarks", "spark")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                files.forEach(sources::add);
            }
        }
        assertThat(sources.stream()
                        .map(path -> path.getFileName().toString().toLowerCase(Locale.ROOT))
                        .filter(name -> name.endsWith(".java") && !name.endsWith("-info.java")))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void theLibrariesExportAtMost160Types() {
        Set<String> exported = LIBRARIES.stream()
                .flatMap(
                        library -> ModuleFinder.of(classes(library))
                                .find("dev.conjugate." + library)
                                .orElseThrow()
                                .descriptor()
                                .exports()
                                .stream())
                .filter(exports -> !exports.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        assertThat(CLASSES.stream()
                        .filter(type -> exported.contains(type.getPackageName()) && isVisible(type))
                        .map(JavaClass::getName))
                .hasSizeBetween(17, 160);
    }

    @Test
    void theLibrariesKnowNothingOfFilesOrTheTerminal() {
        assertThat(CLASSES.stream()
                        .filter(type -> !type.getPackageName().startsWith("dev.conjugate.cli"))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(used -> used.getTargetClass()
                                .getName()
                                .matches("java\\.nio\\.file\\..*|java\\.io\\.(File|Print).*")))
                .isEmpty();
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
    }

    private static Path classes(String module) {
        return Path.of("..", module, "target", "classes");
    }
}
