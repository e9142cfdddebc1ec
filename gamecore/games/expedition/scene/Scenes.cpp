#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/beings/Threats.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "gamecore/games/expedition/scene/Figures.h"
#include "gamecore/games/expedition/scene/Readouts.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::expedition {
namespace {

constexpr int hopTicks = 18;
constexpr int barSteps = 8;
constexpr int turretRecoilTicks = 10;

/// What belongs to a hero is numbered by seat, a door by its wall, a warning by its turn, and all else by its own id.
enum class Family : std::uint8_t { Own, Companion, Hero, Weapon, Falling, Door, Sign, Warning };

Entity standing(Family family, int number, const char* look, std::string pose, Point position) {
    return {.id = entityIdOf(family, number), .look = look, .pose = std::move(pose), .position = position};
}

Entity facing(Side side, Entity entity, int team = 0) {
    entity.facing = side == Side::Left ? Direction::West : Direction::East;
    entity.team = team;
    return entity;
}

void playOnce(Entity& entity, std::string pose, int since, int until) {
    entity.pose = std::move(pose);
    entity.since = std::max(since, 0);
    entity.until = std::max(until, 0);
}

void addStatus(Entity& entity, const State& state, const char* look, int until) {
    if (state.tick < until) {
        entity.statuses.push_back({look, until});
    }
}

void addStanding(Scene& scene, const State& state, const Hero& hero, Entity& body) {
    const int number = numberOf(hero.seat);
    Entity weapon =
        facing(hero.side, standing(Family::Weapon, number, "held", kindOf(hero.weapons.front().item).id, hero.position),
               number);
    if (state.outcome.isOver()) {
        body.pose = state.outcome.state == Outcome::State::Won ? "victory" : "idle";
        return;
    }
    addStatus(body, state, "stun", hero.stunnedUntil);
    addStatus(body, state, "safe", state.tick < hero.stunnedUntil ? 0 : hero.safeUntil);
    if (hero.rage == fullRage) {
        scene.marks.push_back(standing(Family::Falling, number, "status", "rage", hero.position));
    }
    if (state.tick < hero.spunAt + specialTicks) {
        playOnce(body, "special", hero.spunAt, hero.spunAt + specialTicks);
        return;
    }
    if (state.tick < hero.stunnedUntil) {
        body.pose = "stunned";
    } else if (state.tick < hero.swungAt + swingTicks) {
        playOnce(body, "attack", hero.swungAt, hero.swungAt + swingTicks);
        weapon.look = "swung";
        playOnce(weapon, weapon.pose, hero.swungAt, hero.swungAt + swingTicks);
    }
    scene.marks.push_back(std::move(weapon));
}

/// Tiles over the floor that the area covers, from its near edge on.
void addWarning(Scene& scene, const State& state, const Enemy& enemy, const Area& area, int& count) {
    const auto tilesIn = [](int reach) { return std::max(((2 * reach) + halfCell) / unitsPerCell, 1); };
    const int rows = tilesIn(area.reach.y);
    const int columns = tilesIn(area.reach.x);
    for (const Cell tile : cellsOf({columns, rows})) {
        const Point place = area.centre + along(enemy.side, ((2 * tile.x) + 1 - columns) * halfCell) +
                            Offset{0, ((2 * tile.y) + 1 - rows) * halfCell};
        if (state.room.at(place) != symbol::wall) {
            playOnce(scene.marks.emplace_back(standing(Family::Warning, ++count, "warning", "", place)), "idle",
                     enemy.since, enemy.until);
        }
    }
}

Entity bodyOf(const State& state, const Enemy& enemy) {
    using enum Enemy::Mode;
    const SpeciesKind& kind = enemy.kind();
    Entity body =
        facing(enemy.side, standing(Family::Own, enemy.id, kind.id, enemy.isMoving ? "walk" : "idle", enemy.position));
    const std::string move = enemy.nextMove().pose;
    switch (enemy.mode) {
    case WindingUp:
        playOnce(body, kind.isBoss() ? move + "-windup" : "windup", enemy.since, enemy.until);
        break;
    case Attacking:
        playOnce(body, kind.isBoss() ? move : "attack", enemy.since, enemy.until);
        break;
    case Stunned:
        body.pose = "stunned";
        // A boss's pose has stars of its own.
        addStatus(body, state, "stun", kind.isBoss() ? 0 : enemy.until);
        break;
    case Down:
        body.pose = "down";
        break;
    case Keg:
        body.look = "keg";
        playOnce(body, "idle", enemy.since, enemy.until);
        break;
    case Calm:
        addStatus(body, state, "calm", enemy.until);
        break;
    case Dying:
        playOnce(body, "death", enemy.since, enemy.until);
        break;
    case Waking:
    case Walking:
        break;
    }
    if (enemy.canBeHit()) {
        addStatus(body, state, "poison", enemy.poisonedUntil);
        addStatus(body, state, "frost", enemy.chilledUntil);
    }
    return body;
}

void addEnemies(Scene& scene, const State& state) {
    int warnings = 0;
    for (const Enemy& enemy : state.enemies) {
        (enemy.mode == Enemy::Mode::Dying ? scene.marks : scene.entities).push_back(bodyOf(state, enemy));
        if (enemy.isFurious()) {
            scene.marks.push_back(standing(Family::Companion, enemy.id, "status", "rage", enemy.position));
        }
        const auto warn = [&](const Area& area) { addWarning(scene, state, enemy, area, warnings); };
        if (enemy.mode == Enemy::Mode::Keg) {
            warn({enemy.position, kegReach});
        } else if (enemy.kind().isBoss() && enemy.mode == Enemy::Mode::WindingUp) {
            forEachThreat(state.room, enemy, warn);
        } else if (!enemy.kind().isBoss() && enemy.canBeHit() && enemy.health < enemy.maxHealth) {
            const int steps = std::max(((enemy.health * barSteps) + enemy.maxHealth - 1) / enemy.maxHealth, 1);
            scene.marks.push_back(standing(Family::Companion, enemy.id, "bar", std::to_string(steps), enemy.position));
        }
    }
}

void addThing(Scene& scene, const State& state, const Thing& thing) {
    using enum Thing::Kind;
    const auto add = [&](const char* look, const char* pose, Family family = Family::Own) {
        Entity& entity = scene.entities.emplace_back(standing(family, thing.id, look, pose, thing.position));
        if (state.tick < thing.since + hopTicks) {
            entity.leap = {thing.from, std::max(thing.since, 0), thing.since + hopTicks, Leap::Kind::Hop};
        }
        if (entity.look == "item") {
            entity.traits.push_back({"item", pose});
        }
    };
    if (thing.kind == Chest || thing.kind == OpenChest) {
        add(word::chest, thing.kind == Chest ? "shut" : "open");
    } else if (thing.kind == Stall || thing.kind == EmptyStall) {
        add(word::stall, "idle", Family::Companion);
    } else if (thing.kind == Statue) {
        add("statue", kindOf(allCallings[thing.amount]).id);
    } else if (thing.kind == Stairs) {
        add("stairs", "idle");
    } else if (thing.kind == Gold || thing.kind == Food) {
        add("item", thing.kind == Gold ? "gold" : "food");
    }
    if (thing.kind == Item || thing.kind == Stall) {
        add("item", kindOf(thing.ware.item).id);
    }
}

Entity doorIn(Size size, Direction wall, const char* pose) {
    Entity door = standing(Family::Door, static_cast<int>(wall), "door", pose, centreOf(doorCell(size, wall)));
    door.facing = wall;
    return door;
}

void addDoors(Scene& scene, const State& state) {
    for (const Direction wall : state.room.doors) {
        const Entity& door =
            scene.entities.emplace_back(doorIn(state.room.size(), wall, state.room.isShut ? "shut" : "open"));
        const Role beyond = state.plan[chamberBeyond(state.plan, state.here, wall).value()].role;
        if (!state.room.isShut && beyond != Role::Fight && beyond != Role::Camp) {
            scene.marks.push_back(
                standing(Family::Sign, static_cast<int>(wall), "sign", nameOf(beyond), door.position));
        }
    }
}

} // namespace

