#include "gamecore/store/formats/LevelParts.h"
#include "gamecore/store/formats/Messages.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

#include <QList>

namespace gridfire {
namespace {

/// A file with more unknown keys than this gets one warning for the rest.
constexpr int maxKeyWarnings = 20;
/// Far enough that an object off the grid is left for the game's check to explain.
constexpr int farthestCoordinate = 1'000'000;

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

Grid<char> readTerrain(const JsonValue& value, const Schema& schema) {
    const std::vector<JsonValue> elements = value.elements();
    if (elements.empty()) {
        value.fail(phrase("Store", "there are no rows"));
    }
    const auto checkLimit = [&](long long columns, long long rows) {
        if (const std::optional<Phrase> error = sizeError(columns, rows)) {
            value.fail(*error);
        }
    };
    checkLimit(0, std::ssize(elements));
    std::string symbols;
    std::vector<int> lengths;
    for (const JsonValue& element : elements) {
        const std::string row = element.text();
        checkSymbols(element, row, static_cast<int>(lengths.size()), schema);
        checkLimit(std::ssize(row), 0);
        lengths.push_back(static_cast<int>(row.size()));
        symbols += row;
    }
    Grid<char> terrain({commonWidth(lengths), static_cast<int>(lengths.size())});
    if (terrain.width() == 0) {
        value.fail(phrase("Store", "the rows have no cells"));
    }
    checkRowLengths(lengths, terrain.width(), [&](int y) { return elements[y].place(); });
    std::ranges::copy(symbols, terrain.values().begin());
    return terrain;
}

class LevelReader {
public:
    LoadedLevel read(const JsonValue& root, const Catalog& catalog) && {
        JsonObject file = root.object();
        checkFormat(file, levelFormat);
        const Game& chosen =
            *file.require("game").keyword(catalog.games(), [](const Game* each) { return each->info().id; });
        const GameInfo& game = chosen.info();
        Level level{.game = game.id,
                    .name = readName(file.require("name")),
                    .author = file.takeText("author"),
                    .description = file.takeText("description"),
                    .theme = readTheme(file.takeText("theme"), game.schema),
                    .terrain = readTerrain(file.require("rows"), game.schema)};
        if (!game.schema.speciesProperties.empty()) {
            takeSpecies(file, game.schema, level);
        }
        if (const auto objects = file.take("objects")) {
            const std::vector<std::string> kinds = kindIdsOf(game.schema, level.species);
            for (const JsonValue& object : objects->elements()) {
                level.objects.push_back(readObject(object.object(), kinds, game.schema));
            }
        }
        if (const auto sets = file.take("monsters")) {
            level.monsters = readMonsterSets(*sets, game.schema, level.species, m_misfits, m_onUnknown);
        }
        spellMonsters(level, game.schema);
        if (chosen.missions() != nullptr) {
            m_misfits.take(file, "proof", level.unknown,
                           [&](const JsonValue& proof) { level.proof = readProof(proof, m_onUnknown); });
        }
        if (const auto options = file.take("options")) {
            readOptions(options->object(), game.schema, level);
        }
        const std::optional<JsonValue> symmetry = file.take("symmetry");
        level.unknown.merge(unknownKeysOf(file, m_onUnknown));
        if (symmetry) {
            readSymmetry(*symmetry, level);
        }
        if (m_unknownKeys > maxKeyWarnings) {
            m_warnings.push_back(
                phrase("Store", "more unknown keys are kept as they are: %1").arg(m_unknownKeys - maxKeyWarnings));
        }
        LoadedLevel loaded{std::move(level), std::move(m_warnings)};
        m_misfits.report(chosen, loaded);
        return loaded;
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
            m_warnings.push_back(unknownTheme(written, schema));
            return written;
        }
        return id;
    }

    /// A symmetry changes nothing in play either, so one that is unknown is kept like an unknown key.
    void readSymmetry(const JsonValue& value, Level& level) {
        level.symmetry = symmetryNamed(value.scalar());
        if (!level.symmetry) {
            level.unknown["symmetry"] = value.compact();
            m_warnings.push_back(
                phrase("Store", "the symmetry \"%1\" is unknown, and is not used; it can be: %2")
                    .arg(excerptOf(value.scalar()))
                    .arg(joinNames(allSymmetries, [](Symmetry each) { return std::string(nameOf(each)); })));
        }
    }

    /// What looks like a list of species must be right, or the objects of those species would hide the cause.
    void takeSpecies(JsonObject& file, const Schema& schema, Level& level) {
        const auto read = [&](const JsonValue& list) { level.species = readSpecies(list, schema, m_onUnknown); };
        const std::optional<JsonValue> list = JsonObject(file).take("species");
        const auto isSpecies = [](const JsonValue& element) { return element.has("id") || element.has("base"); };
        if (list && list->type() == JsonTape::Type::Array && std::ranges::any_of(list->elements(), isSpecies)) {
            read(file.require("species"));
        } else {
            m_misfits.take(file, "species", level.unknown, read);
        }
    }

    /// The options under a heading are those of missions and the kit.
    void readOptions(JsonObject options, const Schema& schema, Level& level) {
        for (const PropertySpec& spec : schema.options) {
            if (spec.heading != Phrase()) {
                m_misfits.take(options, spec, level.options, level.unknownOptions, m_onUnknown);
            } else if (const auto value = spec.required ? options.require(spec.key) : options.take(spec.key)) {
                level.options[spec.key] = readValue(*value, spec, m_onUnknown);
            }
        }
        level.unknownOptions.merge(unknownKeysOf(options, m_onUnknown));
    }

    LevelObject readObject(JsonObject members, const std::vector<std::string>& kinds, const Schema& schema) {
        LevelObject object{members.require("kind").keyword(kinds, std::identity()), readCell(members.require("at"))};
        object.properties = takeProperties(members, schema.kindOf(object).properties, m_onUnknown);
        object.unknown = unknownKeysOf(members, m_onUnknown);
        return object;
    }

    std::vector<Phrase> m_warnings;
    Misfits m_misfits;
    int m_unknownKeys = 0;
    UnknownKeyHandler m_onUnknown = [this](const JsonValue& value) {
        if (++m_unknownKeys <= maxKeyWarnings) {
            m_warnings.push_back(phrase("Store", "the key \"%1\" is unknown; it is kept as it is").arg(value.path()));
        }
    };
};

} // namespace

Phrase unknownTheme(const std::string& written, const Schema& schema) {
    return phrase("Store", "the theme \"%1\" is unknown, so the first of these is shown: %2")
        .arg(excerptOf(written))
        .arg(joinNames(schema.themes, &Keyword::id));
}

Result<LoadedLevel> readLevelJson(const QByteArray& bytes, const Catalog& catalog) {
    return readJson(bytes, [&](const JsonValue& root) { return readLevelValue(root, catalog); });
}

LoadedLevel readLevelValue(const JsonValue& root, const Catalog& catalog) {
    return LevelReader().read(root, catalog);
}

} // namespace gridfire
