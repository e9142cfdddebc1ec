#include "gamecore/games/arena/scene/Entities.h"

#include "gamecore/goals/GoalScenes.h"
#include "gamecore/model/Badges.h"

namespace gridfire::arena {
namespace {

constexpr int bossPercent = 300;
constexpr int offspringPercent = 70;

Styling stylingOf(const Monster& monster, const Species& species) {
    Styling styling{.tint = species.tint};
    if (monster.isOffspring) {
        styling.percent = offspringPercent;
    } else if (species.isBoss || species.health > 1) {
        styling.percent = species.isBoss ? bossPercent : styling.percent;
        styling.health = monster.health;
        styling.maxHealth = species.health;
    }
    for (const Ability ability : monster.abilities) {
        styling.decorations.push_back({"gear", std::string(nameOf(ability))});
    }
    if (monster.radius > 0) {
        styling.decorations.push_back({"gear", monster.isEnraged(species) ? word::enraged : word::boss});
    }
    return styling;
}

/// The look of the status that shows what a monster is doing, if that is worth showing.
const char* statusOf(Monster::Doing doing) {
    switch (doing) {
    case Monster::Doing::Appearing:
        return "appearing";
    case Monster::Doing::Aiming:
    case Monster::Doing::WindingUp:
        return "alert";
    case Monster::Doing::Dazed:
        return "dazed";
    default:
        return nullptr;
    }
}

} // namespace

Entity itemEntity(int number, Cell cell, Item item) {
    const EntityId id = entityIdOf(Family::Pickup, number);
    if (!isTreasure(item)) {
        const std::string name(nameOf(isCurse(item) ? Item::Curse : item));
        return {
            .id = id, .look = word::pickup, .pose = name, .position = centreOf(cell), .traits = {{word::item, name}}};
    }
    return item == Item::Gem ? goals::gemEntity(id, cell)
                             : goals::colouredEntity(id, cell, word::key, std::string(nameOf(colourOf(item))));
}

Entity monsterEntity(const Monster& monster, const Species& species, int tick) {
    Entity entity{.id = entityIdOf(Family::Numbered, monster.id),
                  .look = std::string(nameOf(monster.habit)),
                  .pose = "walk",
                  .position = monster.position,
                  .facing = monster.facing};
    if (species.id != entity.look) {
        entity.traits = {{"kind", species.id}, {word::health, std::to_string(monster.health)}};
    }
    if (Styling styling = stylingOf(monster, species); styling != Styling()) {
        entity.styling = std::move(styling);
    }
    if (const char* look = statusOf(monster.doing)) {
        entity.statuses.push_back({look, monster.doingUntil});
    }
    if (tick < monster.safeUntil) {
        entity.statuses.push_back({"hurt", monster.safeUntil});
    }
    return entity;
}

Entity doorEntity(const Door& door) {
    return goals::colouredEntity(objectIdOf(door.number), door.cell, word::door, std::string(nameOf(door.colour)));
}

Entity blockEntity(const Block& block, int tick) {
    Entity entity{entityIdOf(Family::Numbered, block.id), word::block, "idle", centreOf(block.cell)};
    if (tick < block.stopsAt) {
        entity.leap = {centreOf(block.cell.next(opposite(block.heading))), block.movedAt, block.stopsAt,
                       Leap::Kind::Slide};
    }
    return entity;
}

Entity kegEntity(int id, Point position) {
    return {entityIdOf(Family::Numbered, id), word::keg, "idle", position};
}

std::optional<Entity> fixtureEntity(const Fixture& fixture, bool isActive) {
    Entity entity{.id = objectIdOf(fixture.number), .pose = "idle", .position = centreOf(fixture.cell)};
    switch (fixture.kind) {
    case Fixture::Kind::Exit:
        return goals::exitEntity(entity.id, fixture.cell, isActive);
    case Fixture::Kind::Checkpoint:
        return goals::checkpointEntity(entity.id, fixture.cell, isActive);
    case Fixture::Kind::Sign:
        return goals::signEntity(entity.id, fixture.cell, fixture.text);
    case Fixture::Kind::Warp:
        entity.look = word::warp;
        if (fixture.pair > 0) {
            const Decoration badge = badgeOf(LinkType::Role::Pairs, fixture.pair);
            entity.styling = Styling{.tint = badge.tint, .decorations = {badge}};
        }
        return entity;
    default:
        return std::nullopt;
    }
}

} // namespace gridfire::arena