void addHero(Scene& scene, const State& state, const Hero& hero) {
    const int number = numberOf(hero.seat);
    const auto stat = [&](Family family) {
        return facing(
            hero.side,
            standing(family, number, kindOf(hero.calling).id, hero.isWalking ? "walk" : "idle", hero.position), number);
    };
    Entity body = stat(Family::Hero);
    scene.seats.push_back({.seat = hero.seat,
                           .team = number,
                           .alive = hero.isUp(),
                           .position = hero.position,
                           .character = hero.hasQuit ? std::nullopt : std::optional(body.id),
                           .fate = hero.isUp() ? "" : (hero.hasQuit ? "quit" : "fallen"),
                           .stats = statsOf(state, hero)});
    if (hero.hasQuit) {
        return;
    }
    if (hero.isUp()) {
        addStanding(scene, state, hero, body);
    } else {
        // Both at once, so that the hero goes on lying there when the fall has ended the round.
        playOnce(scene.marks.emplace_back(stat(Family::Falling)), "death", hero.fellAt, hero.fellAt + fallTicks);
        body.pose = "down";
        body.since = std::max(hero.fellAt + fallTicks, 0);
    }
    scene.entities.push_back(std::move(body));
}

std::vector<EntityId> idsOfHero(Seat seat) {
    const int number = numberOf(seat);
    return {entityIdOf(Family::Hero, number), entityIdOf(Family::Weapon, number), entityIdOf(Family::Falling, number)};
}

