package dev.conjugate.cli.bench;

import dev.conjugate.cli.render.Screen;
import dev.conjugate.cli.result.Regression;
import dev.conjugate.cli.result.Scoreboard;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Outcome.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a bench as JUnit's XML: a test for each problem, and a failed one for each regression. */
public final class JunitFile {
    private static final String FAILURE = "failure";
    private static final String ERROR = "error";
    private static final String SKIPPED = "skipped";
    private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    /** @param element the one that tells how it ended; empty for a pass */
    private record TestCase(
            String name, double seconds, String element, String type, String message, List<String> details) {}

    private JunitFile() {}

    /** With {@code forgivesKnown}, problems that are no worse than in a saved run are skipped tests, not failed ones. */
    public static void write(Writer writer, Scoreboard board, boolean forgivesKnown) {
        List<TestCase> cases = cases(board, forgivesKnown);
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(writer);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", safe("conjugate bench: " + board.run().name()));
            xml.writeAttribute("tests", Integer.toString(cases.size()));
            xml.writeAttribute("failures", count(cases, FAILURE));
            xml.writeAttribute("errors", count(cases, ERROR));
            xml.writeAttribute(SKIPPED, count(cases, SKIPPED));
            xml.writeAttribute(
                    "time", time(cases.stream().mapToDouble(TestCase::seconds).sum()));
            for (TestCase test : cases) {
                write(xml, test, board.run().name());
            }
            xml.writeCharacters("\n");
            xml.writeEndElement();
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw new UncheckedIOException(new IOException(e.getMessage(), e));
        }
    }

    private static List<TestCase> cases(Scoreboard board, boolean forgivesKnown) {
        List<TestCase> cases = new ArrayList<>();
        for (Outcome outcome : board.run().result().outcomes()) {
            boolean isForgiven = outcome.isAcceptable() || (forgivesKnown && board.isSaved(outcome.problem()));
            String element = outcome.status() == Status.PASS
                    ? ""
                    : isForgiven ? SKIPPED : outcome.status() == Status.ERROR ? ERROR : FAILURE;
            double seconds = outcome.rounds().stream()
                    .mapToDouble(round -> round.cost().seconds().orElse(0))
                    .sum();
            cases.add(new TestCase(
                    outcome.problem(), seconds, element, outcome.status().name(), outcome.reason(), outcome.details()));
        }
        board.regressions()
                .forEach(worse -> cases.add(new TestCase(
                        worse.problem() + " against " + worse.against(),
                        0,
                        FAILURE,
                        "REGRESSION",
                        worse.reason(),
                        List.of())));
        Verdict verdict = forgivesKnown ? board.verdictOnChanges() : board.run().verdict();
        if (verdict != Verdict.PASS && cases.stream().allMatch(test -> test.element.equals(SKIPPED))) {
            cases.add(new TestCase(
                    Regression.OVERALL, 0, FAILURE, Status.INCONCLUSIVE.name(), "no problem passed", List.of()));
        }
        return cases;
    }

    private static void write(XMLStreamWriter xml, TestCase test, String sampler) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", safe("bench." + sampler));
        xml.writeAttribute("name", safe(test.name));
        xml.writeAttribute("time", time(test.seconds));
        if (!test.element.isEmpty()) {
            xml.writeStartElement(test.element);
            xml.writeAttribute("message", safe(test.type + ": " + test.message));
            if (!test.element.equals(SKIPPED)) {
                xml.writeAttribute("type", test.type);
            }
            xml.writeCharacters(test.details.stream().map(JunitFile::safe).collect(Collectors.joining("\n")));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<TestCase> cases, String element) {
        return Long.toString(
                cases.stream().filter(test -> test.element.equals(element)).count());
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    /** XML cannot hold some characters even as references, and StAX writes them all the same. */
    private static String safe(String text) {
        return NOT_IN_XML.matcher(Screen.printable(text)).replaceAll("?");
    }
}
