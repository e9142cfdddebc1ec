#include "gamecore/games/arena/motion/ShownPlayers.h"

#include "gamecore/model/parts/MissionScene.h"

namespace gridfire::arena {
namespace {

void readPowers(Player& player, const CastMember& member) {
    const std::vector<Stat>& stats = member.shown.stats;
    const auto has = [&](Item item) { return findStat(stats, nameOf(item)).has_value(); };
    const auto firstOf = [&](ItemSet items) {
        const auto found = std::ranges::find_if(items, has);
        return found != items.end() ? *found : Item::None;
    };
    player.bombCount = statWithin(stats, "bombs", 0, assumedBombLimit);
    player.range = rangeShownOf(member);
    player.obstacleCount = statWithin(stats, "obstacles", 0, assumedBombLimit);
    player.hasDetonator = has(Item::Detonator);
    player.hasSkates = has(Item::Skates);
    player.canKick = has(Item::Kick);
    player.canThrow = has(Item::Throw);
    player.canPunch = has(Item::Punch);
    player.hasPierce = has(Item::Pierce);
    player.hasLine = has(Item::Line);
    player.hasBouncy = has(Item::Bouncy);
    player.gadget = firstOf({Item::Cloak, Item::Teleport, Item::Pump});
    player.mount = firstOf({Item::Hare, Item::Ram, Item::Toad});
    player.hearts = statWithin(stats, "hearts", 0, maxHearts);
    player.specialBombs = statWithin(stats, word::specialBombs, 0, maxSpecialBombs);
}

void readBody(Player& player, const Scene& scene, const Entity& body, const Notes& notes) {
    player.facing = body.facing.value_or(player.facing);
    if (body.pose == "ride") {
        return;
    }
    player.ridesAt = never;
    player.fate = Fate::Alive;
    player.walking = notes.isSliding || body.pose == "walk";
    player.invincibleUntil = statusEnd(body, "invincible");
    player.ghostUntil = statusEnd(body, "ghost");
    player.curseUntil = statusEnd(body, "curse");
    player.stunnedUntil = statusEnd(body, "stunned");
    player.cloakedUntil = statusEnd(body, "cloak");
    if (body.leap && isOnTerrain(scene, body.leap->from)) {
        player.jumpedFrom = body.leap->from.cell();
        player.landsAt = boundedTick(body.leap->until);
    }
}

} // namespace

Point withinCentres(Point point, Size size) {
    const Point last = centreOf({size.width - 1, size.height - 1});
    return {std::clamp(point.x, halfCell, last.x), std::clamp(point.y, halfCell, last.y)};
}

bool isDecoratedWith(const Entity& entity, std::string_view pose) {
    return entity.styling && std::ranges::count(entity.styling->decorations, pose, &Decoration::pose) > 0;
}

bool wearsCrown(const Scene& scene, const CastMember& member) {
    const Entity* body = findEntity(scene.entities, member.shown.character);
    return body != nullptr && isDecoratedWith(*body, "worn");
}

int rangeShownOf(const CastMember& member) {
    return statWithin(member.shown.stats, "range", 0, maxLevelSide);
}

Player playerShownAs(const Scene& scene, const CastMember& member, const Notes& notes) {
    Player player{.seat = member.seat,
                  .position = withinCentres(member.shown.position, scene.terrain.size()),
                  .cameFrom = member.shown.position.cell(),
                  .fate = Fate::Quit,
                  .curse = notes.curse,
                  .leaning = notes.leaning,
                  .hasWarped = notes.hasWarped,
                  .lastingCurse = notes.rules.lastingCurse,
                  .powerLimit = notes.powerLimit > 0 ? notes.powerLimit : never,
                  .readyAt = notes.readyAt,
                  .ridesAt = notes.ridesAt > 0 ? notes.ridesAt : never,
                  .lobReach = notes.lobReach};
    for (const Direction way : notes.held | std::views::reverse) {
        player.held.insert(way);
        std::ranges::stable_partition(player.byRecency, [way](Direction each) { return each == way; });
    }
    readPowers(player, member);
    if (const Entity* body = findEntity(scene.entities, member.shown.character)) {
        readBody(player, scene, *body, notes);
    }
    for (const Comeback& comeback : scene.parts.get<part::Comebacks>().all) {
        if (comeback.seat == member.shown.seat && isOnTerrain(scene, comeback.position)) {
            player.start = comeback.position.cell();
            player.returnsAt = boundedTick(comeback.tick);
        }
    }
    return player;
}

Party partyShownBy(const std::vector<Stat>& stats) {
    Party party{.bombsPut = assumedBombLimit - statWithin(stats, "bombsLeft", 0, assumedBombLimit)};
    for (const KeyColour colour : allKeyColours) {
        party.keysOf(colour) = statWithin(stats, nameOf(keyOf(colour)), 0, assumedBombLimit);
    }
    return party;
}

} // namespace gridfire::arena
