#include "gamecore/games/arena/scene/Entities.h"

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
    Entity entity{
        .id = entityIdOf(Family::Pickup, number), .look = word::gem, .pose = "idle", .position = centreOf(cell)};
    if (!isTreasure(item)) {
        entity.look = word::pickup;
        entity.pose = nameOf(isCurse(item) ? Item::Curse : item);
        entity.traits = {{word::item, entity.pose}};
    } else if (item != Item::Gem) {
        entity.look = word::key;
        entity.pose = nameOf(colourOf(item));
        entity.traits = {{word::colour, entity.pose}};
    }
    return entity;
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
    const std::string colour(nameOf(door.colour));
    return {.id = objectIdOf(door.number),
            .look = word::door,
            .pose = colour,
            .position = centreOf(door.cell),
            .traits = {{word::colour, colour}}};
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
        entity.look = word::exit;
        entity.pose = isActive ? "open" : "shut";
        entity.traits = {{"state", entity.pose}};
        return entity;
    case Fixture::Kind::Checkpoint:
        entity.look = word::checkpoint;
        entity.pose = isActive ? "reached" : "idle";
        entity.traits = {{"state", entity.pose}};
        return entity;
    case Fixture::Kind::Sign:
        entity.look = word::sign;
        entity.traits = {{word::text, fixture.text}};
        return entity;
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
