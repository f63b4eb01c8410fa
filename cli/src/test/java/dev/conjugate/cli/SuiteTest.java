package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.cli.report.Provenance;
import dev.conjugate.cli.report.SuitePage;
import dev.conjugate.cli.result.ValidateResult;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.suite.CaseResult;
import dev.conjugate.validation.suite.Suite;
import dev.conjugate.validation.suite.SuiteResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The suite of {@code conjugate validate}, one test per case. If all is right, some case fails with probability 1e-4. */
class SuiteTest {
    @TestFactory
    Stream<DynamicTest> everyCase() throws IOException {
        SuiteResult result = Suite.ofModels(Suite.models())
                .run(Suite.DEFAULT_ALPHA, Suite.DEFAULT_SEED, Chunks.allCores(), done -> {});
        String page = Provenance.of(List.of("validate"), result.seed())
                .render(SuitePage.of(ValidateResult.of(result)), System.getProperty("conjugate.version", "unknown"));
        Files.writeString(Path.of("target", "validation-report.html"), page);
        return result.cases().stream()
                .map(outcome -> DynamicTest.dynamicTest(
                        outcome.model() + ", " + outcome.name() + ", " + outcome.sampler(),
                        () -> assertThat(required(outcome))
                                .as(outcome.toString())
                                .isEqualTo(Verdict.PASS)));
    }

    // Our samplers keep unconstrained coordinates, so they are held to a pass in the extreme regimes too. Only
    // rejection may refuse a model with an unknown scale.
    private static Verdict required(CaseResult outcome) {
        boolean mayAbstain = outcome.sampler().equals(SamplerKind.EXACT.label())
                || (outcome.sampler().equals(SamplerKind.REJECTION.label())
                        && Catalogue.named(outcome.model()).hasScalePrior());
        return mayAbstain ? outcome.contribution() : outcome.judgement().verdict();
    }
}
