#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::tanks {
namespace {

constexpr int recoilTicks = 8;

/// Tanks, turrets and starts are numbered by seat, plates by their base and side, and all else by its own id.
enum class Family : std::uint8_t { Thing, Tank, Turret, Plate, Start };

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

Entity enemyEntity(const Enemy& enemy, const Challenge& challenge) {
    Entity entity = facing(enemy.heading, standing(Family::Thing, enemy.id, nameOf(enemy.species), enemy.position));
    if (enemy.mode == Enemy::Mode::Aims) {
        entity.pose = "aim";
        entity.since = enemy.wakesAt - challenge.aimTicks();
    } else if (enemy.mode >= Enemy::Mode::Hunts) {
        entity.pose = "dive";
    }
    return entity;
}

Entity shellEntity(const Shell& shell) {
    Entity entity =
        standing(Family::Thing, shell.id, "shell", shell.position, shell.owner ? numberOf(*shell.owner) : 0);
    entity.pose = shell.owner ? "own" : "enemy";
    entity.since = shell.firedAt;
    return facing(shell.velocity.heading(), std::move(entity));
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
    hull.pose = tank.steering ? "drive" : "idle";
    if (state.isSafe(tank)) {
        hull.statuses.push_back({"safe", tank.safeUntil});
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
            .stats = {{word::lives, tank.lives}, {word::fuel, gaugeOf(tank.fuel)}, {word::score, tank.score}}};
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
                                                                               {"cleared", "cleared"}});
    const auto [look, pose] = words[static_cast<std::size_t>(happening.kind)];
    return {look, pose, happening.position, happening.team};
}

Scene sceneOf(const State& state, Viewer /*viewer*/) {
    Scene scene{.tick = state.tick, .terrain = state.maze.terrain};
    addMaze(scene, state.maze);
    for (const Enemy& enemy : state.enemies) {
        scene.entities.push_back(enemyEntity(enemy, state.challenge));
    }
    for (const Tank& tank : state.tanks) {
        scene.seats.push_back(seatState(tank));
        if (!tank.isOut()) {
            addTank(scene, state, tank);
        }
    }
    std::ranges::transform(state.shells, std::back_inserter(scene.entities), shellEntity);
    std::ranges::transform(state.happenings, std::back_inserter(scene.events), eventOf);
    scene.stats.push_back({word::bases, static_cast<int>(state.maze.bases.size())});
    if (state.mazeCount > 1) {
        scene.stats.push_back({word::maze, state.mazeNumber});
    }
    return scene;
}

Scene previewOf(const Level& level) {
    Scene scene{.terrain = level.terrain};
    const Maze maze(level);
    addMaze(scene, maze);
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
        } else if (level.terrain[object.at] == symbol::wall) {
            // The designer must see it to move it.
            scene.entities.push_back(standing(Family::Thing, number, object.kind.c_str(), position));
        }
    }
    return scene;
}

} // namespace gridfire::tanks
