#include "gamecore/store/formats/tiled/TiledProperties.h"

#include "gamecore/store/formats/LevelParts.h"
#include "gamecore/store/formats/PropertyValues.h"

namespace gridfire {
namespace {

/// Marks a map as exported by Gridfire, and holds its level format.
constexpr const char* formatKey = "gridfire";
constexpr const char* originalsKey = "originalObjects";
constexpr const char* speciesKey = "species";
constexpr const char* proofKey = "proof";
constexpr const char* unknownKey = "unknownKeys";
constexpr const char* unknownOptionsKey = "unknownOptions";
/// After the name of a text that has to be written as JSON.
constexpr const char* jsonEnding = ".json";
/// Every object copies the properties of its tile.
constexpr int maxProperties = 256;

/// XML has no way to write most control characters, and Tiled drops a text of nothing but spaces and line ends.
TiledProperty textProperty(const QString& name, const std::string& utf8) {
    const QString text = toQString(utf8);
    const auto isAwkward = [](QChar letter) {
        return (letter < ' ' && letter != '\n') || letter.unicode() >= 0xfffe || letter == QChar::ByteOrderMark;
    };
    const bool isPlain = text.toStdString() == utf8 && std::ranges::none_of(text, isAwkward) &&
                         (text.isEmpty() || !text.trimmed().isEmpty());
    return isPlain ? TiledProperty{name, text} : TiledProperty{name + jsonEnding, xmlSafeJson(json::quoted(utf8))};
}

void addUnknown(TiledProperties& all, const char* name, const UnknownKeys& unknown) {
    if (!unknown.empty()) {
        all.push_back({name, xmlSafeJson(json::object(withUnknownKeys({}, unknown)))});
    }
}

TiledProperty valueProperty(const PropertySpec& spec, const Value& value) {
    const QString key = toQString(spec.key);
    const auto* text = std::get_if<std::string>(&value);
    if (std::holds_alternative<FlagType>(spec.type)) {
        return {key, value == Value(0) ? "false" : "true", TiledProperty::Type::Flag};
    }
    if (text != nullptr && std::holds_alternative<SeedType>(spec.type)) {
        return {key, toQString(json::quoted(*text))};
    }
    if (text != nullptr &&
        (std::holds_alternative<TextType>(spec.type) || std::holds_alternative<MonsterType>(spec.type))) {
        return textProperty(key, *text);
    }
    return {key, textOfValue(value),
            std::holds_alternative<int>(value) ? TiledProperty::Type::Number : TiledProperty::Type::Text};
}

void addValues(TiledProperties& all, const Properties& properties, const std::vector<PropertySpec>& specs) {
    for (const auto& [key, value] : properties) {
        all.push_back(valueProperty(*findSpec(specs, toQString(key)), value));
    }
}

bool sharesNumbers(const Level& level) {
    std::set<std::pair<std::string, Properties>> seen;
    return std::ranges::any_of(level.objects, [&](const LevelObject& object) {
        Properties numbers = object.properties;
        std::erase_if(numbers, [](const auto& property) { return !std::holds_alternative<int>(property.second); });
        return !numbers.empty() && !seen.emplace(object.kind, std::move(numbers)).second;
    });
}

std::optional<QString> take(PropertyTexts& properties, const QString& name) {
    const auto found = std::ranges::find_if(
        properties, [&](const auto& each) { return each.first.trimmed().compare(name, Qt::CaseInsensitive) == 0; });
    return found == properties.end() ? std::nullopt : std::optional(properties.extract(found).mapped());
}

/// What `read` makes of the JSON in a property; an empty value if there is none.
template <typename Read>
auto takeJson(PropertyTexts& properties, const QString& name, Read read) {
    const QString text = take(properties, name).value_or(QString());
    if (text.trimmed().isEmpty()) {
        return std::invoke_result_t<Read, JsonValue>();
    }
    auto value = readJson(text.toUtf8(), read);
    if (!value) {
        throw FormatError(inProperty(name, value.error()));
    }
    return std::move(*value);
}

UnknownKeys readUnknown(const JsonValue& root) {
    return unknownKeysOf(root.object());
}

std::string takeText(PropertyTexts& properties, const QString& name) {
    const std::string exact = takeJson(properties, name + jsonEnding, std::mem_fn(&JsonValue::text));
    const std::optional<QString> plain = take(properties, name);
    return plain ? plain->toStdString() : exact;
}

/// Another game's map may mean something else by the same name, so there a value that does not fit is only left out.
Properties takeOptions(PropertyTexts& properties, const Schema& schema, bool isOurs) {
    Properties options;
    std::erase_if(properties, [&](const auto& property) {
        const PropertySpec* spec = findSpec(schema.options, property.first);
        if (spec == nullptr || property.second.trimmed().isEmpty()) {
            return spec != nullptr;
        }
        const Result<Value> value = valueOfText(property.second, *spec);
        if (value) {
            options[spec->key] = *value;
        } else if (isOurs) {
            throw FormatError(value.error());
        }
        return value.has_value();
    });
    return options;
}

const Game& takeGame(PropertyTexts& properties, const Catalog& catalog) {
    const QString format = take(properties, formatKey).value_or(QString());
    if (format.toDouble() > levelFormat) {
        throw FormatError(needsNewerGridfire(format.toInt(), levelFormat));
    }
    const std::string id = foldKeyword(takeText(properties, "game"));
    const Game* game = catalog.find(id);
    if (game == nullptr) {
        const std::string games = joinNames(catalog.games(), [](const Game* each) { return each->info().id; });
        throw FormatError(inProperty("game", unknownKeyword(toQString(id), games)));
    }
    return *game;
}

} // namespace

PropertyTexts propertiesOf(const XmlElement& element) {
    PropertyTexts texts;
    if (const XmlElement* all = element.child(u"properties")) {
        if (all->children.size() > maxProperties) {
            all->fail(phrase("Store", "there are too many properties: the limit is %1").arg(maxProperties));
        }
        for (const XmlElement& property : all->children) {
            texts[property[u"name"]] = property.has(u"value") ? property[u"value"] : property.text;
        }
    }
    return texts;
}

TiledProperties propertiesOfLevel(const Level& level, const Schema& schema) {
    TiledProperties all{{formatKey, QString::number(levelFormat), TiledProperty::Type::Number},
                        textProperty("game", level.game),
                        textProperty("name", level.name),
                        textProperty("author", level.author),
                        textProperty("description", level.description),
                        textProperty("theme", level.theme)};
    if (level.symmetry) {
        all.push_back(textProperty("symmetry", std::string(nameOf(*level.symmetry))));
    }
    addValues(all, level.options, schema.options);
    all.push_back({"monsters", xmlSafeJson(json::list(monsterSetsJson(level, schema)))});
    if (!level.species.empty()) {
        all.push_back({speciesKey, xmlSafeJson(json::list(speciesJson(level, schema)))});
    }
    if (level.proof) {
        all.push_back({proofKey, xmlSafeJson(proofJson(*level.proof))});
    }
    addUnknown(all, unknownOptionsKey, level.unknownOptions);
    addUnknown(all, unknownKey, level.unknown);
    if (sharesNumbers(level)) {
        all.push_back({originalsKey, QString::number(level.objects.size()), TiledProperty::Type::Number});
    }
    return all;
}

TiledProperties propertiesOfObject(const LevelObject& object, const Schema& schema) {
    TiledProperties all;
    addValues(all, object.properties, schema.kindOf(object).properties);
    addUnknown(all, unknownKey, object.unknown);
    return all;
}

MapHead readMapProperties(PropertyTexts properties, const std::string& name, const Game& game, const Catalog& catalog) {
    const bool isOurs = properties.contains(formatKey);
    MapHead head{.isOurs = isOurs};
    Level& level = head.loaded.level;
    const Game& chosen = isOurs ? takeGame(properties, catalog) : game;
    const Schema& schema = chosen.info().schema;
    level = {.game = chosen.info().id,
             .name = takeText(properties, "name"),
             .author = takeText(properties, "author"),
             .description = takeText(properties, "description"),
             .theme = schema.themes.front().id,
             .options = takeOptions(properties, schema, isOurs)};
    level.name = foldKeyword(level.name).empty() ? takeText(properties, "title") : level.name;
    level.name = foldKeyword(level.name).empty() ? name : level.name;
    PropertyTexts withoutTheme = properties;
    const std::string theme = takeText(withoutTheme, "theme");
    const bool isKnown = std::ranges::count(schema.themes, foldKeyword(theme), &Keyword::id) > 0;
    if (isKnown || isOurs) {
        level.theme = isKnown ? foldKeyword(theme) : (foldKeyword(theme).empty() ? level.theme : theme);
        properties = std::move(withoutTheme);
    }
    PropertyTexts withoutSymmetry = properties;
    level.symmetry = symmetryNamed(takeText(withoutSymmetry, "symmetry"));
    if (level.symmetry) {
        properties = std::move(withoutSymmetry);
    }
    if (isOurs && !schema.speciesProperties.empty()) {
        level.species =
            takeJson(properties, speciesKey, [&](const JsonValue& list) { return readSpecies(list, schema); });
    }
    if (isOurs && chosen.missions() != nullptr) {
        level.proof =
            takeJson(properties, proofKey, [](const JsonValue& proof) { return std::optional(readProof(proof)); });
    }
    if (isOurs) {
        Misfits misfits;
        level.monsters = takeJson(properties, "monsters", [&](const JsonValue& sets) {
            return readMonsterSets(sets, schema, level.species, misfits);
        });
        misfits.report(chosen, head.loaded);
        level.unknownOptions = takeJson(properties, unknownOptionsKey, readUnknown);
        level.unknown = takeJson(properties, unknownKey, readUnknown);
        head.lastOriginal = take(properties, originalsKey).value_or(QString()).toInt();
    }
    const auto leftOut = std::views::keys(properties);
    warnAbout(head.loaded.warnings, QStringList(leftOut.begin(), leftOut.end()),
              phrase("Store", "these properties of the map are left out: %1"));
    return head;
}

Details detailsOf(PropertyTexts properties) {
    UnknownKeys unknown = takeJson(properties, unknownKey, readUnknown);
    QStringList exactNames;
    for (const QString& name : std::views::keys(properties)) {
        if (name.endsWith(jsonEnding) && properties[name].startsWith('"')) {
            exactNames.push_back(name.chopped(QLatin1StringView(jsonEnding).size()));
        }
    }
    for (const QString& name : exactNames) {
        const QString text = toQString(takeText(properties, name));
        properties[name] = text;
    }
    return {.properties = std::move(properties), .unknown = std::move(unknown)};
}

} // namespace gridfire
