#pragma once

#include "app/desktop/gallery/Command.h"
#include "gamecore/model/Game.h"

/// The groups of commands that a card's menu has both on a set-up page and in a lobby.
namespace gridfire {

class TeamBoard;

/// Opens the choice of heroes, if the card has one.
Commands heroCommands(TeamBoard& board, Seat seat);
/// Moves the card one team to the left or to the right. There are none if it can go neither way.
Commands stepCommands(TeamBoard& board, Seat seat);
/// One for each skill. `current` is ticked.
Commands skillCommands(std::optional<Skill> current, const std::function<void(Skill)>& onChosen);
/// One for each of the game's handicaps, if it has any, and one for none.
Commands handicapCommands(const GameInfo& game, int current, const std::function<void(int)>& onChosen);

/// Returns the groups as one menu, with lines between them.
Commands joinGroups(const std::vector<Commands>& groups);

} // namespace gridfire
