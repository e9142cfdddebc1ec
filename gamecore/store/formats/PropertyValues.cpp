#include "gamecore/store/formats/PropertyValues.h"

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
        weights[key] = weight.integer(0, WeightsType::maxWeight);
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

Result<Value> parseValue(const QString& text, const PropertySpec& spec) {
    if (const auto* range = std::get_if<NumberType>(&spec.type)) {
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
    return readWeights(value, std::get<WeightsType>(spec.type), onUnknown);
}

std::vector<MonsterSet> readMonsterSets(const JsonValue& list, const Schema& schema,
                                        const UnknownKeyHandler& onUnknown) {
    const std::vector<const ObjectKind*> kinds = schema.setKinds();
    std::vector<MonsterSet> sets;
    for (const JsonValue& element : list.elements()) {
        JsonObject set = element.object();
        sets.push_back({set.require("kind").keyword(kinds, &ObjectKind::id)->id,
                        set.require("count").integer(0, MonsterSet::maxCount), unknownKeysOf(set, onUnknown)});
    }
    return sets;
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

json::Parts monsterSetsJson(const Level& level) {
    json::Parts sets;
    for (const MonsterSet& set : level.monsters) {
        const json::Parts head{json::member("kind", json::quoted(set.kind)), json::member("count", set.count)};
        sets.push_back(json::object(withUnknownKeys(head, set.unknown)));
    }
    return sets;
}

json::Parts withUnknownKeys(json::Parts members, const UnknownKeys& unknown) {
    for (const auto& [key, text] : unknown) {
        members.push_back(json::member(key, text));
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
