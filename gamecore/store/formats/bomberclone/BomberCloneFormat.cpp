#include "gamecore/store/formats/bomberclone/BomberCloneFormat.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

struct ItemSetting {
    QStringView key;
    const char* item;
    /// What BomberClone uses where a map does not set it.
    int usualWeight;
};

constexpr auto itemSettings = std::to_array<ItemSetting>({{u"bombs", "bomb", 20},
                                                          {u"fire", "range", 20},
                                                          {u"shoes", "skates", 20},
                                                          {u"death", "curse", 40},
                                                          {u"sp_trigger", "detonator", 3},
                                                          {u"sp_push", "kick", 3}});

QStringView withoutComment(QStringView line) {
    return line.left(line.indexOf(u'%'));
}

/// BomberClone knows a setting by how its line begins. Null for any other line.
const ItemSetting* settingOn(QStringView line) {
    const auto* found =
        std::ranges::find_if(itemSettings, [line](const ItemSetting& each) { return line.startsWith(each.key); });
    return found != itemSettings.end() && line.contains(u'=') ? found : nullptr;
}

/// A comment can follow a row, but "%" inside the closing wall is a cell.
QStringView rowOn(QStringView line) {
    return line.trimmed().endsWith(u'#') || !line.contains(u'%') ? line : withoutComment(line).trimmed();
}

/// As in BomberClone, the digits at the start of the value count, and anything else is none.
int weightOn(QStringView line, int number, std::vector<Phrase>& warnings) {
    static const QRegularExpression digits(R"(^\+?\d+)");
    const QString value = withoutComment(line.mid(line.indexOf(u'=') + 1)).trimmed().toString();
    const int weight =
        static_cast<int>(std::min<double>(digits.match(value).captured().toDouble(), WeightsType::maxWeight));
    if (value != QString::number(weight) && warnings.size() < itemSettings.size()) {
        warnings.push_back(
            phrase("Store", "line %1: \"%2\" is taken for %3").arg(number).arg(excerptOf(line.trimmed())).arg(weight));
    }
    return weight;
}

Symbol symbolOf(const QString& symbol) {
    const qsizetype known = QStringView(u"#@ ").indexOf(symbol);
    return known < 0 ? unknownAsFloor(symbol, "BomberClone")
                     : Symbol{.name = symbol, .guess = {std::array{"wall", "box", "floor"}[known], true}};
}

/// The longest row gives the width. Spaces after a right-hand wall that is closed already would only add cells that
/// nobody can reach.
int widthOf(const QList<QStringView>& rows, std::vector<Phrase>& warnings) {
    const qsizetype longest = std::ranges::max(rows, {}, &QStringView::size).size();
    const qsizetype walled = rows.front().trimmed().size();
    const bool isClosed = std::ranges::all_of(
        rows, [walled](QStringView row) { return row.trimmed().size() == walled && row.trimmed().endsWith(u'#'); });
    if (isClosed && longest > walled && walled > 1) {
        warnings.push_back(
            phrase("Store", "the spaces after the right-hand wall are left out, so the map is %1 cells wide")
                .arg(walled));
    }
    return static_cast<int>(isClosed && walled > 1 ? walled : longest);
}

/// Short rows are filled with floor, and then the whole rim becomes wall.
void addRows(const QList<QStringView>& rows, Sketch& sketch) {
    const Size size = sketch.level.terrain.size();
    QList<int> tooShort;
    QList<int> opened;
    for (int y = 0; y < size.height; ++y) {
        QStringList cells = charactersOf(rows[y].left(size.width));
        if (cells.size() < size.width) {
            tooShort.push_back(y);
        }
        cells.resize(size.width, " ");
        const QStringList written = cells;
        for (int x = 0; x < size.width; ++x) {
            cells[x] = size.hasOnEdge({x, y}) ? "#" : cells[x];
        }
        if (cells != written) {
            opened.push_back(y);
        }
        sketch.addRow(y, cells, symbolOf);
    }
    warnAbout(
        sketch.warnings, tooShort,
        phrase("Store",
               "shorter rows are filled with floor up to the rim, as in BomberClone: row %1 (rows count from 0)"));
    warnAbout(
        sketch.warnings, opened,
        phrase("Store", "the whole rim is made wall, as in BomberClone, which changes row %1 (rows count from 0)"));
}

