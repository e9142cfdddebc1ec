#include "gamecore/games/squads/rules/State.h"

namespace gridfire::squads {
namespace {

constexpr int maxTick = 1 << 29;
/// Lists have this much room from the start, so that ordinary play allocates nothing.
constexpr int usualMostCarried = 64;
constexpr int usualMostAtOnce = 512;
constexpr int maxListed = 4 * maxLevelSide * maxLevelSide;
/// A multiple of every number of players that can contest a cell.
constexpr int turnCount = 12;

void chargeFields(Archive& archive, Charge& charge) {
    archive.field("charge.radius", charge.radius, 1, largestRadius);
    archive.field("charge.mostRadius", charge.maxRadius, charge.radius, largestRadius);
}

void seatField(Archive& archive, std::string_view name, Seat& seat, const State& state) {
    archive.field(name, seat, seatAt(0), seatAt(maxSeats - 1));
    archive.require(name, std::ranges::count(state.players, seat, &Player::seat) == 1);
}

void floorField(Archive& archive, std::string_view name, Cell& cell, const State& state) {
    archive.field(name, cell, state.terrain.size());
    archive.require(name, !isWall(state.terrain, cell));
}

void playerFields(Archive& archive, Player& player, const State& state) {
    floorField(archive, "player.cell", player.cell, state);
    archive.field("player.fate", player.fate, Fate::Alive, Fate::Quit);
    archive.field("player.capacity", player.capacity, 0, maxStat);
    archive.field("player.shields", player.shields, 0, maxStat);
    archive.field("player.skill", player.skill, -maxStat, maxStat);
    archive.list("player.carried", player.carried, player.capacity,
                 [&](Charge& charge) { chargeFields(archive, charge); });
    archive.field("player.facing", player.facing);
    archive.field("player.course", player.course);
    archive.field("player.isGoing", player.isGoing);
    archive.field("player.owesStep", player.owesStep);
    archive.field("player.isTap", player.isTap);
    archive.field("player.steppedAt", player.steppedAt, longAgo, state.tick);
    archive.field("player.restedAt", player.restedAt, player.steppedAt + stepTicks, state.tick + stepTicks);
    archive.field("player.wonContestAt", player.wonContestAt, longAgo, state.tick);
    archive.field("player.hurtAt", player.hurtAt, longAgo, state.tick);
    // It is drawn on its way from the cell behind it.
    archive.require("player.facing", state.tick >= player.steppedAt + stepTicks ||
                                         state.terrain.contains(player.cell.next(opposite(player.facing))));
}

void tileFields(Archive& archive, Tile& tile, const State& state) {
    archive.field("tile.holds", tile.holds, Tile::Holds::Nothing, Tile::Holds::LitBomb);
    if (tile.holds == Tile::Holds::Mystery) {
        archive.field("tile.item", tile.item, Item::CapacityUp, Item::ShieldsDown);
    }
    if (tile.hasBomb()) {
        chargeFields(archive, tile.charge);
    }
    if (tile.holds == Tile::Holds::LitBomb) {
        seatField(archive, "tile.owner", tile.owner, state);
        archive.field("tile.litAt", tile.litAt, 0, state.tick);
    }
}

void blastFields(Archive& archive, Blast& blast, const State& state) {
    floorField(archive, "blast.centre", blast.centre, state);
    archive.field("blast.radius", blast.radius, 1, largestRadius);
    archive.field("blast.beganAt", blast.beganAt, 0, state.tick);
    archive.require("blast.beganAt", state.tick < blast.leaves(0));
    seatField(archive, "blast.owner", blast.owner, state);
    archive.field("blast.hit", blast.hit, maxSeats);
    if (archive.isLoading()) {
        blast.sight = sightFrom(state.terrain, blast.centre, blast.radius);
    }
}

void happeningFields(Archive& archive, Happening& happening, Size size) {
    archive.field("happening.kind", happening.kind, Happening::Kind::Sparkle, Happening::Kind::Death);
    archive.field("happening.cell", happening.cell, size);
    archive.field("happening.team", happening.team, 0, teamCount);
    archive.field("happening.item", happening.item, Item::CapacityUp, Item::ShieldsDown);
}

} // namespace

State::State(const RoundSetup& setup)
    : terrain(setup.level.terrain), random(setup.seed), firstTurn(random.below(turnCount)), tiles(terrain.size()),
      spawnIndex(terrain.size(), -1), burntAt(terrain.size(), longAgo) {
    const std::vector<Start> starts = startsOf(setup.level);
    for (const Seat seat : setup.seats) {
        const Start& start = starts.at(indexOf(seat));
        players.push_back({.seat = seat, .team = start.team, .cell = start.cell});
        players.back().carried.reserve(usualMostCarried);
    }
    for (const LevelObject& object : setup.level.objects) {
        if (object.kind == word::spawn) {
            spawns.push_back({object.at, tableOf(object)});
        }
    }
    // In reading order, so that a level plays the same from any file format.
    std::ranges::sort(spawns, {}, [this](const SpawnPoint& spawn) { return terrain.indexOf(spawn.cell); });
    for (int index = 0; SpawnPoint & spawn : spawns) {
        spawnIndex[spawn.cell] = index++;
        beginWait(spawn);
    }
    blasts.reserve(usualMostAtOnce);
    happenings.reserve(usualMostAtOnce);
    litCells.reserve(usualMostAtOnce);
}

const Player* State::playerOn(Cell cell) const {
    const auto found =
        std::ranges::find_if(players, [cell](const Player& player) { return player.cell == cell && player.isAlive(); });
    return found == players.end() ? nullptr : &*found;
}

unsigned State::livingTeams() const {
    unsigned teams = 0;
    for (const Player& player : players) {
        teams |= player.isAlive() ? 1U << static_cast<unsigned>(player.team) : 0U;
    }
    return teams;
}

void State::beginWait(SpawnPoint& spawn) {
    spawn.isWaiting = true;
    spawn.dueAt =
        tick + random.between(spawn.table.seconds.min * ticksPerSecond, spawn.table.seconds.max * ticksPerSecond);
}

void State::fields(Archive& archive) {
    archive.field("tick", tick, 0, maxTick);
    archive.field("random", random);
    archive.field("firstTurn", firstTurn, 0, turnCount - 1);
    outcome.fields(archive);
    for (Player& player : players) {
        playerFields(archive, player, *this);
    }
    for (const Cell cell : terrain.cells()) {
        if (!isWall(terrain, cell)) {
            tileFields(archive, tiles[cell], *this);
        }
    }
    for (SpawnPoint& spawn : spawns) {
        archive.field("spawn.isWaiting", spawn.isWaiting);
        archive.field("spawn.dueAt", spawn.dueAt, 0, tick + (maxDelaySeconds * ticksPerSecond));
    }
    archive.list("blasts", blasts, maxListed, [&](Blast& blast) { blastFields(archive, blast, *this); });
    archive.list("happenings", happenings, maxListed,
                 [&](Happening& happening) { happeningFields(archive, happening, terrain.size()); });
    if (archive.isLoading()) {
        for (const Player& player : players) {
            archive.require("player.cell", !player.isAlive() || playerOn(player.cell) == &player);
        }
        burntAt.fill(longAgo);
        litCells.clear();
        std::ranges::copy_if(terrain.cells(), std::back_inserter(litCells),
                             [this](Cell cell) { return tiles[cell].holds == Tile::Holds::LitBomb; });
        std::ranges::sort(litCells);
    }
}

} // namespace gridfire::squads
