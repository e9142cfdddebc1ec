#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/json/JsonText.h"

namespace gridfire {
namespace {

std::string valueText(const Value& value, const PropertySpec& spec) {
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
    for (const Keyword& keyword : std::get<WeightsType>(spec.type).keywords) {
        if (const auto weight = weights.extract(keyword.id)) {
            members.push_back(json::member(keyword.id, weight.mapped()));
        }
    }
    for (const auto& [unknown, weight] : weights) {
        members.push_back(json::member(unknown, weight));
    }
    return json::object(members);
}

json::Parts withProperties(json::Parts members, const Properties& properties, const std::vector<PropertySpec>& specs) {
    for (const PropertySpec& spec : specs) {
        if (const auto value = properties.find(spec.key); value != properties.end()) {
            members.push_back(json::member(spec.key, valueText(value->second, spec)));
        }
    }
    return members;
}

json::Parts withUnknown(json::Parts members, const UnknownKeys& unknown) {
    for (const auto& [key, text] : unknown) {
        members.push_back(json::member(key, text));
    }
    return members;
}

json::Parts objectLines(const Level& level, const Schema& schema) {
    json::Parts lines;
    for (const LevelObject& object : level.objects) {
        const json::Parts head{json::member("kind", json::quoted(object.kind)),
                               json::member("at", json::cell(object.at))};
        const auto& specs = schema.findObject(object.kind)->properties;
        lines.push_back(json::object(withUnknown(withProperties(head, object.properties, specs), object.unknown)));
    }
    return lines;
}

json::Parts monsterLines(const Level& level) {
    json::Parts lines;
    for (const MonsterSet& set : level.monsters) {
        const json::Parts head{json::member("kind", json::quoted(set.kind)), json::member("count", set.count)};
        lines.push_back(json::object(withUnknown(head, set.unknown)));
    }
    return lines;
}

} // namespace

Result<QByteArray> writeLevelJson(const Level& level, const Catalog& catalog) {
    if (foldKeyword(level.name).empty()) {
        return failure(phrase("Store", "a level needs a name"));
    }
    const Schema& schema = catalog.gameOf(level).info().schema;
    const json::Parts members{
        json::member("format", levelFormat),
        json::member("game", json::quoted(level.game)),
        json::member("name", json::quoted(level.name)),
        json::member("author", json::quoted(level.author)),
        json::member("description", json::quoted(level.description)),
        json::member("theme", json::quoted(level.theme)),
        json::member("rows", json::tallList(json::rows(level.terrain), 1)),
        json::member("objects", json::tallList(objectLines(level, schema), 1)),
        json::member("monsters", json::tallList(monsterLines(level), 1)),
        json::member("options", json::object(withUnknown(withProperties({}, level.options, schema.options),
                                                         level.unknownOptions))),
    };
    const std::string text = json::tallObject(withUnknown(members, level.unknown), 0) + '\n';
    if (std::ssize(text) > maxLevelMiB * bytesPerMiB) {
        return failure(
            phrase("Store", "\"%1\" cannot be written: %2").arg(excerptOf(level.name)).arg(tooLarge(maxLevelMiB)));
    }
    return QByteArray::fromStdString(text);
}

} // namespace gridfire
