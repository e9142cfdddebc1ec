#include "gamecore/store/foreign/BomberClone.h"

#include "gamecore/store/TextDecoding.h"
#include "gamecore/store/foreign/GridFinder.h"

#include <QHash>

#include <cmath>

namespace gridfire {
namespace {

QStringView withoutComment(QStringView line) {
    return line.left(line.indexOf(u'%')).trimmed();
}

bool isSetting(QStringView line) {
    return !line.isEmpty() && line.front().isLetter() && line.contains(u'=');
}

Guess meaningOf(const QString& symbol) {
    static const QHash<QString, QString> meanings{{"#", "wall"}, {"@", "box"}, {" ", "floor"}};
    return {meanings.value(symbol), meanings.contains(symbol)};
}

QString keyOf(QStringView setting) {
    return setting.left(setting.indexOf(u'=')).trimmed().toString().toLower();
}

/// Empty for a setting that we have nothing for.
std::string itemOf(const QString& key) {
    static const QHash<QString, std::string> items{{"bombs", "bomb"},           {"fire", "range"},
                                                   {"shoes", "skates"},         {"death", "curse"},
                                                   {"sp_trigger", "detonator"}, {"sp_push", "kick"}};
    return items.value(key);
}

int weightOf(QStringView setting, int number) {
    const QStringView value = setting.mid(setting.indexOf(u'=') + 1).trimmed();
    bool isNumber = false;
    const double weight = value.toDouble(&isNumber);
    if (!isNumber || weight != std::trunc(weight) || weight < 0 || weight > WeightsType::mostWeight) {
        throw ForeignError(phrase("Store", "line %1, \"%2\": expected a whole number from 0 to %3, found \"%4\"")
                               .arg(number)
                               .arg(keyOf(setting))
                               .arg(WeightsType::mostWeight)
                               .arg(excerptOf(value.toString().toStdString())));
    }
    return static_cast<int>(weight);
}

} // namespace

bool isBomberCloneMap(const QString& text) {
    int rows = 0;
    bool hasOwnLines = false;
    bool hasOtherSymbols = false;
    for (const QStringView whole : QStringView(text).tokenize(u'\n')) {
        const QStringView line = withoutComment(whole);
        if (whole.startsWith(u'#')) {
            ++rows;
            // Another game's grid may have "%" for a symbol, inside its closing wall.
            const QStringView row = whole.trimmed().endsWith(u'#') ? whole.trimmed() : line;
            hasOtherSymbols |= !std::ranges::all_of(row, [](QChar each) { return QStringView(u"#@ ").contains(each); });
        } else if (isSetting(line)) {
            hasOwnLines |= !itemOf(keyOf(line)).empty();
        } else if (!line.isEmpty()) {
            return false;
        }
    }
    return rows > 1 && (hasOwnLines || !hasOtherSymbols);
}

Sketch readBomberCloneMap(const Source& source, const QString& text, const Game& game) {
    std::vector<GridRow> rows;
    Weights drops;
    QStringList leftOut;
    forEachLine(text, [&](QStringView whole, int number) {
        const QStringView line = withoutComment(whole);
        if (line.startsWith(u'#')) {
            checkSize(line.size(), std::ssize(rows) + 1);
            rows.push_back({charactersOf(line), number});
        } else if (const std::string item = isSetting(line) ? itemOf(keyOf(line)) : ""; !item.empty()) {
            drops[item] = weightOf(line, number);
        } else if (isSetting(line)) {
            leftOut.push_back(keyOf(line));
        }
    });
    Sketch sketch(game, source.stem(), sizeOfRows(rows));
    for (int y = 0; y < std::ssize(rows); ++y) {
        sketch.addRow(y, rows[y].cells, meaningOf);
    }
    sketch.missingStarts = Sketch::MissingStarts::ClearBoxes;
    if (!drops.empty()) {
        sketch.level.options["drops"] = drops;
    }
    if (!leftOut.isEmpty()) {
        sketch.warnings.push_back(phrase("Store", "Gridfire has nothing for these settings, so they are left out: %1")
                                      .arg(quotedList(leftOut)));
    }
    return sketch;
}

} // namespace gridfire
