#include "gamecore/games/arena/rules/State.h"

namespace gridfire::arena {

void Monster::takeAfter(const Species& kind) {
    habit = kind.habit;
    speed = kind.speed;
    radius = kind.isBoss && !isOffspring ? 1 : 0;
    abilities = isEnraged(kind) ? kind.abilities | kind.enraged : kind.abilities;
    if (isOffspring) {
        abilities = abilities.without({Ability::Splits, Ability::Summons});
    }
}

bool State::isOccupied(Cell cell) const {
    return std::ranges::count(livingPlayers(), cell, &Player::cell) > 0 ||
           std::ranges::any_of(monsters, [cell](const Monster& monster) { return monster.covers(cell); });
}

SeatSet State::livingSeats() const {
    SeatSet living;
    for (const Player& player : livingPlayers()) {
        living.insert(player.seat);
    }
    return living;
}

const Player* State::playerAt(Seat seat) const {
    const auto found = std::ranges::find(players, seat, &Player::seat);
    return found == players.end() ? nullptr : &*found;
}

Player* State::playerAt(Seat seat) {
    const auto found = std::ranges::find(players, seat, &Player::seat);
    return found == players.end() ? nullptr : &*found;
}

Bomb* State::bombOn(Cell cell) {
    return tiles[cell].hasBomb ? &*std::ranges::find(bombs, cell, &Bomb::cell) : nullptr;
}

void State::indexFlames() {
    for (std::uint16_t index = 0; const Flame& flame : flames) {
        tiles[flame.cell].flameIndex = index++;
    }
}

} // namespace gridfire::arena
