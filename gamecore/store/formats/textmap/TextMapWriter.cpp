#include "gamecore/store/formats/textmap/TextMapFormat.h"

namespace gridfire {
namespace {

class TextMapWriter {
public:
    TextMapWriter(const Level& level, const Schema& schema)
        : m_level(level), m_schema(schema), m_cells(level.terrain.size()) {}

    std::string write() && {
        for (const Cell cell : m_cells.cells()) {
            m_cells[cell] = m_level.terrain[cell] == m_schema.floor ? textmap::floor : textmap::wall;
        }
        // Spawns that have a symbol claim it before the others are given one.
        for (const LevelObject& object : m_level.objects) {
            claimSymbol(object);
        }
        for (const LevelObject& object : m_level.objects) {
            place(object);
        }
        std::string text;
        for (int y = 0; y < m_cells.height(); ++y) {
            text.append(m_cells.row(y).begin(), m_cells.row(y).end()) += '\n';
        }
        for (const auto& [symbol, table] : m_tables) {
            text += std::string{symbol, '='} + table.text + '\n';
        }
        return text;
    }

private:
    struct Table {
        std::string text;
        Cell firstAt;
    };

    std::string tableOf(const LevelObject& spawn) const {
        Weights weights = propertyOr(spawn.properties, "items", Weights());
        std::string text;
        for (const Keyword& item : textmap::spawnProperty<WeightsType>(m_schema, "items").keywords) {
            if (const auto weight = weights.extract(item.id)) {
                text += item.id + std::to_string(weight.mapped());
            }
        }
        if (!weights.empty()) {
            throw FormatError(phrase("Store", "the spawn at %1 has the unknown item \"%2\"")
                                  .arg(spawn.at)
                                  .arg(excerptOf(weights.begin()->first)));
        }
        const Interval delay = propertyOr(spawn.properties, "delay", Interval());
        return text + ',' + std::to_string(delay.min) + ',' + std::to_string(delay.max);
    }

    void claimSymbol(const LevelObject& object) {
        const auto* symbol = findProperty<std::string>(object.properties, "symbol");
        if (symbol == nullptr) {
            return;
        }
        const std::string text = tableOf(object);
        if (const Table& claimed = m_tables.try_emplace(symbol->front(), text, object.at).first->second;
            claimed.text != text) {
            throw FormatError(phrase("Store", "the spawns at %1 and %2 share the symbol \"%3\" but not their table")
                                  .arg(claimed.firstAt)
                                  .arg(object.at)
                                  .arg(*symbol));
        }
    }

    char symbolOf(const LevelObject& object) {
        if (object.kind == "start") {
            const int team = propertyOr(object.properties, "team", 1);
            const int slot = propertyOr(object.properties, "slot", 1);
            return static_cast<char>(textmap::firstStart + ((team - 1) * textmap::slotsPerTeam) + slot - 1);
        }
        if (const auto* symbol = findProperty<std::string>(object.properties, "symbol")) {
            return symbol->front();
        }
        const std::string text = tableOf(object);
        if (const auto same =
                std::ranges::find_if(m_tables, [&](const auto& each) { return each.second.text == text; });
            same != m_tables.end()) {
            return same->first;
        }
        const std::string& symbols = textmap::spawnProperty<CharacterType>(m_schema, "symbol").characters;
        for (const char symbol : symbols) {
            if (m_tables.try_emplace(symbol, text, object.at).second) {
                return symbol;
            }
        }
        throw FormatError(
            phrase("Store", "its spawns need more than the %1 characters that there are").arg(std::ssize(symbols)));
    }

    void place(const LevelObject& object) {
        const char before = m_cells.valueOr(object.at, textmap::wall);
        if (before != textmap::floor) {
            throw FormatError((before == textmap::wall ? phrase("Store", "the %1 at %2 is not on the floor")
                                                       : phrase("Store", "the %1 at %2 is on another object"))
                                  .arg(object.kind)
                                  .arg(object.at));
        }
        m_cells[object.at] = symbolOf(object);
    }

    const Level& m_level;
    const Schema& m_schema;
    Grid<char> m_cells;
    std::map<char, Table> m_tables;
};

} // namespace

QByteArray textmap::write(const Level& level, const Schema& schema) {
    if (const Size size = level.terrain.size(); size != Size{side, side}) {
        throw FormatError(phrase("Store", "it has %1×%2 cells, not %3×%3").arg(size.width).arg(size.height).arg(side));
    }
    return QByteArray::fromStdString(TextMapWriter(level, schema).write());
}

} // namespace gridfire
