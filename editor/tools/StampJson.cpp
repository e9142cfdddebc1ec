#include "editor/tools/StampJson.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/json/JsonText.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridfire {
namespace {

constexpr const char* holesKey = "holes";

} // namespace

Level levelOfStamp(const Stamp& stamp, const Game& game) {
    Level level = blankLevel(game, "Stamp", {1, 1});
    level.terrain = stamp.terrain;
    std::ranges::replace(level.terrain.values(), Stamp::hole, game.info().schema.floor);
    level.objects = stamp.objects;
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
    return writeLevelJson(level, catalog);
}

Stamp stampOfLevel(const Level& level) {
    Stamp stamp = stampOf(level, rectOf(level.terrain.size()));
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
