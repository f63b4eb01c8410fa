package dev.conjugate.cli.sheet;

import dev.conjugate.cli.file.Spool;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** What fastexcel does not tell of a workbook: whether its zip is sound and safe to unpack, and a survey of a sheet. */
record WorkbookParts(String name, ZipFile zip) {
    /** The library keeps the shared strings, and short ones take about twice their XML. */
    private static final int HEAP_PER_SHARED_BYTE = 3;

    private static final String WORKBOOK = "([^/]*/)?workbook[^/]*\\.xml";

    private interface Visitor {
        void visit(XMLStreamReader element) throws XMLStreamException;
    }

    void check(long packedBytes) throws IOException {
        if (zip.getEntry("[Content_Types].xml") == null || find(WORKBOOK).isEmpty()) {
            String kind = zip.getEntry("content.xml") != null
                    ? "an OpenDocument spreadsheet; save it as .xlsx or CSV"
                    : zip.getEntry("xl/workbook.bin") != null
                            ? "a binary .xlsb spreadsheet; save it as .xlsx or CSV"
                            : "a zip file, but not an xlsx spreadsheet; unpack it first";
            throw new InputException(name + " is " + kind);
        }
        if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > (double) Spool.unpackedLimit(packedBytes)) {
            throw new InputException(
                    "cannot read " + name + ": " + Spool.TOO_PACKED + "; save it as CSV if it is sound");
        }
        long shared = find(".*sharedStrings.*").map(ZipEntry::getSize).orElse(0L);
        if (shared > Runtime.getRuntime().maxMemory() / HEAP_PER_SHARED_BYTE) {
            throw new InputException(
                    name + " holds more text than fits in memory; save it as CSV, or set JAVA_OPTS=-Xmx"
                            + (((HEAP_PER_SHARED_BYTE + 1) * shared) >> 20) + "m");
        }
        for (ZipEntry entry : Collections.list(zip.entries())) {
            verify(entry);
        }
    }

    boolean hasStyles() {
        return find(".*styles[^/]*\\.xml").isPresent();
    }

    SheetSurvey survey(String sheetId) throws IOException, XMLStreamException {
        ZipEntry relations = find(".*_rels/workbook[^/]*\\.xml\\.rels").orElseThrow(IOException::new);
        String folder = relations.getName().substring(0, relations.getName().lastIndexOf("_rels/"));
        List<String> targets = new ArrayList<>();
        visit(relations, element -> {
            if (sheetId.equals(element.getAttributeValue(null, "Id"))) {
                String target = element.getAttributeValue(null, "Target");
                targets.add(Pattern.quote(target.startsWith("/") ? target.substring(1) : folder + target));
            }
        });
        var survey = new SheetSurvey();
        visit(find(WORKBOOK).orElseThrow(IOException::new), survey::see);
        visit(find(String.join("|", targets)).orElseThrow(IOException::new), survey::see);
        return survey;
    }

    /** A part must have the size and checksum that the zip states, and XML no text longer than a line may be. */
    private void verify(ZipEntry entry) throws IOException {
        var checksum = new CRC32();
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        long sinceTag = 0;
        try (InputStream in = zip.getInputStream(entry)) {
            for (int read = in.read(buffer); read >= 0 && size <= entry.getSize(); read = in.read(buffer)) {
                checksum.update(buffer, 0, read);
                size += read;
                int after = read;
                while (after > 0 && buffer[after - 1] != '<') {
                    after--;
                }
                sinceTag = after == 0 ? sinceTag + read : read - after;
                if (sinceTag > Table.MAX_LINE_LENGTH && entry.getName().matches("(?i).*(sheet|strings).*\\.xml")) {
                    throw new InputException(
                            name + " has a cell longer than the limit of " + Table.MAX_LINE_LENGTH + " characters");
                }
            }
        }
        if (size != entry.getSize() || checksum.getValue() != entry.getCrc()) {
            throw new IOException(entry + " fails its checksum");
        }
    }

    private Optional<ZipEntry> find(String pattern) {
        Predicate<String> matches =
                Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).asMatchPredicate();
        return zip.stream()
                .filter(entry -> matches.test(entry.getName()))
                .findFirst()
                .map(ZipEntry.class::cast);
    }

    private void visit(ZipEntry part, Visitor visitor) throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try (InputStream in = zip.getInputStream(part)) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamReader.START_ELEMENT) {
                    visitor.visit(xml);
                }
            }
        } catch (RuntimeException e) {
            throw Workbook.damaged(name, e);
        }
    }
}
