#include "gamecore/devices/DeviceScenes.h"
#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/rules/battle/Teams.h"
#include "gamecore/games/arena/scene/Entities.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

std::optional<Entity> previewEntity(const Plan& plan, int number, const LevelObject& object) {
    const auto keyword = [&](const char* key) { return propertyOr<std::string>(object.properties, key, {}); };
    if (const Species* species = plan.bestiary.find(object.kind)) {
        Monster monster{.id = number,
                        .position = centreOf(object.at),
                        .facing = directionNamed(keyword(word::facing)).value_or(Direction::South),
                        .health = species->health};
        monster.takeAfter(*species);
        return monsterEntity(monster, *species, 0);
    }
    if (object.kind == word::pickup) {
        return itemEntity(number, object.at, named<Item>(keyword(word::item)).value_or(Item::Bomb));
    }
    if (object.kind == word::gem || object.kind == word::key) {
        return itemEntity(number, object.at, object.kind == word::gem ? Item::Gem : keyOf(colourIn(object.properties)));
    }
    if (object.kind == word::door) {
        return doorEntity({number, object.at, colourIn(object.properties)});
    }
    if (object.kind == word::crown) {
        return Entity{objectIdOf(number), word::crown, "idle", centreOf(object.at)};
    }
    if (object.kind == word::block) {
        return blockEntity({number, object.at}, 0);
    }
    return object.kind == word::keg ? std::optional(kegEntity(number, centreOf(object.at))) : std::nullopt;
}

Entity timedWallMark(int number, const LevelObject& object) {
    const bool comes = propertyOr(object.properties, word::comeSeconds, 0) > 0;
    const bool goes = propertyOr(object.properties, word::goSeconds, 0) > 0;
    return {objectIdOf(number), word::timedWall, comes == goes ? "both" : (comes ? "comes" : "goes"),
            centreOf(object.at)};
}

/// Nothing has moved yet, so a gate is as the wiring leaves it when a round begins.
class StillHost final : public devices::DeviceHost {
public:
    bool isPressed(Cell /*plate*/) const override { return false; }
    bool moveGate(Cell /*gate*/, bool /*opens*/) override { return true; }
    bool hatch(const devices::Nest& /*nest*/) override { return false; }
    bool release(int /*setIndex*/) override { return false; }
};

void addDevicesAtRest(Scene& scene, const Level& level) {
    devices::Devices all = devices::Devices::of(level, [](std::string_view) { return 0; });
    for (devices::Wave& wave : all.waves) {
        wave.hasSurvivors = true;
    }
    StillHost host;
    all.update(0, host);
    devices::addDeviceEntities(scene.entities, all, objectIdOf, [](Cell) { return true; });
}

} // namespace

Scene previewOf(const Level& level) {
    constexpr int hiddenPercent = 70;
    const Plan plan(level);
    Scene scene{.terrain = level.terrain};
    for (const Fixture& fixture : plan.fixtures) {
        if (auto entity =
                fixtureEntity(fixture, fixture.kind == Fixture::Kind::Exit && plan.terms.goal <= Goal::Exit)) {
            scene.entities.push_back(std::move(*entity));
        }
    }
    addDevicesAtRest(scene, level);
    const PerSeat<int> teams = teamsOn(level);
    for (const auto& [number, object] : numberedObjects(level)) {
        if (object.kind == word::start) {
            const int team = teams[seatNumbered(propertyOr(object.properties, word::seat, 1))];
            const Point position = centreOf(object.at);
            scene.marks.push_back(
                {entityIdOf(Family::Start, number), word::start, "idle", position, std::nullopt, team});
            scene.entities.push_back(
                {entityIdOf(Family::Player, number), "player", "idle", position, Direction::South, team});
        } else if (object.kind == word::timedWall) {
            scene.marks.push_back(timedWallMark(number, object));
        } else if (std::optional<Entity> entity = previewEntity(plan, number, object)) {
            scene.entities.push_back(std::move(*entity));
        }
    }
    for (Entity& entity : scene.entities) {
        if (isBox(level.terrain[entity.position.cell()]) && entity.look != "player" && !entity.styling) {
            entity.styling = Styling{.percent = hiddenPercent};
        }
    }
    return scene;
}

} // namespace gridfire::arena
