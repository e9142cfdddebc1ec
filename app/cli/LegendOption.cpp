#include "app/cli/Commands.h"

#include <QRegularExpression>

namespace gridfire::cli {
namespace {

/// Escapes the text for a place between single quotes.
QString shellEscaped(QString text) {
    return text.replace('\'', "'\\''");
}

Phrase adviseFlag(const Doubt& doubt) {
    switch (doubt.about) {
    case Doubt::About::UnsureSymbols:
        return phrase("Cli", "say what each is, as in --legend '%1', with meanings from: %2")
            .arg(shellEscaped(doubt.example))
            .arg(doubt.choices);
    case Doubt::About::UntypedTiles:
        return phrase("Cli", "if one is something else, say so as in --legend '%1'").arg(shellEscaped(doubt.example));
    case Doubt::About::GridLines:
        break;
    }
    return phrase("Cli", "to say where the grid is, use --grid-lines FIRST-LAST");
}

LineRange parseLineRange(const QString& text) {
    static const QRegularExpression range(R"(^\s*(\d{1,9})\s*[-–:]\s*(\d{1,9})\s*$)");
    const QRegularExpressionMatch match = range.match(text);
    const LineRange lines{match.captured(1).toInt(), match.captured(2).toInt()};
    if (lines.first < 1 || lines.last < lines.first) {
        throw UsageError(
            phrase("Cli", "--grid-lines: expected the first and the last line, as in 2-14, found \"%1\"").arg(text));
    }
    return lines;
}

} // namespace

void addLegendOption(CommandLine& line) {
    line.addOption({"legend"},
                   phrase("Cli", "What the symbols of a plain grid, or the layers of a Tiled map, stand for: "
                                 "'#=wall,X=box,S=start,.=floor'."),
                   "LEGEND");
    line.addOption({"grid-lines"}, phrase("Cli", "The lines of a text file that hold its grid, counted from 1: 2-14."),
                   "FIRST-LAST");
}

Legend legendOf(const Call& call) {
    Result<Legend> legend =
        call.line.has("legend") ? parseLegend(call.line.text("legend"), call.library.catalog()) : Legend();
    if (!legend) {
        throw UsageError(phrase("Cli", "--legend: %1").arg(legend.error()));
    }
    if (call.line.has("grid-lines")) {
        legend->gridLines = parseLineRange(call.line.text("grid-lines"));
    }
    legend->advise = adviseFlag;
    return std::move(*legend);
}

} // namespace gridfire::cli
