#include "gamecore/games/arena/rules/Goals.h"

#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/games/arena/rules/battle/Scores.h"

namespace gridfire::arena {
namespace {

/// Counts the monsters of the species that `counts` which have not appeared yet.
template <typename Counts>
int monstersToCome(const State& state, Counts counts) {
    const Plan& plan = *state.plan;
    int count = 0;
    for (const devices::Nest& nest : state.devices.nests) {
        count += counts(plan.bestiary[nest.monster]) ? nest.left : 0;
    }
    for (std::size_t index = 0; index < state.devices.waves.size(); ++index) {
        const SetPlan& set = plan.sets[index];
        count += !state.devices.waves[index].hasCome && counts(plan.bestiary[set.species]) ? set.count : 0;
    }
    return count;
}

SeatSet seatsInPlay(const State& state) {
    SeatSet seats;
    for (const Player& player : state.players) {
        if (player.isInPlay()) {
            seats.insert(player.seat);
        }
    }
    return seats;
}

void bringBack(State& state, Player& player) {
    const Cell place = state.partyOf(player).checkpoint.value_or(player.start);
    if (Tile& tile = state.tiles[place]; tile.surface == Surface::Pit) {
        tile.surface = Surface::Cracked;
    }
    player.returnsAt = never;
    // The ring may have left no place to come back to.
    if (!revive(state, player, place)) {
        player.lives = 0;
    }
}

EnumSet<int> teamsOf(const State& state, SeatSet seats) {
    EnumSet<int> teams;
    for (const Seat seat : seats) {
        teams.insert(state.teams[seat]);
    }
    return teams;
}

/// Those who have fallen or quit share the win, so that a team's standings stay equal.
Outcome winOf(const State& state, std::optional<int> team) {
    Outcome outcome{team ? Outcome::State::Won : Outcome::State::Draw};
    for (const Player& player : state.players) {
        if (state.teams[player.seat] == team) {
            outcome.winners.insert(player.seat);
        }
    }
    return outcome;
}

void judgeMission(State& state) {
    const auto isOnExit = [&](const Player& player) {
        return state.plan->has(player.cell(), Fixture::Kind::Exit) &&
               state.tiles[player.cell()].ground == Ground::Floor;
    };
    const bool isAnybodyLeft = !seatsInPlay(state).empty();
    if (isAnybodyLeft && (!state.plan->hasExit || std::ranges::any_of(state.livingPlayers(), isOnExit)) &&
        isGoalMet(state)) {
        state.outcome.state = Outcome::State::Won;
        for (const Player& player : state.players) {
            state.outcome.winners.insert(player.seat);
        }
    } else if (!isAnybodyLeft || isOutOfTime(state)) {
        state.outcome.state = Outcome::State::Lost;
    }
}

void judgeBattle(State& state) {
    const SeatSet left = seatsInPlay(state);
    if (state.players.size() == 1) {
        if (!left.empty() && state.hadMonsters && monstersLeft(state) == 0) {
            state.outcome = {Outcome::State::Won, left};
        } else if (left.empty() || isOutOfTime(state)) {
            state.outcome = {Outcome::State::Lost};
        }
        return;
    }
    const EnumSet<int> teams = teamsOf(state, left);
    if (!state.isDecided() && teams.size() <= 1) {
        state.endsAt = state.tick + lastStandTicks;
    }
    if (state.tick >= state.endsAt || (state.hasExtras && isOutOfTime(state))) {
        const std::optional<int> last = teams.size() == 1 ? std::optional(teams.nth(0)) : std::nullopt;
        state.outcome = winOf(state, state.terms().isTimed() ? leadingTeam(state) : last);
    }
}

} // namespace

int monstersLeft(const State& state) {
    return static_cast<int>(state.monsters.size()) + monstersToCome(state, [](const Species&) { return true; });
}

int gemsLeft(const State& state) {
    const auto dropsGem = [](const Species& species) { return species.drops == Item::Gem; };
    const auto carriers = std::ranges::count_if(state.monsters, [&](const Monster& monster) {
        return !monster.isOffspring && dropsGem(state.speciesOf(monster));
    });
    return state.gemsLying + static_cast<int>(carriers) + monstersToCome(state, dropsGem);
}

bool isGoalMet(const State& state) {
    switch (state.terms().goal) {
    case Goal::Battle:
        return false;
    case Goal::Exit:
        return state.plan->hasExit;
    case Goal::Monsters:
        return monstersLeft(state) == 0;
    case Goal::Gems:
        return gemsLeft(state) == 0;
    case Goal::Survive:
        break;
    }
    return state.tick >= state.terms().timeLimitTicks;
}

bool isOutOfTime(const State& state) {
    const Terms& terms = state.terms();
    return terms.timeLimitTicks > 0 && state.tick >= terms.timeLimitTicks && terms.goal != Goal::Survive;
}

void reachCheckpoints(State& state) {
    for (const Player& player : state.livingPlayers()) {
        const bool hasArrived = player.cell() != player.cameFrom || state.tick == player.landsAt;
        if (hasArrived && state.plan->has(player.cell(), Fixture::Kind::Checkpoint)) {
            state.partyOf(player).checkpoint = player.cell();
        }
    }
}

bool revive(State& state, Player& player, Cell place) {
    std::optional<Cell> cell = nearestCell(state, place, [&](Cell each) { return hasFooting(state.tiles[each]); });
    if (!cell && state.terms().isTimed()) {
        cell = closestFooting(state, place);
    }
    if (!cell) {
        return false;
    }
    player.fate = Fate::Alive;
    player.position = centreOf(*cell);
    player.cameFrom = *cell;
    player.facing = Direction::South;
    player.held = {};
    player.hasWarped = true;
    player.invincibleUntil = state.tick + safeReturnTicks;
    player.ghostUntil = 0;
    player.curseUntil = 0;
    player.ridesAt = never;
    state.note(Happening::Kind::Appeared, *cell);
    return true;
}

void returnPlayers(State& state) {
    for (Player& player : state.players) {
        if (state.tick >= player.returnsAt) {
            bringBack(state, player);
        }
    }
}

void judge(State& state) {
    if (state.terms().isMission()) {
        judgeMission(state);
    } else {
        judgeBattle(state);
    }
}

} // namespace gridfire::arena
