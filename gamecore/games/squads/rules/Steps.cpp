#include "gamecore/games/squads/rules/Items.h"
#include "gamecore/games/squads/rules/Round.h"

namespace gridfire::squads {
namespace {

/// What a step would do as things stand.
enum class Touch : std::uint8_t { Blocked, BehindPlayer, Enters, Lights, Defuses };

Cell aimOf(const Player& player) {
    return player.cell.next(player.course);
}

Touch touchOf(const State& state, const Player& player) {
    const Cell aim = aimOf(player);
    if (isWall(state.terrain, aim)) {
        return Touch::Blocked;
    }
    const Tile::Holds holds = state.tiles[aim].holds;
    if (holds == Tile::Holds::LitBomb) {
        return player.skill > 0 ? Touch::Defuses : Touch::Blocked;
    }
    if (holds == Tile::Holds::UnlitBomb && (player.skill < 0 || !player.hasRoom())) {
        return player.skill < 0 ? Touch::Lights : Touch::Blocked;
    }
    return state.playerOn(aim) != nullptr ? Touch::BehindPlayer : Touch::Enters;
}

void carryOut(State& state, Player& player, Touch touch) {
    const Cell aim = aimOf(player);
    player.restedAt = state.tick + stepTicks;
    if (touch == Touch::Enters) {
        player.cell = aim;
        player.steppedAt = state.tick;
        player.isGoing = !player.isTap;
        takeItem(state, player);
    } else if (touch == Touch::Lights) {
        lightBomb(state, aim, player.seat);
        ++player.skill;
    } else {
        defuseBomb(state, aim);
        --player.skill;
    }
}

/// Whoever has gone longest without winning a contest. Among equals, the turn passes on with every tick.
Player& winnerAmong(State& state, SeatSet rivals) {
    int longest = state.tick;
    for (const Seat seat : rivals) {
        longest = std::min(longest, state.playerOf(seat).wonContestAt);
    }
    SeatSet next;
    for (const Seat seat : rivals) {
        if (state.playerOf(seat).wonContestAt == longest) {
            next.insert(seat);
        }
    }
    Player& winner =
        *std::ranges::find(state.players, next.nth((state.tick + state.firstTurn) % next.size()), &Player::seat);
    winner.wonContestAt = rivals.size() > 1 ? state.tick : winner.wonContestAt;
    return winner;
}

/// Settles the steps that wait for nobody, and returns the seats of those who stand behind a player.
SeatSet settle(State& state, SeatSet steppers) {
    PerSeat<Touch> touches;
    SeatSet ready;
    SeatSet behind;
    for (const Seat seat : steppers) {
        touches[seat] = touchOf(state, state.playerOf(seat));
        if (touches[seat] != Touch::Blocked) {
            (touches[seat] == Touch::BehindPlayer ? behind : ready).insert(seat);
        }
    }
    while (!ready.empty()) {
        const Cell aim = aimOf(state.playerOf(ready.nth(0)));
        SeatSet rivals;
        for (const Seat seat : ready) {
            if (aimOf(state.playerOf(seat)) == aim) {
                rivals.insert(seat);
            }
        }
        ready = ready.without(rivals);
        Player& winner = winnerAmong(state, rivals);
        carryOut(state, winner, touches[winner.seat]);
    }
    return behind;
}

} // namespace

void steer(Player& player, const Input& input) {
    bool isSet = false;
    for (const Direction way : allDirections) {
        // Of several at once, one that is still held was pressed last.
        if (input.pressed.contains(actionFor(way)) && (!isSet || input.held.contains(actionFor(way)))) {
            player.course = way;
            player.isGoing = player.owesStep = isSet = true;
            player.isTap = false;
        }
    }
    // One key may come up and the next go down within a tick.
    const bool isOvertaken = isSet && input.held.contains(actionFor(player.course)) && !input.held.contains(stopAction);
    if (input.pressed.contains(stopAction) && !isOvertaken) {
        // A key that comes up taps the stop, and must not undo a press that is still waiting for its step.
        player.isTap = player.isGoing && player.owesStep && (isSet || !input.held.contains(stopAction));
        player.isGoing = player.isTap;
    }
}

void takeSteps(State& state) {
    SeatSet steppers;
    for (Player& player : state.players) {
        if (player.isAlive() && player.isGoing && state.tick >= player.restedAt) {
            steppers.insert(player.seat);
            player.facing = player.course;
            // Only those who get through go on.
            player.isGoing = player.owesStep = false;
        }
    }
    // Again for as long as someone makes way, so that a queue moves as one, whatever its seats.
    for (SeatSet before; steppers != before;) {
        before = std::exchange(steppers, settle(state, steppers));
    }
}

} // namespace gridfire::squads
