#include "gamecore/store/formats/PropertyValues.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

std::string trimmed(std::string_view text) {
    return toQString(text).trimmed().toStdString();
}

Weights readWeights(const JsonValue& value, const WeightsType& type, const UnknownKeyHandler& onUnknown) {
    const auto spelling = type.hasLetters ? trimmed : foldKeyword;
    const JsonObject object = value.object();
    Weights weights;
    for (const auto& [key, weight] : object.leftOver()) {
        weights[key] = weight.integer(0, type.maxCount.value_or(WeightsType::maxWeight));
    }
    for (const auto& [key, weight] : object.leftOver()) {
        const auto known =
            std::ranges::find(type.keywords, spelling(key), [&](const Keyword& each) { return spelling(each.id); });
        if (known != type.keywords.end() && (known->id == key || !weights.contains(known->id))) {
            const int taken = weights.extract(key).mapped();
            weights[known->id] = taken;
        } else if (onUnknown) {
            onUnknown(weight);
        }
    }
    return weights;
}

Interval readInterval(const JsonValue& value, const IntervalType& type) {
    const std::vector<JsonValue> ends = value.elements();
    if (ends.size() != 2) {
        value.fail(phrase("Store", "expected two numbers: [least, most]"));
    }
    const Interval interval{ends[0].integer(type.bounds.min, type.bounds.max),
                            ends[1].integer(type.bounds.min, type.bounds.max)};
    if (interval.min > interval.max) {
        value.fail(phrase("Store", "the least, %1, is more than the most, %2").arg(interval.min).arg(interval.max));
    }
    return interval;
}

Result<std::string> readCharacter(std::string_view text, const CharacterType& type) {
    std::string character = trimmed(text);
    if (character.size() != 1 || !type.characters.contains(character)) {
        return failure(phrase("Store", "expected one of the characters %1, found \"%2\"")
                           .arg(type.characters)
                           .arg(excerptOf(text)));
    }
    return character;
}

Area readArea(const JsonValue& value) {
    const std::vector<JsonValue> parts = value.elements();
    if (parts.size() != 4) {
        value.fail(phrase("Store", "expected four numbers: [column, row, width, height]"));
    }
    return {{parts[0].integer(0, maxLevelSide - 1), parts[1].integer(0, maxLevelSide - 1)},
            {parts[2].integer(1, maxLevelSide), parts[3].integer(1, maxLevelSide)}};
}

KeywordList readKeywords(const JsonValue& value, const KeywordListType& type) {
    KeywordList list;
    for (const JsonValue& element : value.type() == JsonTape::Type::String ? std::vector{value} : value.elements()) {
        if (const std::string& id = element.keyword(type.keywords, &Keyword::id).id;
            std::ranges::count(list, id) == 0) {
            list.push_back(id);
        }
    }
    return list;
}

Result<Value> parseFlag(const QString& text) {
    const std::string word = foldKeyword(text.toStdString());
    if (word == "true" || word == "1" || word == "false" || word == "0") {
        return word == "true" || word == "1" ? 1 : 0;
    }
    return failure(phrase("Store", "expected %1, found %2").arg(phrase("Store", "true or false")).arg(excerptOf(text)));
}

Result<Seed> parseSeed(const QString& text) {
    bool isNumber = false;
    const Seed seed = text.toULongLong(&isNumber);
    if (isNumber) {
        return seed;
    }
    if (const std::optional<long long> number = wholeNumberIn(text, 0, std::numeric_limits<int>::max())) {
        return static_cast<Seed>(*number);
    }
    const std::string highest = std::to_string(std::numeric_limits<Seed>::max());
    return failure(phrase("Store", "expected %1, found %2")
                       .arg(phrase("Store", "a whole number from %1 to %2").arg(0).arg(highest))
                       .arg(excerptOf(text)));
}

Value valueOfSeed(Seed seed, bool staysText) {
    return staysText || seed > std::numeric_limits<int>::max() ? Value(std::to_string(seed))
                                                               : Value(static_cast<int>(seed));
}

Result<Value> parseColour(const QString& text) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern("#[0-9a-f]{6}"));
    std::string colour = foldKeyword(text.toStdString());
    if (form.match(toQString(colour)).hasMatch()) {
        return colour;
    }
    return failure(
        phrase("Store", "expected %1, found %2").arg(phrase("Store", "a colour such as #ff8800")).arg(excerptOf(text)));
}

