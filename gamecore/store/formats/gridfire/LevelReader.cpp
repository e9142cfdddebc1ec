#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

#include <QList>

namespace gridfire {
namespace {

/// A file with more unknown keys than this gets one warning for the rest.
constexpr int maxKeyWarnings = 20;
/// Far enough that an object off the grid is left for the game's check to explain.
constexpr int farthestCoordinate = 1'000'000;

class UnknownKeyLog {
public:
    void note(const JsonValue& value) {
        if (++m_count <= maxKeyWarnings) {
            m_warnings.push_back(phrase("Store", "the key \"%1\" is unknown; it is kept as it is").arg(value.path()));
        }
    }

    UnknownKeys keep(const JsonObject& object) {
        UnknownKeys unknown;
        for (const auto& [key, value] : object.leftOver()) {
            unknown.emplace(key, value.compact());
            note(value);
        }
        return unknown;
    }

    void addWarningsTo(std::vector<Phrase>& warnings) const {
        warnings.insert(warnings.end(), m_warnings.begin(), m_warnings.end());
        if (m_count > maxKeyWarnings) {
            warnings.push_back(
                phrase("Store", "more unknown keys are kept as they are: %1").arg(m_count - maxKeyWarnings));
        }
    }

private:
    std::vector<Phrase> m_warnings;
    int m_count = 0;
};

Value readValue(const JsonValue& value, const PropertySpec& spec, UnknownKeyLog& unknown) {
    if (const auto* number = std::get_if<NumberType>(&spec.type)) {
        return value.integer(number->min, number->max);
    }
    if (const auto* keyword = std::get_if<KeywordType>(&spec.type)) {
        return value.keyword(keyword->keywords, &Keyword::id).id;
    }
    if (const auto* interval = std::get_if<IntervalType>(&spec.type)) {
        return readInterval(value, *interval);
    }
    if (const auto* character = std::get_if<CharacterType>(&spec.type)) {
        // A digit may have lost its quotes.
        const Result<std::string> read = readCharacter(value.scalar(), *character);
        if (!read) {
            value.fail(read.error());
        }
        return *read;
    }
    return readWeights(value, std::get<WeightsType>(spec.type), [&](const JsonValue& weight) { unknown.note(weight); });
}

Properties takeProperties(JsonObject& object, const std::vector<PropertySpec>& specs, UnknownKeyLog& unknown) {
    Properties properties;
    for (const PropertySpec& spec : specs) {
        if (const auto value = spec.required ? object.require(spec.key) : object.take(spec.key)) {
            properties[spec.key] = readValue(*value, spec, unknown);
        }
    }
    return properties;
}

Cell readCell(const JsonValue& value) {
    const std::vector<JsonValue> parts = value.elements();
    if (parts.size() != 2) {
        value.fail(phrase("Store", "a cell is two numbers: [column, row]"));
    }
    return {parts[0].integer(-farthestCoordinate, farthestCoordinate),
            parts[1].integer(-farthestCoordinate, farthestCoordinate)};
}

void checkSymbols(const JsonValue& row, std::string_view text, int y, const Schema& schema) {
    const auto* unknown = std::ranges::find(text, nullptr, [&](char symbol) { return schema.findTerrain(symbol); });
    if (unknown == text.end()) {
        return;
    }
    const auto x = static_cast<int>(unknown - text.begin());
    const char32_t character = toQString(text.substr(x, 4)).toUcs4().value(0);
    row.fail(phrase("Store", "cell %1 is \"%2\", which is no terrain; it can be: %3")
                 .arg(Cell{x, y})
                 .arg(QString::fromUcs4(&character, 1))
                 .arg(joinNames(schema.terrain, [](const TerrainKind& kind) {
                     return std::string{'"', kind.symbol, '"', ' '} + kind.id;
                 })));
}

/// The length that most rows have; of equally common ones, the first to get there.
int commonWidth(const std::vector<std::string>& rows) {
    std::map<std::size_t, int> counts;
    std::size_t width = rows.front().size();
    for (const std::string& row : rows) {
        if (const int count = ++counts[row.size()]; count > counts[width]) {
            width = row.size();
        }
    }
    return static_cast<int>(width);
}

Grid<char> readTerrain(const JsonValue& value, const Schema& schema) {
    const std::vector<JsonValue> elements = value.elements();
    if (elements.empty()) {
        value.fail(phrase("Store", "there are no rows"));
    }
    const auto checkLimit = [&](std::size_t count, const Phrase& what) {
        if (count > maxLevelSide) {
            value.fail(phrase("Store", "the level is too large: it has %1, and the limit is %2×%2 cells")
                           .arg(what.arg(static_cast<int>(count)))
                           .arg(maxLevelSide));
        }
    };
    checkLimit(elements.size(), phrase("Store", "%1 rows"));
    std::vector<std::string> rows;
    for (const JsonValue& element : elements) {
        rows.push_back(element.text());
        checkSymbols(element, rows.back(), static_cast<int>(rows.size()) - 1, schema);
        checkLimit(rows.back().size(), phrase("Store", "%1 columns"));
    }
    Grid<char> terrain({commonWidth(rows), static_cast<int>(rows.size())});
    if (terrain.width() == 0) {
        value.fail(phrase("Store", "the rows have no cells"));
    }
    for (int y = 0; y < terrain.height(); ++y) {
        if (std::ssize(rows[y]) != terrain.width()) {
            throw JsonError(phrase("Store", "row %1 has %2 cells, the others have %3 (%4; rows count from 0)")
                                .arg(y)
                                .arg(std::ssize(rows[y]))
                                .arg(terrain.width())
                                .arg(elements[y].place()));
        }
        std::ranges::copy(rows[y], &terrain[{0, y}]);
    }
    return terrain;
}

class LevelReader {
public:
    LoadedLevel read(const JsonValue& root, const Catalog& catalog) && {
        JsonObject file = root.object();
        checkFormat(file, levelFormat);
        const GameInfo& game =
            file.require("game").keyword(catalog.games(), [](const Game* each) { return each->info().id; })->info();
        Level level{.game = game.id,
                    .name = readName(file.require("name")),
                    .author = file.takeText("author"),
                    .description = file.takeText("description"),
                    .theme = readTheme(file.takeText("theme"), game.schema),
                    .terrain = readTerrain(file.require("rows"), game.schema)};
        if (const auto objects = file.take("objects")) {
            for (const JsonValue& object : objects->elements()) {
                level.objects.push_back(readObject(object.object(), game.schema));
            }
        }
        if (const auto sets = file.take("monsters")) {
            for (const JsonValue& set : sets->elements()) {
                level.monsters.push_back(readMonsterSet(set.object(), game.schema));
            }
        }
        if (const auto value = file.take("options")) {
            JsonObject options = value->object();
            level.options = takeProperties(options, game.schema.options, m_unknown);
            level.unknownOptions = m_unknown.keep(options);
        }
        level.unknown = m_unknown.keep(file);
        m_unknown.addWarningsTo(m_warnings);
        return {std::move(level), std::move(m_warnings)};
    }

private:
    static std::string readName(const JsonValue& value) {
        if (foldKeyword(value.text()).empty()) {
            value.fail(phrase("Store", "a level needs a name"));
        }
        return value.text();
    }

