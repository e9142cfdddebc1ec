#include "gamecore/games/arena/bot/tricks/RimRider.h"

#include "gamecore/games/arena/bot/Sight.h"
#include "gamecore/games/arena/rules/battle/Revenge.h"

namespace gridfire::arena {
namespace {

/// The centres of the outermost cells make a loop. This is how far clockwise from the top left a point of it is.
int unitsRound(Size size, Point point) {
    const int width = (size.width - 1) * unitsPerCell;
    const int height = (size.height - 1) * unitsPerCell;
    const int sum = point.x + point.y - unitsPerCell;
    return point.y == halfCell || point.x == width + halfCell ? sum : (2 * (width + height)) - sum;
}

/// It is negative if the way against the clock is shorter.
int unitsClockwise(Size size, Point from, Point to) {
    const int loop = std::max(2 * (size.width + size.height - 2) * unitsPerCell, 1);
    return ((unitsRound(size, to) - unitsRound(size, from) + loop + (loop / 2)) % loop) - (loop / 2);
}

Direction wayRound(Size size, Point position, bool isClockwise) {
    const auto leadsRound = [&](Direction way) {
        const Point next = position.moved(way, 1);
        const Point last = centreOf({size.width - 1, size.height - 1});
        const bool isWithin = next.x >= halfCell && next.y >= halfCell && next.x <= last.x && next.y <= last.y;
        const bool isOnLoop = next.x == halfCell || next.y == halfCell || next.x == last.x || next.y == last.y;
        return isWithin && isOnLoop && (unitsClockwise(size, position, next) > 0) == isClockwise;
    };
    const auto* way = std::ranges::find_if(allDirections, leadsRound);
    return way != allDirections.end() ? *way : Direction::North;
}

/// A bomb on a rival stuns, and is worth most.
int worthOfLob(const State& state, const Player& rider, Cell target) {
    int worth = 0;
    for (const Player& player : state.players) {
        const int steps = manhattanDistance(player.cell(), target);
        if (isSeenBy(state, player, rider) && steps <= lobRange) {
            worth += state.areAllies(player.seat, rider.seat) ? -3 * (lobRange + 1) : lobRange + 1 - steps;
        }
    }
    return worth;
}

struct Lob {
    Cell from;
    int reach = 0;
    int score = -never;
};

void considerLobsFrom(const State& state, const Player& rider, Cell from, Lob& best) {
    constexpr int cellsPerPoint = 3;
    const int cells = std::abs(unitsClockwise(state.tiles.size(), rider.position, centreOf(from))) / unitsPerCell;
    for (int reach = 0; reach < std::ssize(lobCells); ++reach) {
        const std::optional<Cell> target = lobTarget(state, centreOf(from), reach);
        const int worth = target ? worthOfLob(state, rider, *target) : 0;
        if (const int score = (cellsPerPoint * worth) - cells; worth > 0 && score > best.score) {
            best = {from, reach, score};
        }
    }
}

} // namespace

Input rideAndLob(const State& state, const Player& rider, const SkillProfile& profile) {
    const Size size = state.tiles.size();
    Lob best;
    considerLobsFrom(state, rider, rider.cell(), best);
    for (const Player& rival : state.players) {
        if (isSeenBy(state, rival, rider) && !state.areAllies(rival.seat, rider.seat)) {
            const Cell at = rival.cell();
            for (const Cell from :
                 {Cell{at.x, 0}, Cell{at.x, size.height - 1}, Cell{0, at.y}, Cell{size.width - 1, at.y}}) {
                considerLobsFrom(state, rider, from, best);
            }
        }
    }
    if (best.score == -never) {
        return {};
    }
    if (best.from != rider.cell()) {
        const bool isClockwise = unitsClockwise(size, rider.position, centreOf(best.from)) > 0;
        return {.held = {actionFor(wayRound(size, rider.position, isClockwise))}};
    }
    // A slower bot lets more chances go by.
    if (state.tick % (profile.reloadTicks + profile.reactionTicks) >= profile.pauseTicks || !canLob(state, rider)) {
        return {};
    }
    return {.pressed = {best.reach == rider.lobReach ? Action::Primary : Action::Secondary}};
}

} // namespace gridfire::arena