Result<Value> parseText(const QString& text, int maxLength) {
    if (text.toUcs4().size() > maxLength) {
        return failure(phrase("Store", "the text is too long: the limit is %1 characters").arg(maxLength));
    }
    return text.toStdString();
}

const NumberType* rangeOfNumber(const PropertySpec& spec) {
    const NumberType* link = std::get_if<LinkType>(&spec.type);
    return link != nullptr ? link : std::get_if<NumberType>(&spec.type);
}

template <typename T>
T orFail(const JsonValue& value, const Result<T>& read) {
    if (!read) {
        value.fail(read.error());
    }
    return *read;
}

Result<Value> parseValue(const QString& text, const PropertySpec& spec) {
    if (std::holds_alternative<FlagType>(spec.type)) {
        return parseFlag(text);
    }
    if (std::holds_alternative<ColourType>(spec.type)) {
        return parseColour(text);
    }
    // A seed in quotes is read as JSON below, and so stays a text.
    if (std::holds_alternative<SeedType>(spec.type) && !text.startsWith('"')) {
        const Result<Seed> seed = parseSeed(text);
        return seed ? Result<Value>(valueOfSeed(*seed, false)) : failure(seed.error());
    }
    if (std::holds_alternative<MonsterType>(spec.type)) {
        return parseText(text.trimmed(), OwnSpecies::maxIdLength);
    }
    if (const auto* type = std::get_if<TextType>(&spec.type)) {
        return parseText(text, type->maxLength);
    }
    if (const NumberType* range = rangeOfNumber(spec)) {
        if (const std::optional<long long> number = wholeNumberIn(text, range->min, range->max)) {
            return static_cast<int>(*number);
        }
        return failure(phrase("Store", "expected %1, found %2")
                           .arg(phrase("Store", "a whole number from %1 to %2").arg(range->min).arg(range->max))
                           .arg(excerptOf(text)));
    }
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        const auto found = std::ranges::find(type->keywords, foldKeyword(text.toStdString()),
                                             [](const Keyword& keyword) { return foldKeyword(keyword.id); });
        return found != type->keywords.end() ? Result<Value>(found->id)
                                             : failure(unknownKeyword(text, joinNames(type->keywords, &Keyword::id)));
    }
    if (const auto* type = std::get_if<CharacterType>(&spec.type)) {
        return readCharacter(text.toStdString(), *type);
    }
    return readJson(text.toUtf8(), [&](const JsonValue& root) { return readValue(root, spec); });
}

} // namespace

Value readValue(const JsonValue& value, const PropertySpec& spec, const UnknownKeyHandler& onUnknown) {
    if (const NumberType* number = rangeOfNumber(spec)) {
        return value.integer(number->min, number->max);
    }
    if (const auto* keyword = std::get_if<KeywordType>(&spec.type)) {
        return value.keyword(keyword->keywords, &Keyword::id).id;
    }
    if (const auto* interval = std::get_if<IntervalType>(&spec.type)) {
        return readInterval(value, *interval);
    }
    if (const auto* weights = std::get_if<WeightsType>(&spec.type)) {
        return readWeights(value, *weights, onUnknown);
    }
    if (const auto* list = std::get_if<KeywordListType>(&spec.type)) {
        return readKeywords(value, *list);
    }
    if (std::holds_alternative<AreaType>(spec.type)) {
        return readArea(value);
    }
    if (std::holds_alternative<SeedType>(spec.type)) {
        return valueOfSeed(readSeed(value), value.type() == JsonTape::Type::String);
    }
    // A digit may have lost its quotes, and a flag has none.
    const bool mayBeBare =
        std::holds_alternative<CharacterType>(spec.type) || std::holds_alternative<FlagType>(spec.type);
    return orFail(value, parseValue(toQString(mayBeBare ? value.scalar() : value.text()), spec));
}

Properties takeProperties(JsonObject& object, const std::vector<PropertySpec>& specs,
                          const UnknownKeyHandler& onUnknown) {
    Properties properties;
    for (const PropertySpec& spec : specs) {
        if (const auto value = spec.required ? object.require(spec.key) : object.take(spec.key)) {
            properties[spec.key] = readValue(*value, spec, onUnknown);
        }
    }
    return properties;
}

