#include "gamecore/games/arena/scene/Twists.h"

#include "gamecore/games/arena/rules/battle/Revenge.h"
#include "gamecore/games/arena/rules/battle/Scores.h"
#include "gamecore/games/arena/rules/battle/WallChanges.h"
#include "gamecore/games/arena/scene/Entities.h"
#include "gamecore/model/parts/Battles.h"

namespace gridfire::arena {
namespace {

/// The marks of the family of warnings are numbered in these blocks, each of which has a number for every cell.
enum class MarkBlock : std::uint8_t { Falling = 2, Going, Paint, Crosshair };

Entity twistMark(const Scene& scene, MarkBlock block, int number, const char* look, const char* pose, Cell cell) {
    const int first = static_cast<int>(block) * scene.terrain.size().area();
    return {entityIdOf(Family::Warning, first + number), look, pose, centreOf(cell)};
}

void addRider(Scene& scene, const State& state, const Player& rider, SeatState& seat) {
    seat.character = entityIdOf(Family::Player, indexOf(rider.seat));
    scene.entities.push_back({*seat.character, "player", "ride", rider.position, rider.facing, seat.team});
    if (const auto target = canLob(state, rider) ? lobTarget(state, rider.position, rider.lobReach) : std::nullopt) {
        scene.marks.push_back(
            twistMark(scene, MarkBlock::Crosshair, indexOf(rider.seat), "crosshair", "idle", *target));
        scene.marks.back().team = seat.team;
    }
}

void addNewerStats(SeatState& seat, const Player& player) {
    if (player.hearts > 0) {
        seat.stats.push_back({"hearts", player.hearts});
    }
    if (player.specialBombs > 0) {
        seat.stats.push_back({word::specialBombs, player.specialBombs});
    }
    for (const auto& [item, has] : {std::pair{Item::Pierce, player.hasPierce},
                                    {Item::Line, player.hasLine},
                                    {Item::Bouncy, player.hasBouncy},
                                    {Item::Punch, player.canPunch},
                                    {player.mount, player.mount != Item::None},
                                    {player.gadget, player.gadget != Item::None}}) {
        if (has) {
            seat.stats.push_back({std::string(nameOf(item)), 1});
        }
    }
}

void showFlights(Scene& scene, const State& state) {
    for (const Flight& flight : state.flights) {
        if (state.tick >= flight.since + scatterTicks) {
            continue;
        }
        const auto item = std::ranges::find(scene.entities,
                                            entityIdOf(Family::Pickup, scene.terrain.indexOf(flight.to)), &Entity::id);
        if (item != scene.entities.end()) {
            item->leap = {flight.from, flight.since, flight.since + scatterTicks, Leap::Kind::Arc};
        }
    }
}

void addCrown(Scene& scene, const State& state) {
    const Flight& flight = state.crown.flight;
    // The level's objects are numbered from 1.
    Entity& crown = scene.entities.emplace_back(objectIdOf(0), word::crown, "idle", centreOf(flight.to));
    if (flight.since > 0 && state.tick < flight.since + crownFlightTicks) {
        crown.leap = {flight.from, flight.since, flight.since + crownFlightTicks, Leap::Kind::Arc};
    }
}

void addPaint(Scene& scene, const State& state) {
    for (const Cell cell : state.paint.cells()) {
        if (state.paint[cell] != 0 && hasFooting(state.tiles[cell])) {
            scene.marks.push_back(
                twistMark(scene, MarkBlock::Paint, scene.terrain.indexOf(cell), "paint", "idle", cell));
            scene.marks.back().team = state.teams[seatNumbered(state.paint[cell])];
        }
    }
}

void addScores(Scene& scene, const State& state) {
    const Mode mode = state.terms().mode;
    const std::string stat(mode == Mode::Deathmatch ? Tally::knockOuts : nameOf(mode));
    const PerSeat<int> scores = scoresOf(state);
    for (SeatState& seat : scene.seats) {
        seat.stats.push_back({stat, scores[seat.seat] / (mode == Mode::Crown ? ticksPerSecond : 1)});
    }
    scene.parts.edit<part::Scoring>() = {stat, std::string(nameOf(mode))};
}

Tally tallyOf(const Player& player) {
    const Record& record = player.record;
    Tally tally{player.seat,
                {{Tally::knockOuts, record.knockOuts},
                 {"revenges", record.revenges},
                 {"ownGoals", record.ownGoals},
                 {"teamKnockOuts", record.teamKnockOuts},
                 {"boxes", record.boxes},
                 {"items", record.items},
                 {"bombsPut", record.bombsPut}}};
    std::erase_if(tally.counts, [](const Stat& count) { return count.value == 0; });
    return tally;
}

} // namespace

void dressPlayer(Entity& entity, const State& state, const Player& player) {
    if (player.mount != Item::None) {
        stylingToEdit(entity).decorations.push_back({"mount", std::string(nameOf(player.mount))});
    }
    if (state.crown.wearer == player.seat) {
        stylingToEdit(entity).decorations.push_back({word::crown, "worn"});
    }
    if (state.tick < player.cloakedUntil) {
        stylingToEdit(entity).isFaint = true;
        entity.statuses.push_back({"cloak", player.cloakedUntil});
    }
    if (state.tick < player.stunnedUntil) {
        entity.statuses.push_back({"stunned", player.stunnedUntil});
    }
    if (state.tick < player.landsAt) {
        entity.leap = {centreOf(player.jumpedFrom), std::max(player.landsAt - jumpTicks, 0), player.landsAt,
                       Leap::Kind::Arc};
    }
}

void addTwists(Scene& scene, const State& state) {
    for (SeatState& seat : scene.seats) {
        const Player& player = *state.playerAt(seat.seat);
        addNewerStats(seat, player);
        if (player.isRiding(state.tick)) {
            addRider(scene, state, player, seat);
        }
    }
    showFlights(scene, state);
    addPaint(scene, state);
    if (state.terms().mode == Mode::Crown && !state.crown.wearer) {
        addCrown(scene, state);
    }
    if (state.terms().isTimed()) {
        addScores(scene, state);
    }
}

void addWallWarnings(Scene& scene, const State& state) {
    const std::span<const WallChange> toCome = wallChangesToCome(state);
    const auto isRings = [](const WallChange& change) { return change.kind == WallChange::Kind::RingFalls; };
    if (state.ring.closesAt != never) {
        scene.stats.push_back({word::ring, secondsBegun(state.ring.closesAt - state.tick)});
    } else if (const auto first = std::ranges::find_if(state.plan->wallChanges, isRings);
               first != state.plan->wallChanges.end() && state.tick < first->at && !toCome.empty()) {
        scene.stats.push_back({word::ring, secondsBegun(first->at - state.tick)});
    }
    std::set<EntityId> shown;
    for (const WallChange& change : toCome) {
        if (change.at > state.tick + ringWarningTicks) {
            break;
        }
        const bool goes = change.kind == WallChange::Kind::Goes;
        Entity mark = twistMark(scene, goes ? MarkBlock::Going : MarkBlock::Falling, scene.terrain.indexOf(change.cell),
                                goes ? word::timedWall : word::ring, goes ? "going" : "falling", change.cell);
        // A timed wall and the ring may be about to fall on one cell.
        if (state.tick >= change.warnsAt && hasEffect(state, change) && shown.insert(mark.id).second) {
            mark.since = change.warnsAt;
            mark.until = change.at;
            scene.marks.push_back(std::move(mark));
        }
    }
}

void addRecords(Scene& scene, const State& state) {
    for (const Player& player : state.players) {
        const Record& record = player.record;
        if (record.lastFate != Fate::Alive && record.lastFate != Fate::Quit) {
            std::vector<KnockOut>& all = scene.parts.edit<part::KnockOuts>().all;
            all.insert(std::ranges::upper_bound(all, record.fellAt, {}, &KnockOut::tick),
                       {player.seat, record.felledBy, std::string(nameOf(record.lastFate)), record.fellAt});
        }
        if (state.outcome.isOver() && !state.terms().isMission()) {
            scene.parts.edit<part::Tallies>().all.push_back(tallyOf(player));
        }
    }
}

} // namespace gridfire::arena
