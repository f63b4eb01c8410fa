package dev.conjugate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text, JSON and HTML show the same facts. Each is read back from what the command wrote. */
class SameFactsTest {
    private static final String ROWS =
            "title\n\narm,successes,x,note\nA,1,1.5,a\nB,0,2.25,b\nA,1,4,c\nB,NA,NA,d\nA,0,3,e\n";
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d+(,\\d{3})*(\\.\\d+)?(e-?\\d+)?");

    @TempDir
    Path directory;

    /** The second column points at facts of the JSON that the text must show; the page must show all of the text. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            update beta-binomial --prior alpha=2,beta=3.5 --data - --skip-missing --predict trials=10 --above 0.5 --below successes=3 --null 0.1 --discount 0.75 | /prior /posterior /logEvidence /parameters /predictive /discount /read/totals /read/columns /read/unusedColumns /read/skippedRows
            update normal-gamma --prior reference --data - --skip-missing --above precision=2 | /prior /posterior /parameters /predictive
            update beta-binomial --prior alpha=0.2,beta=0.3 | /parameters
            update beta-binomial --prior alpha=2,beta=3 --data - --skip-missing --by arm --above 0.5 --predict trials=7 | /difference /ratio /groups/A/probabilityBest /groups/B/expectedLoss /groups/A/posterior /groups/B/parameters/p/tests /groups/B/parameters/p/interval /groups/A/predictive
            update normal-gamma --prior reference --data - --skip-missing --by arm --save SAVED | /waiting/B/reason /groups/A/posterior /groups/A/parameters/mu/interval
            update beta-binomial --prior alpha=2,beta=3 --data - --skip-missing --by arm --control B --lift 0.1 | /control /groups/A/versusControl/probabilityBetter /groups/A/versusControl/probabilityLift /groups/A/versusControl/difference
            update normal-normal --prior reference --set sd=4 --data - --skip-missing --by arm --within successes --control B --save SAVED | /within /strata/0/noRatio /strata/1/noControl /strata/0/groups/A/versusControl
            update log-normal --prior mean=0,kappa=1,shape=2,scale=1 --data - --skip-missing --by arm | /caution /difference /ratio
            sample gamma-poisson --prior shape=3,rate=5 --observe count=3 --sampler importance --draws 1e4 | /parameters /draws /paretoK /logEvidence /logEvidenceError /exact/prior /exact/posterior
            compare gamma-poisson --prior shape=3,rate=5 --observe count=3 --draws 1e4 | /verdict /exact/posterior /exact/logEvidence /samplers/importance/parameters /samplers/importance/pValue /samplers/rejection/parameters /samplers/rejection/reason /samplers/rejection/logEvidence
            check gamma-poisson --prior shape=3,rate=5 --observe count=3,exposure=2 src/test/resources/draws/jags-scale-for-rate.csv | /verdict /reason /draws /chains /parameters /exact/posterior
            validate normal-normal | /verdict /alpha /seed /cases/0/model /cases/0/sampler
            bench normal-normal cauchy --sampler exact | /verdict /name /alpha /tolerance /seed /problems/0/name /problems/0/draws /problems/0/resolution /problems/1/verdict /problems/1/reason
            models normal-normal | /models/0/description /models/0/hyperparameters /models/0/parameters
            """)
    void allFormsAgree(String words, String pointers) throws IOException {
        String command = words.replace("SAVED", directory.resolve("saved.json").toString());
        boolean hasPage = !command.startsWith("sample") && !command.startsWith("models");
        String text = (hasPage ? Cli.piping(ROWS, command, "--report", page()) : Cli.piping(ROWS, command)).out();
        JsonNode json = Cli.parse(Cli.piping(ROWS, command, "--json").out());
        for (String pointer : pointers.split(" ", -1)) {
            assertThat(json.at(pointer).isMissingNode()).as(pointer).isFalse();
            assertThat(unshown("", json.at(pointer), text))
                    .as(pointer + " in\n" + text)
                    .isEmpty();
        }
        if (hasPage) {
            assertThat(linesNotOnPage(text, Files.readString(page()))).isEmpty();
        }
    }

    @Test
    void theComparisonNoticesAChangedNumberAndAMissingLine() throws IOException {
        String command = "update beta-binomial --prior alpha=9,beta=15 --above 0.5";
        String text = Cli.run(command, "--report", page()).out();
        JsonNode parameters = Cli.run(command, "--json").json().get("parameters");
        assertThat(unshown("", parameters, text.replace("0.56508", "0.56506"))).containsExactly("hdi");
        String page = Files.readString(page());
        assertThat(linesNotOnPage(text, page.replace("0.56508", "0.56506"))).hasSize(1);
        assertThat(linesNotOnPage(text, page.replace("0.10502", ""))).containsExactly("P(p > 0.5) = 0.10502");
    }

    @Test
    void aLabelCannotReverseTheNumbersOnAPage() throws IOException {
        String rows = "arm,successes\nA\u202e,1\n\"B\nC\",0\n";
        String text = Cli.piping(
                        rows, "update beta-binomial --prior reference --data - --by arm --above 0.5 --report", page())
                .succeeded()
                .out();
        String page = Files.readString(page());
        assertThat(linesNotOnPage(text, page)).isEmpty();
        assertThat(visible(page)).doesNotContain("\u202e");
    }

    @Test
    void aLoneRankedGroupIsNotCalledTheBest() throws IOException {
        String update = "update normal-gamma --prior reference --data - --skip-missing --by arm --report";
        Cli run = Cli.piping(ROWS, update, page(), "--save", directory.resolve("saved.json"));
        assertThat(run.succeeded().out() + visible(Files.readString(page())))
                .contains("Too few data to rank: B")
                .doesNotContain("the best", "is best", "P(best)");
    }

    @ParameterizedTest
    @CsvSource({
        "'', '--observe successes=1', saved.json",
        "'', --data - --skip-missing --discount 0.5, saved.json",
        "'', '--observe successes=1', other.json",
        "' --data - --skip-missing --by arm', --data - --skip-missing --by arm --lower-is-better --control B --lift 0.1, saved.json"
    })
    void thePageOfAContinuedSeriesOffersACommandThatCountsNothing(String first, String second, String name)
            throws IOException {
        Path prior = directory.resolve("saved.json");
        Path saved = directory.resolve(name);
        Cli.piping(ROWS, "update beta-binomial --prior alpha=1,beta=1" + first, "--save", prior)
                .succeeded();
        Cli.piping(
                        ROWS,
                        "update beta-binomial --level 0.9 --above 0.5 " + second,
                        "--prior-file",
                        prior,
                        "--save",
                        saved,
                        "--report",
                        page())
                .succeeded();
        String state = Files.readString(saved);
        String offered = Pattern.compile("<code>conjugate (.*)</code>")
                .matcher(Files.readString(page()))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        JsonNode again = Cli.piping(ROWS, offered, "--json").json();
        assertThat(saved).hasContent(state);
        for (String key : List.of("posterior", "parameters", "probabilityBest", "versusControl")) {
            assertThat(again.findValues(key)).isEqualTo(Cli.parse(state).findValues(key));
        }
    }

    private Path page() {
        return directory.resolve("page.html");
    }

    /** The keys of the values that the text lacks. A number must be there to all the digits that are shown. */
    private static List<String> unshown(String key, JsonNode node, String text) {
        List<String> keys = new ArrayList<>();
        if (node.isObject()) {
            node.properties().forEach(member -> keys.addAll(unshown(member.getKey(), member.getValue(), text)));
        } else if (node.isArray()) {
            node.forEach(element -> keys.addAll(unshown(key, element, text)));
        } else if (node.isNumber()) {
            double value = key.equals("logBayesFactor") ? Math.exp(Math.abs(node.asDouble())) : node.asDouble();
            if (NUMBER.matcher(text).results().map(MatchResult::group).noneMatch(shown -> isRounding(shown, value))) {
                keys.add(key);
            }
        } else if (node.isTextual() && !text.contains(node.asText())) {
            keys.add(key);
        }
        return keys;
    }

    /** A number without a point must be the value itself, or any 0 or 1 in the text would pass for a probability. */
    private static boolean isRounding(String shown, double value) {
        var number = new BigDecimal(shown.replace(",", ""));
        double allowed = number.scale() > 0 ? Math.min(0.5001 * number.ulp().doubleValue(), Math.abs(value) / 5) : 0;
        return Math.abs(number.doubleValue() - value) <= allowed;
    }

    /** The terminal's rules and bars are its own. A page puts a verdict before its text, so verdicts are left out. */
    private static List<String> linesNotOnPage(String text, String page) {
        String shown = squeezed(visible(page));
        return text.lines()
                .filter(line -> !line.matches(".*([─▁-█]|, exact ).*") && !shown.contains(squeezed(line)))
                .toList();
    }

    private static String squeezed(String text) {
        return text.replaceAll("PASS|FAIL|INCONCLUSIVE|[\\s:✓✕?]", "");
    }

    private static String visible(String page) {
        return page.substring(page.indexOf("<body>"), page.indexOf("<footer>"))
                .replaceAll("<[^>]*>", "")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&#39;", "'");
    }
}