Entity shotEntity(const Shot& shot) {
    return facing(shot.side, standing(Family::Own, shot.id, "shot", kindOf(shot.missile).id, shot.position));
}

Event eventOf(const Happening& happening) {
    // In the order of Happening::Kind.
    constexpr std::array poses{"hit",       "prick", "hurt",  "thud",   "fire",   "keg",     "special", "slam",
                               "splinters", "fall",  "coin",  "take",   "buy",    "refused", "heal",    "drink",
                               "level",     "rise",  "blink", "summon", "scroll", "cleared", "swap"};
    return {happening.kind < Happening::Kind::Coin ? "burst" : "glow", poses[static_cast<std::size_t>(happening.kind)],
            happening.position};
}

Scene sceneOf(const State& state, Viewer /*viewer*/) {
    Scene scene{.tick = state.tick,
                .terrain = state.room.terrain,
                .stats = statsOf(state),
                .parts = Parts::of(part::Remarks{remarksOf(state)}, part::Chart{chartOf(state)})};
    addDoors(scene, state);
    for (const Thing& thing : state.things) {
        if (thing.chamber == state.here) {
            addThing(scene, state, thing);
        }
    }
    for (const Turret& turret : state.turrets) {
        Entity& entity = scene.entities.emplace_back(facing(
            turret.side, standing(Family::Own, turret.id, "turret", "idle", turret.position), numberOf(turret.owner)));
        if (state.tick < turret.firedAt + turretRecoilTicks) {
            playOnce(entity, "fire", turret.firedAt, turret.firedAt + turretRecoilTicks);
        }
    }
    addEnemies(scene, state);
    for (const Hero& hero : state.heroes) {
        addHero(scene, state, hero);
    }
    for (const Shot& shot : state.outcome.isOver() ? std::span<const Shot>() : state.shots) {
        scene.entities.push_back(shotEntity(shot));
    }
    std::ranges::transform(state.happenings, std::back_inserter(scene.events), eventOf);
    return scene;
}

Scene previewOf(const Level& level) {
    Scene scene{.terrain = level.terrain};
    // Where doors may open, which the designer must keep clear.
    for (const Direction wall :
         level.terrain.size().area() > 1 ? std::span(allDirections) : std::span<const Direction>()) {
        scene.marks.push_back(doorIn(level.terrain.size(), wall, "shut"));
    }
    for (const auto& [number, object] : numberedObjects(level)) {
        const Point position = centreOf(object.at);
        if (object.kind == word::start) {
            const int seat = propertyOr(object.properties, word::seat, 1);
            scene.marks.push_back(
                facing(Side::Right, standing(Family::Companion, number, word::start, "idle", position), seat));
            scene.entities.push_back(
                facing(Side::Right, standing(Family::Own, number, "player", "idle", position), seat));
        } else {
            scene.entities.push_back(
                facing(Side::Left, standing(Family::Own, number, object.kind.c_str(),
                                            object.kind == word::chest ? "shut" : "idle", position)));
        }
    }
    return scene;
}

} // namespace gridfire::expedition
