#include "gamecore/games/arena/rules/battle/Ailments.h"

namespace gridfire::arena {
namespace {

bool areTouching(const Player& one, const Player& other) {
    return one.cell() == other.cell() || (one.cell() == other.cameFrom && other.cell() == one.cameFrom);
}

} // namespace

ActionSet reversed(ActionSet actions) {
    ActionSet turned = actions.without({Action::Up, Action::Down, Action::Left, Action::Right});
    for (const Direction way : allDirections) {
        if (actions.contains(actionFor(way))) {
            turned.insert(actionFor(opposite(way)));
        }
    }
    return turned;
}

Inputs inputsAsFelt(const State& state, Inputs inputs) {
    for (const Player& player : state.livingPlayers()) {
        Input& input = inputs[player.seat];
        if (player.isHelpless(state.tick)) {
            input = {};
        } else if (player.suffers(Item::Reversed, state.tick)) {
            input = {reversed(input.held), reversed(input.pressed)};
        }
    }
    return inputs;
}

void spreadCurses(State& state) {
    for (const Player& carrier : state.livingPlayers()) {
        if (state.tick >= carrier.curseUntil) {
            continue;
        }
        for (Player& other : state.livingPlayers()) {
            if (state.tick >= other.curseUntil && areTouching(carrier, other)) {
                other.curse = carrier.curse;
                other.curseUntil = carrier.curseUntil;
                state.happenings.push_back({Happening::Kind::Infected, other.position});
            }
        }
    }
}

} // namespace gridfire::arena
