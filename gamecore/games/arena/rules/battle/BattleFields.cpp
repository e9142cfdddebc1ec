#include "gamecore/games/arena/rules/battle/BattleFields.h"

#include "gamecore/games/arena/rules/battle/WallChanges.h"

namespace gridfire::arena {
namespace {

/// Counts can be added up and counted on from here without overflowing.
constexpr int maxRecorded = never / (2 * maxSeats);

void seatField(Archive& archive, std::string_view name, std::optional<Seat>& seat) {
    int number = seat ? numberOf(*seat) : 0;
    archive.field(name, number, 0, maxSeats);
    if (archive.isLoading()) {
        seat = number > 0 ? std::optional(seatNumbered(number)) : std::nullopt;
    }
}

void recordFields(Archive& archive, Record& record, const State& state) {
    archive.field("record.knockOuts", record.knockOuts, 0, maxRecorded);
    archive.field("record.teamKnockOuts", record.teamKnockOuts, 0, maxRecorded);
    archive.field("record.revenges", record.revenges, 0, maxRecorded);
    archive.field("record.ownGoals", record.ownGoals, 0, maxRecorded);
    archive.field("record.boxes", record.boxes, 0, maxRecorded);
    archive.field("record.items", record.items, 0, maxRecorded);
    archive.field("record.bombsPut", record.bombsPut, 0, maxRecorded);
    archive.field("record.crownTicks", record.crownTicks, 0, maxRecorded);
    archive.field("record.lastFate", record.lastFate, lastOf<Fate>);
    archive.field("record.fellAt", record.fellAt, 0, never);
    seatField(archive, "record.felledBy", record.felledBy);
    seatField(archive, "record.trappedBy", record.trappedBy);
    archive.field("record.trappedUntil", record.trappedUntil, 0, never);
    for (const std::optional<Seat> seat : {record.felledBy, record.trappedBy}) {
        archive.require("record.felledBy", !seat || state.playerAt(*seat) != nullptr);
    }
}

void blameFields(Archive& archive, State& state) {
    for (Player& player : state.players) {
        recordFields(archive, player.record, state);
    }
    for (Bomb& bomb : state.bombs) {
        seatField(archive, "bomb.sender", bomb.sender);
    }
    for (Ray& ray : state.rays) {
        seatField(archive, "ray.sender", ray.sender);
    }
    for (Flame& flame : state.flames) {
        archive.field("flame.senders", flame.senders, maxSeats);
    }
}

void newPlayerFields(Archive& archive, Player& player, const State& state) {
    archive.field("player.canPunch", player.canPunch);
    archive.field("player.hasPierce", player.hasPierce);
    archive.field("player.hasLine", player.hasLine);
    archive.field("player.hasBouncy", player.hasBouncy);
    archive.field("player.gadget", player.gadget, lastOf<Item>);
    archive.require("player.gadget", player.gadget == Item::None || isGadget(player.gadget));
    archive.field("player.mount", player.mount, lastOf<Item>);
    archive.require("player.mount", player.mount == Item::None || isAnimal(player.mount));
    archive.field("player.hearts", player.hearts, 0, maxHearts);
    archive.field("player.specialBombs", player.specialBombs, 0, maxSpecialBombs);
    archive.field("player.readyAt", player.readyAt, 0, never);
    archive.field("player.stunnedUntil", player.stunnedUntil, 0, never);
    archive.field("player.cloakedUntil", player.cloakedUntil, 0, never);
    archive.field("player.landsAt", player.landsAt, 0, never);
    archive.field("player.jumpedFrom", player.jumpedFrom, state.tiles.size());
    archive.field("player.ridesAt", player.ridesAt, 0, never);
    archive.require("player.ridesAt", player.ridesAt == never || !player.isAlive());
    archive.field("player.lobReach", player.lobReach, 0, static_cast<int>(lobCells.size()) - 1);
    archive.field("player.hasLobbed", player.hasLobbed);
    if (!state.rules.scatters) {
        return;
    }
    // The list has its length, so that later versions can have more items.
    int kinds = static_cast<int>(player.found.size());
    archive.field("player.foundKinds", kinds, 0, static_cast<int>(player.found.size()));
    for (std::uint8_t& count : std::span(player.found).first(kinds)) {
        archive.field("player.found", count, 0, std::numeric_limits<std::uint8_t>::max());
    }
}

void flightFields(Archive& archive, Flight& flight, Size size) {
    archive.field("flight.from", flight.from, size);
    archive.field("flight.to", flight.to, size);
    archive.field("flight.since", flight.since, 0, never / 2);
}

void sparkFields(Archive& archive, Spark& spark, Size size) {
    archive.field("spark.kind", spark.kind, lastOf<BombKind>);
    archive.field("spark.cell", spark.cell, size);
    archive.field("spark.owner", spark.owner, Seat{}, monsterOwner);
    seatField(archive, "spark.sender", spark.sender);
    archive.field("spark.range", spark.range, 0, 4 * maxLevelSide * maxLevelSide);
    archive.field("spark.at", spark.at, 0, never);
    archive.field("spark.generation", spark.generation, -wildCrackles, maxSparkGeneration);
}

void modeFields(Archive& archive, State& state) {
    if (state.terms().mode == Mode::Crown) {
        seatField(archive, "crown.wearer", state.crown.wearer);
        archive.require("crown.wearer", !state.crown.wearer || state.playerAt(*state.crown.wearer) != nullptr);
        flightFields(archive, state.crown.flight, state.tiles.size());
    }
    for (const Cell cell : state.paint.cells()) {
        archive.field("paint", state.paint[cell], 0, maxSeats);
    }
}

void twistFields(Archive& archive, State& state) {
    const Size size = state.tiles.size();
    for (Player& player : state.players) {
        newPlayerFields(archive, player, state);
    }
    for (Bomb& bomb : state.bombs) {
        archive.field("bomb.pierces", bomb.pierces);
        archive.field("bomb.isBouncy", bomb.isBouncy);
        archive.field("bomb.kind", bomb.kind, BombKind::Triangle);
        archive.field("bomb.turns", bomb.turns, 0, allDirections.size());
    }
    for (Ray& ray : state.rays) {
        archive.field("ray.pierces", ray.pierces);
    }
    for (HiddenKeg& keg : state.hiddenKegs) {
        archive.field("hiddenKeg.fuseTicks", keg.fuseTicks, 0, maxFuseTicks);
    }
    for (const WallChange& change : state.plan->wallChanges) {
        if (change.kind != WallChange::Kind::RingFalls) {
            archive.field("timedWall.surface", state.tiles[change.cell].surface, Surface::Water);
        }
    }
    archive.list("flights", state.flights, maxLevelSide * maxLevelSide,
                 [&](Flight& flight) { flightFields(archive, flight, size); });
    archive.list("sparks", state.sparks, 8 * size.area(), [&](Spark& spark) { sparkFields(archive, spark, size); });
    modeFields(archive, state);
}

} // namespace

void battleFields(State& state, Archive& archive) {
    if (state.hasTwists || !archive.isHashing()) {
        blameFields(archive, state);
    }
    if (state.hasTwists) {
        twistFields(archive, state);
    }
    if (archive.isLoading()) {
        // A save from before single cells fell counts down to a ring that no longer closes at once.
        if (Ring& ring = state.ring; ring.count > 0 && ring.closed == ring.wholeCount) {
            ring.closesAt = never;
        }
        const auto next = std::ranges::upper_bound(state.plan->wallChanges, state.tick, {}, &WallChange::at);
        state.nextWallChange = static_cast<int>(next - state.plan->wallChanges.begin());
        awaitWallChange(state);
    }
}

} // namespace gridfire::arena
