#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"

namespace gridfire {
namespace {

json::Parts withProperties(json::Parts members, const Properties& properties, const std::vector<PropertySpec>& specs) {
    for (const PropertySpec& spec : specs) {
        if (const auto value = properties.find(spec.key); value != properties.end()) {
            const auto* weights = std::get_if<WeightsType>(&spec.type);
            members.push_back(json::member(spec.key, weights != nullptr ? valueJson(value->second, weights->keywords)
                                                                        : valueJson(value->second)));
        }
    }
    return members;
}

json::Parts objectLines(const Level& level, const Schema& schema) {
    json::Parts lines;
    for (const LevelObject& object : level.objects) {
        const json::Parts head{json::member("kind", json::quoted(object.kind)),
                               json::member("at", json::cell(object.at))};
        const auto& specs = schema.findObject(object.kind)->properties;
        lines.push_back(json::object(withUnknownKeys(withProperties(head, object.properties, specs), object.unknown)));
    }
    return lines;
}

} // namespace

Result<QByteArray> writeLevelJson(const Level& level, const Catalog& catalog) {
    if (foldKeyword(level.name).empty()) {
        return failure(phrase("Store", "a level needs a name"));
    }
    const Schema& schema = catalog.gameOf(level).info().schema;
    json::Parts members{
        json::member("format", levelFormat),
        json::member("game", json::quoted(level.game)),
        json::member("name", json::quoted(level.name)),
        json::member("author", json::quoted(level.author)),
        json::member("description", json::quoted(level.description)),
        json::member("theme", json::quoted(level.theme)),
        json::member("rows", json::tallList(json::rows(level.terrain), 1)),
        json::member("objects", json::tallList(objectLines(level, schema), 1)),
        json::member("monsters", json::tallList(monsterSetsJson(level), 1)),
        json::member("options", json::object(withUnknownKeys(withProperties({}, level.options, schema.options),
                                                             level.unknownOptions))),
    };
    UnknownKeys unknown = level.unknown;
    if (level.symmetry) {
        members.push_back(json::member("symmetry", json::quoted(std::string(nameOf(*level.symmetry)))));
        unknown.erase("symmetry");
    }
    const std::string text = json::tallObject(withUnknownKeys(members, unknown), 0) + '\n';
    if (std::ssize(text) > maxLevelMiB * bytesPerMiB) {
        return failure(
            phrase("Store", "\"%1\" cannot be written: %2").arg(excerptOf(level.name)).arg(tooLarge(maxLevelMiB)));
    }
    return QByteArray::fromStdString(text);
}

} // namespace gridfire