Seed readSeed(const JsonValue& value) {
    const bool isText = value.type() == JsonTape::Type::String;
    return orFail(value, parseSeed(toQString(isText ? value.text() : std::string(value.source()))));
}

UnknownKeys unknownKeysOf(const JsonObject& object, const UnknownKeyHandler& onUnknown) {
    UnknownKeys unknown;
    for (const auto& [key, value] : object.leftOver()) {
        unknown.emplace(key, value.compact());
        if (onUnknown) {
            onUnknown(value);
        }
    }
    return unknown;
}

std::string valueJson(const Value& value, std::span<const Keyword> order) {
    if (const int* number = std::get_if<int>(&value)) {
        return std::to_string(*number);
    }
    if (const auto* keyword = std::get_if<std::string>(&value)) {
        return json::quoted(*keyword);
    }
    if (const auto* interval = std::get_if<Interval>(&value)) {
        return json::list({std::to_string(interval->min), std::to_string(interval->max)});
    }
    if (const auto* area = std::get_if<Area>(&value)) {
        return json::list({std::to_string(area->corner.x), std::to_string(area->corner.y),
                           std::to_string(area->size.width), std::to_string(area->size.height)});
    }
    if (const auto* list = std::get_if<KeywordList>(&value)) {
        json::Parts words;
        std::ranges::transform(*list, std::back_inserter(words), json::quoted);
        return json::list(words);
    }
    Weights weights = std::get<Weights>(value);
    json::Parts members;
    for (const Keyword& keyword : order) {
        if (const auto weight = weights.extract(keyword.id)) {
            members.push_back(json::member(keyword.id, weight.mapped()));
        }
    }
    for (const auto& [key, weight] : weights) {
        members.push_back(json::member(key, weight));
    }
    return json::object(members);
}

json::Parts withProperties(json::Parts members, const Properties& properties, const std::vector<PropertySpec>& specs) {
    for (const PropertySpec& spec : specs) {
        const auto found = properties.find(spec.key);
        if (found == properties.end()) {
            continue;
        }
        const auto* weights = std::get_if<WeightsType>(&spec.type);
        std::string text = weights != nullptr ? valueJson(found->second, weights->keywords) : valueJson(found->second);
        if (std::holds_alternative<FlagType>(spec.type)) {
            text = found->second == Value(0) ? "false" : "true";
        }
        members.push_back(json::member(spec.key, text));
    }
    return members;
}

json::Parts withUnknownKeys(json::Parts members, const UnknownKeys& unknown) {
    const auto known = std::ssize(members);
    for (const auto& [key, text] : unknown) {
        const std::string start = json::member(key, std::string());
        if (std::none_of(members.begin(), members.begin() + known,
                         [&](const std::string& member) { return member.starts_with(start); })) {
            members.push_back(json::member(key, text));
        }
    }
    return members;
}

std::optional<Symmetry> symmetryNamed(const std::string& name) {
    for (const Symmetry symmetry : allSymmetries) {
        if (foldKeyword(name) == nameOf(symmetry)) {
            return symmetry;
        }
    }
    return std::nullopt;
}

const PropertySpec* findSpec(const std::vector<PropertySpec>& specs, const QString& key) {
    const auto found = std::ranges::find_if(specs, [name = QStringView(key).trimmed()](const PropertySpec& spec) {
        return name.compare(QLatin1StringView(spec.key.c_str()), Qt::CaseInsensitive) == 0;
    });
    return found == specs.end() ? nullptr : &*found;
}

Result<Value> valueOfText(const QString& text, const PropertySpec& spec) {
    const Result<Value> value = parseValue(text, spec);
    return value ? value : failure(inProperty(toQString(spec.key), value.error()));
}

QString textOfValue(const Value& value) {
    const auto* keyword = std::get_if<std::string>(&value);
    return keyword != nullptr ? toQString(*keyword) : xmlSafeJson(valueJson(value));
}

QString xmlSafeJson(const std::string& text) {
    return toQString(text).replace(QChar(0xfffe), "\\ufffe").replace(QChar(0xffff), "\\uffff");
}

Phrase inProperty(const QString& name, Phrase cause) {
    return phrase("Store", "the property \"%1\": %2").arg(excerptOf(name)).arg(std::move(cause));
}

} // namespace gridfire
