#include "gamecore/games/arena/motion/Notes.h"

#include "gamecore/games/arena/rules/Walking.h"
#include "gamecore/games/arena/scene/Extras.h"
#include "gamecore/model/foresight/MotionFields.h"

namespace gridfire::arena {
namespace {

/// With the wiring, this many fit into a motion.
constexpr int maxBombNotes = 17;

bool hasTeammates(const State& state, Seat seat) {
    return std::ranges::any_of(state.players, [&](const Player& other) {
        return other.seat != seat && state.teams[other.seat] == state.teams[seat];
    });
}

std::optional<BombNote> noteOn(const State& state, const Bomb& bomb, const Player& player) {
    BombNote note{.id = bomb.id, .sliding = bomb.sliding, .hasWarped = bomb.hasWarped};
    note.isOwn = bomb.owner == player.seat && hasTeammates(state, player.seat);
    note.isSentByPlayer = bomb.sliding && bomb.sender == player.seat;
    if (bomb.owner == player.seat && bomb.range != player.range) {
        note.range = std::min(bomb.range, maxLevelSide);
    }
    if (bomb.explodesAt != never && bomb.explodesAt != bomb.putAt + state.fuseTicks) {
        note.explodesAt = bomb.explodesAt;
    }
    const bool moves = bomb.sliding || !bomb.position.isCentred() || beltOn(state.tiles[bomb.cell()].surface);
    note.heading = moves ? bomb.heading : note.heading;
    return moves || note.hasWarped || note.range || note.isOwn || note.explodesAt != 0 ? std::optional(note)
                                                                                       : std::nullopt;
}

/// Where chance decides how a bomb goes on, it is foreseen to stop, and the server's scenes then show the rest.
BattleRules foreseeableRules(const BattleRules& rules) {
    const auto sure = [](Bump bump) { return bump == Bump::Random ? Bump::Stop : bump; };
    return {.hasFriendlyFire = rules.hasFriendlyFire,
            .throwStuns = rules.throwStuns,
            .lastingCurse = rules.lastingCurse,
            .slideHitsWall = sure(rules.slideHitsWall),
            .slideHitsBomb = sure(rules.slideHitsBomb),
            .slideHitsPlayer = sure(rules.slideHitsPlayer),
            .bombs = {.usualKind = rules.bombs.usualKind,
                      .specialKind = rules.bombs.specialKind,
                      .secondKeyDetonates = rules.bombs.secondKeyDetonates,
                      .slideStuns = rules.bombs.slideStuns,
                      .slide = rules.bombs.slide}};
}

/// A player feels at once that they are slow, or dropping bombs. Whether their bombs are weak or jammed, they know only
/// once they have put one.
Item curseAsFelt(const State& state, const Player& player) {
    const auto wasPutUnderCurse = [&](const Bomb& bomb) {
        return bomb.owner == player.seat && bomb.putAt > player.curseUntil - curseTicks;
    };
    return player.curse == Item::Weak && std::ranges::none_of(state.bombs, wasPutUnderCurse) ? Item::Jammed
                                                                                             : player.curse;
}

} // namespace

Notes Notes::of(const State& state, Seat seat) {
    const Player& player = *state.playerAt(seat);
    Notes notes{.isSliding = arena::isSliding(state, player),
                .hasWarped = player.hasWarped,
                .leaning = player.leaning,
                .curse = curseAsFelt(state, player),
                .readyAt = player.readyAt,
                .ridesAt = player.ridesAt == never ? 0 : player.ridesAt,
                .lobReach = player.lobReach,
                .powerLimit = player.powerLimit == never ? 0 : player.powerLimit,
                .obstaclesOut = hasTeammates(state, seat) ? state.obstaclesOut(seat) : 0,
                .isMission = state.terms().isMission(),
                .isIceSteerable = state.isIceSteerable,
                .rules = foreseeableRules(state.rules),
                .fuseTicks = state.fuseTicks,
                .ringsClosed = state.ring.closed,
                .ringClosesAt = state.ring.closesAt == never ? 0 : state.ring.closesAt,
                .wiring = devices::settingsOf(state.devices, state.tick,
                                              [&](Cell cell) { return showsFixture(state.tiles[cell]); })};
    std::ranges::copy_if(player.byRecency, std::back_inserter(notes.held),
                         [&](Direction way) { return player.held.contains(way); });
    for (const Bomb& bomb : state.bombs) {
        if (const auto note = noteOn(state, bomb, player); note && std::ssize(notes.bombs) < maxBombNotes) {
            notes.bombs.push_back(*note);
        }
    }
    return notes;
}

void Notes::fields(Archive& archive) {
    archive.list("held", held, allDirections.size(), [&](Direction& way) { archive.field("held", way); });
    flagsField(archive, "flags", isSliding, hasWarped, isMission, isIceSteerable);
    archive.field("leaning", leaning, 0, leanTicks);
    archive.field("curse", curse, lastOf<Item>);
    // Most rounds need none of these.
    bool hasTwists =
        readyAt != 0 || ridesAt != 0 || lobReach != 0 || powerLimit != 0 || obstaclesOut != 0 || rules != BattleRules();
    archive.field("hasTwists", hasTwists);
    if (hasTwists) {
        tickField(archive, "readyAt", readyAt);
        tickField(archive, "ridesAt", ridesAt);
        archive.field("lobReach", lobReach, 0, static_cast<int>(lobCells.size()) - 1);
        archive.field("powerLimit", powerLimit, 0, maxLevelSide);
        archive.field("obstaclesOut", obstaclesOut, 0, maxLevelSide * maxLevelSide);
        flagsField(archive, "rules", rules.hasFriendlyFire, rules.throwStuns, rules.bombs.secondKeyDetonates,
                   rules.bombs.slideStuns);
        archive.field("usualKind", rules.bombs.usualKind, lastOf<BombKind>);
        archive.field("specialKind", rules.bombs.specialKind, lastOf<BombKind>);
        archive.optional("hasSlide", rules.bombs.slide, [&](Direction& way) { archive.field("slide", way); });
        archive.field("lastingCurse", rules.lastingCurse, lastOf<Item>);
        for (Bump* bump : {&rules.slideHitsWall, &rules.slideHitsBomb, &rules.slideHitsPlayer}) {
            archive.field("bump", *bump, lastOf<Bump>);
        }
    }
    archive.list("bombs", bombs, maxBombNotes, [&](BombNote& bomb) {
        archive.field("bomb.id", bomb.id, 0, never);
        archive.optional("bomb.hasRange", bomb.range,
                         [&](int& range) { archive.field("bomb.range", range, 0, maxLevelSide); });
        tickField(archive, "bomb.explodesAt", bomb.explodesAt);
        archive.field("bomb.heading", bomb.heading);
        flagsField(archive, "bomb.flags", bomb.sliding, bomb.hasWarped, bomb.isOwn, bomb.isSentByPlayer);
    });
    archive.field("fuseTicks", fuseTicks, 0, maxFuseTicks);
    archive.field("ringsClosed", ringsClosed, 0, maxLevelSide);
    tickField(archive, "ringClosesAt", ringClosesAt);
    archive.optional("wiring", wiring, [&](devices::Settings& settings) { settings.fields(archive); });
}

} // namespace gridfire::arena
