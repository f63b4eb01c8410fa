package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.validation.catalogue.Catalogue;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            updte                                                              | valid names are models, update
            update                                                             | MODEL
            update beta-binomal --prior reference                              | valid names are beta-binomial
            update beta-binomial                                               | needs --prior alpha=VALUE,beta=VALUE
            update beta-binomial --prior alpha=1,bta=1                         | valid names are alpha, beta
            update beta-binomial --prior alpha=-1,beta=1                       | alpha must be
            update beta-binomial --prior alpha=NaN,beta=1                      | alpha must be a number
            update beta-binomial --prior reference --prior-file x.json         | not both
            update beta-binomial --prior-file absent.json                      | no such file
            update beta-binomial --prior reference --levl 0.9                  | --level
            update beta-binomial --prior reference --draws 5                   | unknown option '--draws'
            update beta-binomial --prior reference data.csv                    | unexpected argument 'data.csv'
            update beta-binomial --prior reference --level 95                  | between 0 and 1
            update beta-binomial --prior reference --observe successes=12,trials=10 | at most trials (10)
            update beta-binomial --prior reference --data absent.csv           | no such file
            update beta-binomial --prior reference --data - --column successes=z | g, x
            update beta-binomial --prior reference --predict exposure=2        | valid names are trials
            update beta-binomial --prior reference --above q=0.5               | valid names are p, successes
            update beta-binomial --prior reference --null 2                    | --null
            update beta-binomial --prior reference --response y                | does not apply
            update beta-binomial --prior reference --lower-is-better           | needs --by
            update beta-binomial --prior reference --save absent/x.json        | cannot write
            update beta-binomial --prior reference --save .                    | give the name of a file
            update gamma-poisson --prior shape=1,rate=1 --predict exposure=-1  | --predict: exposure
            update gamma-poisson --prior shape=1,rate=1e-30 --above count=1e25 | below 2^63
            update beta-binomial --prior reference --data - --column successes=x | give --column trials=HEADER
            update gamma-poisson --prior reference                             | improper
            update gamma-poisson --prior reference --observe count=1 --null 1  | proper prior
            update normal-gamma --prior reference --data - --by g              | group 'B': the posterior is improper
            update linear-regression --prior reference --response y            | needs --response and --predictors
            update multivariate-normal --prior reference --variables a,a       | twice
            sample beta-binomial --prior reference --sampler nuts              | exact, importance, rejection
            sample beta-binomial --prior reference --draws 0                   | at least 1
            sample beta-binomial --prior reference --draws 2.5                 | whole number
            sample beta-binomial --prior reference --threads 0                 | threads must be
            sample gamma-poisson --prior reference --sampler importance        | improper
            compare beta-binomial --prior reference --alpha 0                  | between 0 and 1
            check beta-binomial --prior reference                              | FILE
            validate beta                                                      | unknown model 'beta'
            """)
    void badInputGetsOneLineThatNamesTheCause(String command, String cause) {
        Cli.piping("g,x\nA,1\nA,2\nB,3\n", command).wasRefused(cause);
    }

    @Test
    void onlyTheExactSamplerTakesHundredsOfParameters() {
        String rows =
                IntStream.range(0, 251).mapToObj(i -> "c" + i).collect(Collectors.joining("\n", "category\n", ""));
        String problem = " dirichlet-multinomial --prior reference --data - --draws 10";
        Cli.piping(rows, "compare" + problem).wasRefused("at most 250 parameters");
        Cli.piping(rows, "sample" + problem + " --sampler importance").wasRefused("at most 250 parameters");
        Cli.piping(rows, "sample" + problem).succeeded();
    }

    @Test
    void groupsThatCannotBeRankedAreRefused() {
        Cli.piping(
                        "g,failures\nB,1000\nC,0\n",
                        "update beta-negative-binomial --prior alpha=1e15,beta=1e-310 --data - --by g")
                .wasRefused("cannot rank");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"models", "update", "sample", "compare", "problems", "export", "check", "validate", "completion"
            })
    void everyCommandHasHelpWithExamples(String command) {
        assertThat(Cli.run("--help").succeeded().out()).contains("\n  " + command);
        assertThat(Cli.run(command + " --help").succeeded().out())
                .containsSubsequence("Usage: conjugate " + command, "Examples:", "conjugate " + command);
    }

    @Test
    void completionAndTheListKnowEveryModel() {
        assertThat(Cli.run("completion").succeeded().out())
                .contains(Catalogue.names())
                .contains("--prior-file");
        assertThat(Cli.run("models").succeeded().out())
                .contains(Catalogue.names())
                .contains("successes, trials=1");
        assertThat(Cli.run("models --json").json().get("models")).hasSameSizeAs(Catalogue.names());
        assertThat(Cli.run("--version").succeeded().out()).startsWith("conjugate ");
    }

    @Test
    void aFaultOfOursHasItsOwnExitCode() {
        var err = new StringWriter();
        var broken = new PrintWriter(new StringWriter()) {
            @Override
            public void print(String text) {
                throw new IllegalStateException("planted");
            }
        };
        var console = new Console(InputStream.nullInputStream(), broken, new PrintWriter(err), false, false);
        assertThat(Main.run(console, "models").code).isEqualTo(70);
        assertThat(err.toString()).contains("a bug", "planted");
    }
}