    /// A theme changes nothing in play, so one from a later version is no reason to refuse a level.
    std::string readTheme(const std::string& written, const Schema& schema) {
        std::string id = foldKeyword(written);
        if (id.empty()) {
            return schema.themes.front().id;
        }
        if (std::ranges::find(schema.themes, id, &Keyword::id) == schema.themes.end()) {
            m_warnings.push_back(phrase("Store", "the theme \"%1\" is unknown, so the first of these is shown: %2")
                                     .arg(excerptOf(written))
                                     .arg(joinNames(schema.themes, &Keyword::id)));
            return written;
        }
        return id;
    }

    LevelObject readObject(JsonObject object, const Schema& schema) {
        const ObjectKind& kind = object.require("kind").keyword(schema.objects, &ObjectKind::id);
        return {kind.id, readCell(object.require("at")), takeProperties(object, kind.properties, m_unknown),
                m_unknown.keep(object)};
    }

    MonsterSet readMonsterSet(JsonObject object, const Schema& schema) {
        const std::vector<const ObjectKind*> kinds = schema.setKinds();
        return {object.require("kind").keyword(kinds, &ObjectKind::id)->id,
                object.require("count").integer(0, MonsterSet::maxCount), m_unknown.keep(object)};
    }

    std::vector<Phrase> m_warnings;
    UnknownKeyLog m_unknown;
};

} // namespace

Result<LoadedLevel> readLevelJson(const QByteArray& bytes, const Catalog& catalog) {
    return readJson(bytes, [&](const JsonValue& root) { return readLevelValue(root, catalog); });
}

LoadedLevel readLevelValue(const JsonValue& root, const Catalog& catalog) {
    return LevelReader().read(root, catalog);
}

} // namespace gridfire
