#include "gamecore/store/formats/bombermaaan/BombermaaanFormat.h"

#include "gamecore/store/formats/battle/BattleDraft.h"
#include "gamecore/store/formats/ini/IniFile.h"
#include "gamecore/store/io/TextDecoding.h"

#include <QRegularExpression>

namespace gridfire {
namespace bombermaaan {
namespace {

constexpr Size usualSize{15, 13};
constexpr QStringView header = u"; Bombermaaan level file version=";
constexpr int fuseTicks = 120;
constexpr int maybePercent = 50;

struct ItemRow {
    char letter;
    /// Its keys after "ItemsInWalls." and after "BomberSkillsAtStart.".
    const char* wallKey;
    const char* kitKey;
    /// It is null if Arena has no such item.
    const char* item;
    int countInVersion1;
};

// The kit's BombItems and FlameItems are not here: they give a player nothing, and are only dropped at death.
constexpr auto itemRows = std::to_array<ItemRow>({{'B', "Bombs", nullptr, "bomb", 11},
                                                  {'F', "Flames", nullptr, "range", 8},
                                                  {'S', "Rollers", "RollerItems", "skates", 7},
                                                  {'K', "Kicks", "KickItems", "kick", 2},
                                                  {'C', "Skulls", nullptr, "curse", 1},
                                                  {'T', "Throws", "ThrowItems", "throw", 2},
                                                  {'P', "Punches", "PunchItems", "punch", 2},
                                                  {'Z', "Remotes", "RemoteItems", "detonator", 2},
                                                  {'V', "Shields", "ShieldItems", "invincible", 1},
                                                  {'I', "StrongWeak", nullptr, nullptr, 1}});

/// Returns the rows of a file of version 1, or none. It has no mark, so it must be exactly what Bombermaaan writes.
std::vector<IniEntry> bareRowsOf(const QString& text) {
    static const QRegularExpression rows(R"(\A\*{15} *\n(\*[-*? 1-5RDLUBFSKCTPZVI]{13}\* *\n){11}\*{15}\s*\z)");
    std::vector<IniEntry> entries;
    if (text.contains(u'1') && text.contains(u'2') && text.contains(rows)) {
        forEachLine(text.trimmed(),
                    [&](QStringView line, int number) { entries.push_back({{}, line.trimmed().toString(), number}); });
    }
    return entries;
}

Phrase lostStrongWeak() {
    return phrase("Store", "Gridfire has nothing that plays like Bombermaaan's item \"StrongWeak\"");
}

void addCell(BattleDraft& draft, Cell cell, QChar symbol, const IniEntry& row) {
    constexpr QStringView theirs = u"*-? URDL";
    constexpr std::string_view ours = "#+?.^>v<";
    const qsizetype terrain = theirs.indexOf(symbol);
    draft.level.terrain[cell] = terrain < 0 ? BattleDraft::floor : ours[terrain];
    if (const auto* item = std::ranges::find(itemRows, symbol.toLatin1(), &ItemRow::letter); item != itemRows.end()) {
        item->item != nullptr ? draft.addPickup(cell, item->item) : draft.warn(lostStrongWeak());
    } else if (symbol >= u'1' && symbol <= u'5') {
        const auto hasSeat = [&](const LevelObject& object) {
            return propertyOr(object.properties, "seat", 0) == symbol.digitValue();
        };
        if (std::ranges::any_of(draft.level.objects, hasSeat)) {
            draft.warn(phrase("Store", "start %1 is there more than once, and only the first is kept")
                           .arg(symbol.digitValue()));
        } else {
            draft.addStart(cell, symbol.digitValue());
        }
    } else if (terrain < 0) {
        throw FormatError(row.at(phrase("Store", "%1 has no cell \"%2\"").arg("Bombermaaan").arg(QString(symbol))));
    }
}

void addRows(BattleDraft& draft, const std::vector<IniEntry>& rows) {
    const int width = draft.level.terrain.size().width;
    for (int y = 0; const IniEntry& row : rows) {
        if (row.value.size() != width) {
            throw FormatError(
                row.at(phrase("Store", "the row has %1 cells, and must have %2").arg(row.value.size()).arg(width)));
        }
        for (int x = 0; x < width; ++x) {
            addCell(draft, {x, y}, row.value[x], row);
        }
        ++y;
    }
    if (std::ranges::count(draft.level.terrain.values(), BattleDraft::maybeBox) > 0) {
        draft.setNumber("maybeChance", maybePercent);
    }
}

void hideItems(BattleDraft& draft, const std::function<int(const ItemRow&)>& countOf) {
    const bool hasBoxes = std::ranges::any_of(draft.level.terrain.values(), [](char terrain) {
        return terrain == BattleDraft::box || terrain == BattleDraft::maybeBox;
    });
    Weights tenths;
    for (const ItemRow& row : itemRows) {
        if (row.item != nullptr) {
            tenths[row.item] = 10 * countOf(row);
        } else if (countOf(row) > 0 && hasBoxes) {
            draft.warn(lostStrongWeak());
        }
    }
    draft.hideItemsByCount(tenths);
}

/// These hold in every level of Bombermaaan.
LoadedLevel withGamesRules(BattleDraft draft) {
    draft.setNumber("fuseTicks", fuseTicks);
    draft.setKeyword("ringShape", "spiral");
    for (const char* flag : {"scatter", "contagious", "moreCurses", "throwStuns", "secondKeyDetonates"}) {
        draft.setNumber(flag, 1);
    }
    return std::move(draft).finish();
}

LoadedLevel readVersion1(const Source& source, const Game& game, const std::vector<IniEntry>& rows) {
    BattleDraft draft(game, source.stem(), usualSize);
    addRows(draft, rows);
    hideItems(draft, [](const ItemRow& row) { return row.countInVersion1; });
    return withGamesRules(std::move(draft));
}

LoadedLevel readVersion2(const Source& source, const Game& game) {
    const IniFile file(source.text);
    std::vector<Phrase> warnings;
    const Size size{file.integer("General", "Width", warnings).value_or(usualSize.width),
                    file.integer("General", "Height", warnings).value_or(usualSize.height)};
    checkSize(size.width, size.height);
    if (size.width < 1 || size.height < 1) {
        throw FormatError(file.require("General", size.width < 1 ? "Width" : "Height")
                              .at(phrase("Store", "the size must be at least 1")));
    }
    BattleDraft draft(game, source.stem(), size);
    const QString description = file.text("General", "Description");
    draft.setTexts({}, file.text("General", "Creator"),
                   description.isEmpty() ? file.text("General", "Comment") : description);
    std::vector<IniEntry> rows;
    rows.reserve(size.height);
    for (int y = 0; y < size.height; ++y) {
        rows.push_back(file.require("Map", "Line." + QString::number(y).rightJustified(2, u'0')));
    }
    addRows(draft, rows);

    // As in Bombermaaan, a setting that is missing is 0.
    const auto setting = [&](const QString& key) { return file.integer("Settings", key, warnings).value_or(0); };
    const QString skills = "BomberSkillsAtStart.";
    hideItems(draft, [&](const ItemRow& row) { return setting(QString("ItemsInWalls.") + row.wallKey); });
    draft.setNumber("startBombs", setting(skills + "MaxBombs"));
    draft.setNumber("startRange", setting(skills + "FlameSize"));
    for (const ItemRow& row : itemRows) {
        if (row.kitKey != nullptr && setting(skills + row.kitKey) > 0) {
            draft.addToKit(row.item);
        }
    }
    for (const Phrase& warning : warnings) {
        draft.warn(warning);
    }
    return withGamesRules(std::move(draft));
}

} // namespace
} // namespace bombermaaan

Confidence BombermaaanFormat::recognise(const Source& source, const Legend& legend) const {
    // Its rows could be a plain grid as well, and a legend for its walls says that they are one.
    if (source.syntax != Source::Syntax::Text || legend.gridLines || legend.contains("*") || legend.contains("-")) {
        return Confidence::None;
    }
    if (source.head().contains(bombermaaan::header) ||
        (source.text.contains(u'[') && IniFile::hasSection(source.text, "Settings") &&
         IniFile::hasSection(source.text, "Map") && IniFile::hasKey(source.text, "Line.00"))) {
        return Confidence::Certain;
    }
    return legend.meanings.empty() && !bombermaaan::bareRowsOf(source.text).empty() ? Confidence::Likely
                                                                                    : Confidence::None;
}

LevelFormat::Reading BombermaaanFormat::read(const Source& source, const Catalog& /*catalog*/,
                                             const Legend& /*legend*/) const {
    if (const std::vector<IniEntry> rows = bombermaaan::bareRowsOf(source.text); !rows.empty()) {
        return bombermaaan::readVersion1(source, *game(), rows);
    }
    if (const QString head = source.head().section(u'\n', 0, 0); head.startsWith(bombermaaan::header)) {
        const QString version = head.mid(bombermaaan::header.size()).trimmed();
        if (version.toDouble() > 2) {
            throw FormatError(
                phrase("Store", "line 1: it has version %1 of Bombermaaan's format, and Gridfire reads 1 and 2")
                    .arg(excerptOf(version)));
        }
    }
    return bombermaaan::readVersion2(source, *game());
}

} // namespace gridfire
