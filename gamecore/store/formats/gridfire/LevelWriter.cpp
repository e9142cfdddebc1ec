#include "gamecore/store/formats/LevelParts.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"

namespace gridfire {
namespace {

json::Parts objectLines(const Level& level, const Schema& schema) {
    json::Parts lines;
    for (const LevelObject& object : level.objects) {
        const json::Parts head{json::member("kind", json::quoted(object.kind)),
                               json::member("at", json::cell(object.at))};
        const auto& specs = schema.kindOf(object).properties;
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
        json::member("monsters", json::tallList(monsterSetsJson(level, schema), 1)),
        json::member("options", json::object(withUnknownKeys(withProperties({}, level.options, schema.options),
                                                             level.unknownOptions))),
    };
    // What is not set is not written, so that a level keeps the digest that its pack was published with.
    if (!level.species.empty()) {
        members.push_back(json::member("species", json::tallList(speciesJson(level, schema), 1)));
    }
    if (level.proof) {
        members.push_back(json::member("proof", proofJson(*level.proof)));
    }
    if (level.symmetry) {
        members.push_back(json::member("symmetry", json::quoted(std::string(nameOf(*level.symmetry)))));
    }
    const std::string text = json::tallObject(withUnknownKeys(members, level.unknown), 0) + '\n';
    if (std::ssize(text) > maxLevelMiB * bytesPerMiB) {
        return failure(
            phrase("Store", "\"%1\" cannot be written: %2").arg(excerptOf(level.name)).arg(tooLarge(maxLevelMiB)));
    }
    return QByteArray::fromStdString(text);
}

} // namespace gridfire
