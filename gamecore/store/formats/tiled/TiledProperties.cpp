#include "gamecore/store/formats/tiled/TiledProperties.h"

#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/json/JsonText.h"

#include <cmath>

namespace gridfire {
namespace {

/// Marks a map as exported by Gridfire, and holds its level format.
constexpr const char* formatKey = "gridfire";
constexpr const char* originalsKey = "originalObjects";
constexpr const char* unknownKey = "unknownKeys";
constexpr const char* unknownOptionsKey = "unknownOptions";
/// After the name of a text that has to be written as JSON.
constexpr const char* jsonEnding = ".json";
/// Every object copies the properties of its tile.
constexpr int maxProperties = 256;

/// JSON may hold two characters that XML may not.
QString safeJson(const std::string& text) {
    return toQString(text).replace(QChar(0xfffe), "\\ufffe").replace(QChar(0xffff), "\\uffff");
}

/// XML has no way to write most control characters, and Tiled drops a text of nothing but spaces and line ends.
TiledProperty textProperty(const QString& name, const std::string& utf8) {
    const QString text = toQString(utf8);
    const auto isAwkward = [](QChar letter) {
        return (letter < ' ' && letter != '\n') || letter.unicode() >= 0xfffe || letter == QChar::ByteOrderMark;
    };
    const bool isPlain = text.toStdString() == utf8 && std::ranges::none_of(text, isAwkward) &&
                         (text.isEmpty() || !text.trimmed().isEmpty());
    return isPlain ? TiledProperty{name, text} : TiledProperty{name + jsonEnding, safeJson(json::quoted(utf8))};
}

json::Parts membersOf(const UnknownKeys& unknown) {
    json::Parts members;
    for (const auto& [key, text] : unknown) {
        members.push_back(json::member(key, text));
    }
    return members;
}

void addUnknown(TiledProperties& all, const char* name, const UnknownKeys& unknown) {
    if (!unknown.empty()) {
        all.push_back({name, safeJson(json::object(membersOf(unknown)))});
    }
}

void addValues(TiledProperties& all, const Properties& properties) {
    for (const auto& [key, value] : properties) {
        all.push_back({toQString(key), textOfValue(value), std::holds_alternative<int>(value)});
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

Phrase inProperty(const QString& name, Phrase cause) {
    return phrase("Store", "the property \"%1\": %2").arg(excerptOf(name.toStdString())).arg(std::move(cause));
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
        throw ForeignError(inProperty(name, value.error()));
    }
    return std::move(*value);
}

UnknownKeys readUnknown(const JsonValue& root) {
    UnknownKeys unknown;
    const JsonObject object = root.object();
    for (const auto& [key, value] : object.leftOver()) {
        unknown.emplace(key, value.compact());
    }
    return unknown;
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
            throw ForeignError(value.error());
        }
        return value.has_value();
    });
    return options;
}

const Game& takeGame(PropertyTexts& properties, const Catalog& catalog) {
    const QString format = take(properties, formatKey).value_or(QString());
    if (format.toDouble() > levelFormat) {
        throw ForeignError(needsNewerGridfire(format.toInt(), levelFormat));
    }
    const std::string id = foldKeyword(takeText(properties, "game"));
    const Game* game = catalog.find(id);
    if (game == nullptr) {
        throw ForeignError(
            inProperty("game", phrase("Store", "\"%1\" is unknown; it can be: %2")
                                   .arg(excerptOf(id))
                                   .arg(joinNames(catalog.games(), [](const Game* each) { return each->info().id; }))));
    }
    return *game;
}