bool isBomberCloneMap(const Source& source) {
    int rows = 0;
    bool hasSettings = false;
    bool hasComments = false;
    bool hasBoxes = false;
    bool hasOtherSymbols = false;
    bool hasOtherLines = false;
    for (const QStringView line : QStringView(source.text).tokenize(u'\n')) {
        if (line.startsWith(u'#')) {
            ++rows;
            hasBoxes |= line.contains(u'@');
            hasOtherSymbols |= !std::ranges::all_of(rowOn(line).trimmed(),
                                                    [](QChar each) { return QStringView(u"#@ ").contains(each); });
        } else {
            const QStringView rest = withoutComment(line).trimmed();
            hasSettings |= settingOn(line) != nullptr;
            hasComments |= line.startsWith(u'%');
            hasOtherLines |= !rest.isEmpty() && (!rest.front().isLetter() || !rest.contains(u'='));
        }
    }
    const bool hasEnding = source.hasEnding("map");
    if (hasOtherSymbols) {
        return rows > 1 && !hasOtherLines &&
               (hasSettings ? hasEnding || hasBoxes : hasEnding && hasBoxes && hasComments);
    }
    return rows > 1 && (hasSettings || (hasOtherLines ? hasBoxes && (hasEnding || hasComments)
                                                      : hasBoxes || hasEnding || hasComments));
}

} // namespace

Confidence BomberCloneFormat::recognise(const Source& source, const Legend& /*legend*/) const {
    return source.syntax == Source::Syntax::Text && isBomberCloneMap(source) ? Confidence::Likely : Confidence::None;
}

LevelFormat::Reading BomberCloneFormat::read(const Source& source, const Catalog& /*catalog*/,
                                             const Legend& /*legend*/) const {
    QList<QStringView> rows;
    Weights drops;
    for (const ItemSetting& setting : itemSettings) {
        drops[setting.item] = setting.usualWeight;
    }
    std::vector<Phrase> warnings;
    QStringList otherSettings;
    QList<int> skipped;
    QStringList skippedTexts;
    forEachLine(source.text, [&](QStringView line, int number) {
        if (line.startsWith(u'#')) {
            rows.push_back(rowOn(line));
            checkSize(rows.back().trimmed().size(), rows.size());
        } else if (const ItemSetting* setting = settingOn(line)) {
            drops[setting->item] = weightOn(line, number, warnings);
        } else if (line.startsWith(u"mixed") || line.startsWith(u"sp_row")) {
            otherSettings.push_back(line.left(line.indexOf(u'=')).trimmed().toString());
        } else if (const QStringView rest = withoutComment(line).trimmed(); !rest.isEmpty()) {
            skippedTexts.push_back(rest.toString());
            skipped.push_back(number);
        }
    });
    Sketch sketch(*game(), source.stem(), {widthOf(rows, warnings), static_cast<int>(rows.size())});
    sketch.warnings = std::move(warnings);
    addRows(rows, sketch);
    sketch.missingStarts = Sketch::MissingStarts::ClearBoxes;
    sketch.level.options["drops"] = drops;
    if (!source.hasEnding("map") && !source.text.contains(u'%') && !source.text.contains(u'=')) {
        sketch.warnings.push_back(
            phrase("Store", "it is taken for a BomberClone map, in which \"%1\" is a box").arg("@"));
        sketch.invitesLegend = true;
    }
    warnAbout(sketch.warnings, otherSettings,
              phrase("Store", "Gridfire has nothing for these settings, so they are left out: %1"));
    warnAbout(sketch.warnings, skippedTexts,
              phrase("Store", "these lines are skipped, as in BomberClone: %1 (%2)").arg(numberList(skipped)));
    return sketch;
}

} // namespace gridfire
