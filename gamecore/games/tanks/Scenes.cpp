#include "gamecore/devices/DeviceScenes.h"
#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/goals/GoalScenes.h"
#include "gamecore/model/LevelObjects.h"
#include "gamecore/model/parts/Rooms.h"

namespace gridfire::tanks {
namespace {

constexpr int recoilTicks = 8;

/// Tanks, turrets and starts are numbered by seat, plates by their base and side, devices by their place among
/// the level's objects, and all else by its own id.
enum class Family : std::uint8_t { Thing, Tank, Turret, Plate, Start, Device, EnemyTurret };

Entity standing(Family family, int number, const char* look, Point position, int team = 0) {
    return {.id = entityIdOf(family, number), .look = look, .pose = "idle", .position = position, .team = team};
}

Entity facing(Heading heading, Entity entity) {
    entity.facing = directionOf(heading);
    entity.veers = isDiagonal(heading);
    return entity;
}

void addMaze(Scene& scene, const Maze& maze) {
    for (const Base& base : maze.bases) {
        scene.entities.push_back(standing(Family::Thing, base.id, word::base, centreOf(base.cell)));
        for (const Heading side : allHeadings) {
            if (base.plate(side) > 0) {
                scene.marks.push_back(standing(Family::Plate, (base.id * headingCount) + static_cast<int>(side),
                                               "armour", centreOf(neighbour(base.cell, side))));
                scene.marks.back().pose = std::to_string(1 + ((base.plate(side) - 1) * armourGrades / fullArmour));
            }
        }
    }
    for (const Fixture& can : maze.cans) {
        scene.entities.push_back(standing(Family::Thing, can.id, word::fuel, centreOf(can.cell)));
    }
    for (const Fixture& mine : maze.mines) {
        scene.entities.push_back(standing(Family::Thing, mine.id, word::mine, centreOf(mine.cell)));
    }
}

EntityId idOfThing(int id) {
    return entityIdOf(Family::Thing, id);
}

Entity prizeEntity(const Prize& prize) {
    Entity entity = goals::gemEntity(idOfThing(prize.id), prize.cell);
    if (prize.item == Item::Key) {
        entity = goals::colouredEntity(entity.id, prize.cell, goals::word::key, nameOf(prize.colour));
    } else if (prize.item != Item::Gem) {
        entity.look = word::pickup;
        entity.pose = nameOf(prize.item);
        entity.traits = {{word::item, entity.pose}};
    }
    entity.since = prize.since;
    return entity;
}

/// A round passes itself. Without one, as in the editor, what is hidden is shown too.
void addThings(Scene& scene, const Maze& maze, const State* state) {
    const auto isShown = [&](Cell cell) { return state == nullptr || !maze.isCovered(cell); };
    const bool isExitOpen = state != nullptr && state->terms.isMission() && !maze.exits.empty() && isGoalMet(*state);
    if (isExitOpen) {
        scene.parts.edit<part::WayOut>().isOpen = true;
    }
    for (const Fixture& exit : maze.exits) {
        if (isShown(exit.cell)) {
            scene.entities.push_back(goals::exitEntity(idOfThing(exit.id), exit.cell, isExitOpen));
        }
    }
    for (const Fixture& checkpoint : maze.checkpoints) {
        const bool isReached = state != nullptr && std::ranges::count(state->tanks, checkpoint.cell, &Tank::start) > 0;
        scene.entities.push_back(goals::checkpointEntity(idOfThing(checkpoint.id), checkpoint.cell, isReached));
    }
    for (const Sign& sign : maze.signs) {
        scene.entities.push_back(goals::signEntity(idOfThing(sign.id), sign.cell, sign.text));
    }
    for (const Door& door : maze.doors) {
        scene.entities.push_back(
            goals::colouredEntity(idOfThing(door.id), door.cell, goals::word::door, nameOf(door.colour)));
    }
    for (const Prize& prize : maze.prizes) {
        if (isShown(prize.cell)) {
            scene.entities.push_back(prizeEntity(prize));
        }
    }
    devices::addDeviceEntities(
        scene.entities, maze.devices, [](int number) { return entityIdOf(Family::Device, number); }, isShown);
}

/// An enemy is one picture while its turret points ahead, and else a hull with a turret over it.
void addEnemy(Scene& scene, const Enemy& enemy, const Challenge& challenge) {
    Entity& hull = scene.entities.emplace_back(
        facing(enemy.hull, standing(Family::Thing, enemy.id, nameOf(enemy.species), enemy.position)));
    if (enemy.species == Species::Heavy && enemy.health < heavyHealth) {
        hull.styling = Styling{.health = enemy.health, .maxHealth = heavyHealth};
    }
    const bool aims = enemy.mode == Enemy::Mode::Aims;
    Entity* gun = &hull;
    if (const Heading turret = aims ? enemy.aim : enemy.turret; turret != enemy.hull) {
        hull.pose = "hull";
        gun = &scene.marks.emplace_back(facing(turret, standing(Family::EnemyTurret, enemy.id, "", enemy.position)));
        gun->look = hull.look + "Turret";
    }
    if (aims) {
        gun->pose = "aim";
        gun->since = enemy.wakesAt - challenge.aimTicks();
    } else if (enemy.mode >= Enemy::Mode::Hunts) {
        hull.pose = "dive";
    }
}

Entity shellEntity(const Shell& shell) {
    Entity entity =
        standing(Family::Thing, shell.id, "shell", shell.position, shell.owner ? numberOf(*shell.owner) : 0);
    entity.pose = shell.owner ? nameOf(shell.gun) : "enemy";
    entity.since = shell.firedAt;
    return facing(shell.velocity.heading(), std::move(entity));
}

Entity missileEntity(const Missile& missile) {
    Entity entity = standing(Family::Thing, missile.id, word::missile, missile.position, numberOf(missile.owner));
    entity.since = missile.firedAt;
    return facing(missile.heading, std::move(entity));
}

Entity hullOf(const Tank& tank) {
    const int number = numberOf(tank.seat);
    return facing(tank.hull, standing(Family::Tank, number, "player", tank.position, number));
}

Entity turretOf(const Tank& tank) {
    const int number = numberOf(tank.seat);
    return facing(tank.turret, standing(Family::Turret, number, "turret", tank.position, number));
}

void addTank(Scene& scene, const State& state, const Tank& tank) {
    Entity& hull = scene.entities.emplace_back(hullOf(tank));
    if (!tank.isInPlay()) {
        hull.pose = "death";
        hull.since = tank.wreckedAt;
        hull.until = tank.wreckedAt + wreckTicks;
        return;
    }
    Entity& turret = scene.marks.emplace_back(turretOf(tank));
    if (state.outcome.isOver()) {
        return;
    }
    if (state.maze.at(tank.position) == Block::Water) {
        hull.pose = "float";
    } else if (tank.steering) {
        hull.pose = "drive";
    }
    if (state.isSafe(tank)) {
        hull.statuses.push_back({"safe", tank.safeUntil});
    }
    if (tank.gunAt(state.tick) != Gun::Plain) {
        hull.statuses.push_back({nameOf(tank.gun), tank.gunUntil});
    }
    if (const auto sign = std::ranges::find(state.maze.signs, tank.position.cell(), &Sign::cell);
        sign != state.maze.signs.end() && !sign->text.empty()) {
        scene.parts.edit<part::Signs>().all.push_back({centreOf(sign->cell), tank.seat, sign->text});
    }
    if (state.tick < tank.firedAt + recoilTicks) {
        turret.pose = "fire";
        turret.since = tank.firedAt;
        turret.until = tank.firedAt + recoilTicks;
    }
}

SeatState seatState(const Tank& tank) {
    return {.seat = tank.seat,
            .team = numberOf(tank.seat),
            .alive = !tank.isOut(),
            .position = tank.position,
            .character = tank.isOut() ? std::nullopt : std::optional(entityIdOf(Family::Tank, numberOf(tank.seat))),
            .fate = nameOf(tank.isOut() ? tank.fate : Fate::None),
            .stats = {{word::lives, tank.lives},
                      {word::fuel, gaugeOf(tank.fuel)},
                      {word::score, tank.score},
                      {word::missiles, tank.missiles}}};
}

void addStats(Scene& scene, const State& state) {
    if (state.hadBases) {
        scene.stats.push_back({word::bases, static_cast<int>(state.maze.bases.size())});
    }
    if (state.mazeCount > 1) {
        scene.stats.push_back({word::maze, state.mazeNumber});
    }
    if (state.terms.goal == goals::Goal::Monsters) {
        scene.stats.push_back({word::enemies, enemiesLeft(state)});
    }
    if (state.hadGems) {
        scene.stats.push_back({goals::word::gemsLeft, gemsLeft(state)});
    }
    for (const goals::KeyColour colour : goals::allKeyColours) {
        if (state.maze.keysOf(colour) > 0) {
            scene.stats.push_back({statOf(colour), state.maze.keysOf(colour)});
        }
    }
    if (state.maze.hasPontoons) {
        scene.stats.push_back({word::pontoons, 1});
    }
    if (state.terms.timeLimitTicks > 0) {
        scene.stats.push_back(goals::timeLeftAt(state.tick, state.terms.timeLimitTicks));
    }
}

} // namespace

std::vector<EntityId> idsOfTank(Seat seat) {
    return {entityIdOf(Family::Tank, numberOf(seat)), entityIdOf(Family::Turret, numberOf(seat))};
}

Event eventOf(const Happening& happening) {
    // In the order of Happening::Kind.
    constexpr auto words = std::to_array<std::pair<const char*, const char*>>({{"blast", "small"},
                                                                               {"blast", "large"},
                                                                               {"spark", "wall"},
                                                                               {"spark", "armour"},
                                                                               {"hatch", "hatch"},
                                                                               {"refuel", "refuel"},
                                                                               {"warning", "fuel"},
                                                                               {"warning", "wave"},
                                                                               {"cleared", "cleared"},
                                                                               {"blast", "missile"},
                                                                               {"debris", "burst"},
                                                                               {"sparkle", "burst"},
                                                                               {"effect", "gem"},
                                                                               {"effect", "key"},
                                                                               {"effect", "unlock"}});
    const auto [look, pose] = words[static_cast<std::size_t>(happening.kind)];
    return {look, pose, happening.position, happening.team};
}

Scene sceneOf(const State& state, Viewer /*viewer*/) {
    Scene scene{.tick = state.tick, .terrain = state.maze.terrain};
    addMaze(scene, state.maze);
    addThings(scene, state.maze, &state);
    for (const Enemy& enemy : state.enemies) {
        addEnemy(scene, enemy, state.challenge);
    }
    for (const Tank& tank : state.tanks) {
        scene.seats.push_back(seatState(tank));
        if (!tank.isOut()) {
            addTank(scene, state, tank);
        }
    }
    std::ranges::transform(state.shells, std::back_inserter(scene.entities), shellEntity);
    std::ranges::transform(state.missiles, std::back_inserter(scene.entities), missileEntity);
    std::ranges::transform(state.happenings, std::back_inserter(scene.events), eventOf);
    addStats(scene, state);
    if (const char* theme = state.theme()) {
        scene.parts.edit<part::Place>().theme = theme;
    }
    if (state.terms.isMission() && state.outcome.isOver()) {
        scene.parts.edit<part::MissionEnd>() = endOf(state);
    }
    return scene;
}

Scene previewOf(const Level& level) {
    Scene scene{.terrain = level.terrain};
    // The designer must see what is in a wall to move it.
    Level cleared{.terrain = level.terrain, .objects = level.objects};
    for (const auto& [number, object] : numberedObjects(level)) {
        cleared.terrain[object.at] = isWellPlaced(level, object) ? cleared.terrain[object.at] : symbol::floor;
    }
    const Maze maze(cleared);
    addMaze(scene, maze);
    addThings(scene, maze, nullptr);
    for (const auto& [number, object] : numberedObjects(level, maze.lastId)) {
        const Point position = centreOf(object.at);
        if (object.kind == word::start) {
            const int seat = propertyOr(object.properties, word::seat, 1);
            scene.marks.push_back(standing(Family::Start, number, word::start, position, seat));
            scene.entities.push_back(facing(Heading::North, standing(Family::Tank, number, "player", position, seat)));
            scene.marks.push_back(facing(Heading::North, standing(Family::Turret, number, "turret", position, seat)));
        } else if (speciesNamed(object.kind)) {
            scene.entities.push_back(
                facing(Heading::South, standing(Family::Thing, number, object.kind.c_str(), position)));
        }
    }
    return scene;
}

} // namespace gridfire::tanks