std::vector<MonsterSet> takeMonsters(PropertyTexts& properties, const Schema& schema) {
    return takeJson(properties, "monsters", [&](const JsonValue& root) {
        const std::vector<const ObjectKind*> kinds = schema.setKinds();
        std::vector<MonsterSet> sets;
        for (const JsonValue& element : root.elements()) {
            JsonObject set = element.object();
            sets.push_back({set.require("kind").keyword(kinds, &ObjectKind::id)->id,
                            set.require("count").integer(0, MonsterSet::maxCount)});
            for (const auto& [key, value] : set.leftOver()) {
                sets.back().unknown.emplace(key, value.compact());
            }
        }
        return sets;
    });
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

const PropertySpec* findSpec(const std::vector<PropertySpec>& specs, const QString& key) {
    const auto found = std::ranges::find_if(specs, [name = QStringView(key).trimmed()](const PropertySpec& spec) {
        return name.compare(QLatin1StringView(spec.key.c_str()), Qt::CaseInsensitive) == 0;
    });
    return found == specs.end() ? nullptr : &*found;
}

Result<Value> valueOfText(const QString& text, const PropertySpec& spec) {
    const auto refusal = [&](Phrase cause) { return failure(inProperty(toQString(spec.key), std::move(cause))); };
    const std::string excerpt = excerptOf(text.left(100).toStdString());
    if (const auto* range = std::get_if<NumberType>(&spec.type)) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (isNumber && number == std::trunc(number) && number >= range->min && number <= range->max) {
            return static_cast<int>(number);
        }
        return refusal(phrase("Store", "expected %1, found %2")
                           .arg(phrase("Store", "a whole number from %1 to %2").arg(range->min).arg(range->max))
                           .arg(excerpt));
    }
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        const auto found = std::ranges::find(type->keywords, foldKeyword(text.toStdString()),
                                             [](const Keyword& keyword) { return foldKeyword(keyword.id); });
        if (found != type->keywords.end()) {
            return found->id;
        }
        return refusal(phrase("Store", "\"%1\" is unknown; it can be: %2")
                           .arg(excerpt)
                           .arg(joinNames(type->keywords, &Keyword::id)));
    }
    if (const auto* type = std::get_if<CharacterType>(&spec.type)) {
        const Result<std::string> character = readCharacter(text.toStdString(), *type);
        return character ? Result<Value>(*character) : refusal(character.error());
    }
    const Result<Value> value = readJson(text.toUtf8(), [&](const JsonValue& root) -> Value {
        if (const auto* type = std::get_if<IntervalType>(&spec.type)) {
            return readInterval(root, *type);
        }
        return readWeights(root, std::get<WeightsType>(spec.type), [](const JsonValue&) {});
    });
    return value ? value : refusal(value.error());
}

QString textOfValue(const Value& value) {
    if (const int* number = std::get_if<int>(&value)) {
        return QString::number(*number);
    }
    if (const auto* keyword = std::get_if<std::string>(&value)) {
        return toQString(*keyword);
    }
    if (const auto* interval = std::get_if<Interval>(&value)) {
        return toQString(json::list({std::to_string(interval->min), std::to_string(interval->max)}));
    }
    json::Parts members;
    for (const auto& [key, weight] : std::get<Weights>(value)) {
        members.push_back(json::member(key, weight));
    }
    return safeJson(json::object(members));
}

TiledProperties propertiesOfLevel(const Level& level) {
    TiledProperties all{{formatKey, QString::number(levelFormat), true},
                        textProperty("game", level.game),
                        textProperty("name", level.name),
                        textProperty("author", level.author),
                        textProperty("description", level.description),
                        textProperty("theme", level.theme)};
    addValues(all, level.options);
    json::Parts sets;
    for (const MonsterSet& set : level.monsters) {
        json::Parts members = membersOf(set.unknown);
        members.insert(members.begin(),
                       {json::member("kind", json::quoted(set.kind)), json::member("count", set.count)});
        sets.push_back(json::object(members));
    }
    all.push_back({"monsters", safeJson(json::list(sets))});
    addUnknown(all, unknownOptionsKey, level.unknownOptions);
    addUnknown(all, unknownKey, level.unknown);
    if (sharesNumbers(level)) {
        all.push_back({originalsKey, QString::number(level.objects.size()), true});
    }
    return all;
}

TiledProperties propertiesOfObject(const LevelObject& object) {
    TiledProperties all;
    addValues(all, object.properties);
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
    if (isOurs) {
        level.monsters = takeMonsters(properties, schema);
        level.unknownOptions = takeJson(properties, unknownOptionsKey, readUnknown);
        level.unknown = takeJson(properties, unknownKey, readUnknown);
        head.lastOriginal = take(properties, originalsKey).value_or(QString()).toInt();
    }
    if (!properties.empty()) {
        const auto names = std::views::keys(properties);
        head.loaded.warnings.push_back(phrase("Store", "these properties of the map are left out: %1")
                                           .arg(quotedList({names.begin(), names.end()})));
    }
    return head;
}

Details detailsOf(PropertyTexts properties) {
    UnknownKeys unknown = takeJson(properties, unknownKey, readUnknown);
    return {.properties = std::move(properties), .unknown = std::move(unknown)};
}

} // namespace gridfire
