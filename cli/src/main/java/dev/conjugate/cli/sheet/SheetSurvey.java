package dev.conjugate.cli.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** What must be known of a whole sheet before its first row is read: its merged cells, and if it was calculated. */
final class SheetSurvey {
    private final List<CellRangeAddress> merges = new ArrayList<>();
    private final BitSet columnsWithResults = new BitSet();
    private boolean awaitsCalculation;
    private boolean hasTextResults;
    private @Nullable String address;
    private boolean isFormula;

    /** Takes note of an element of the workbook's part or the sheet's. */
    void see(XMLStreamReader element) throws XMLStreamException {
        switch (element.getLocalName()) {
            case "calcPr" ->
                awaitsCalculation = String.valueOf(element.getAttributeValue(null, "fullCalcOnLoad"))
                        .matches("1|true");
            case "mergeCell" -> merges.add(CellRangeAddress.valueOf(element.getAttributeValue(null, "ref")));
            case "c" -> {
                address = awaitsCalculation ? element.getAttributeValue(null, "r") : null;
                hasTextResults |= "str".equals(element.getAttributeValue(null, "t"));
                isFormula = false;
            }
            case "f" -> isFormula = true;
            case "v" -> {
                if (isFormula && address != null && !element.getElementText().equals("0")) {
                    columnsWithResults.set(new CellAddress(address).getColumn());
                }
            }
            default -> {}
        }
    }

    /** The ranges that span several rows, from the top down. */
    List<CellRangeAddress> merges() {
        return merges.stream()
                .filter(range -> range.getLastRow() > range.getFirstRow())
                .sorted(Comparator.comparingInt(CellRangeAddress::getFirstRow))
                .toList();
    }

    /**
     * Whether the cell is a formula that nothing has calculated. openpyxl then saves no value, which fastexcel cannot
     * tell from empty text. XlsxWriter saves 0, and asks that the workbook be calculated when it is opened.
     */
    boolean isUncalculated(Cell cell) {
        if (cell.getFormula() == null) {
            return false;
        }
        return cell.getValue() == null
                ? !hasTextResults
                : awaitsCalculation && "0".equals(cell.getRawValue()) && !columnsWithResults.get(cell.getColumnIndex());
    }
}
