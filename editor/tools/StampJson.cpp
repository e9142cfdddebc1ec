#include "editor/tools/StampJson.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/json/JsonText.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridfire {
namespace {

constexpr const char* holesKey = "holes";
constexpr const char* copiedFromKey = "copiedFrom";

} // namespace

Level levelOfStamp(const Stamp& stamp, const Game& game) {
    Level level = blankLevel(game, "Stamp", {1, 1});
    level.terrain = stamp.terrain;
    std::ranges::replace(level.terrain.values(), Stamp::hole, game.info().schema.floor);
    level.objects = stamp.objects;
    level.monsters = stamp.sets;
    level.species = stamp.species;
    return level;
}

Result<QByteArray> writeStampJson(const Stamp& stamp, const Game& game, const Catalog& catalog) {
    Level level = levelOfStamp(stamp, game);
    json::Parts holes;
    for (const Cell cell : stamp.terrain.cells()) {
        if (stamp.terrain[cell] == Stamp::hole) {
            holes.push_back(json::cell(cell));
        }
    }
    if (!holes.empty()) {
        level.unknown[holesKey] = json::list(holes);
    }
    if (!stamp.origin.empty()) {
        level.unknown[copiedFromKey] = json::quoted(stamp.origin);
    }
    return writeLevelJson(level, catalog);
}

Stamp stampOfLevel(const Level& level, const Schema& schema) {
    Stamp stamp = stampOf(level, rectOf(level.terrain.size()), schema);
    if (const auto origin = level.unknown.find(copiedFromKey); origin != level.unknown.end()) {
        stamp.origin = QString::fromStdString(origin->second).remove('"').toStdString();
    }
    if (const auto holes = level.unknown.find(holesKey); holes != level.unknown.end()) {
        const QJsonArray cells = QJsonDocument::fromJson(QByteArray::fromStdString(holes->second)).array();
        for (const QJsonValue hole : cells) {
            if (const Cell cell{hole[0].toInt(-1), hole[1].toInt(-1)}; stamp.terrain.contains(cell)) {
                stamp.terrain[cell] = Stamp::hole;
            }
        }
    }
    return stamp;
}

} // namespace gridfire
