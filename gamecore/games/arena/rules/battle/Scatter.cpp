#include "gamecore/games/arena/rules/battle/Scatter.h"

namespace gridfire::arena {

void noteFind(const State& state, Player& player, Item item) {
    using enum Item;
    constexpr ItemSet lasting{Bomb, Range,  Detonator, Skates, Obstacle, Kick,     Throw, Pierce,
                              Line, Bouncy, MaxRange,  Punch,  Cloak,    Teleport, Pump,  Mayhem};
    constexpr int maxOfAKind = 20;
    std::uint8_t& count = player.found[static_cast<std::size_t>(item)];
    if (state.rules.scatters && lasting.contains(item) && count < maxOfAKind) {
        ++count;
    }
}

void scatterGear(State& state, Player& player) {
    if (!state.rules.scatters) {
        return;
    }
    for (std::size_t item = 0; item < player.found.size(); ++item) {
        for (int left = player.found[item]; left > 0; --left) {
            throwItem(state, static_cast<Item>(item), player.position);
        }
    }
    static_cast<Gear&>(player) = state.plan->kits[&player - state.players.data()];
}

void throwItem(State& state, Item item, Point from) {
    std::erase_if(state.flights, [&](const Flight& flight) { return state.tick >= flight.since + scatterTicks; });
    if (const std::optional<Cell> cell = drawVacantCell(state)) {
        state.tiles[*cell].item = item;
        state.flights.push_back({from, *cell, state.tick});
    }
}

bool isVacant(const State& state, Cell cell) {
    const Tile& tile = state.tiles[cell];
    return tile.isWalkable() && !tile.hasFlame && tile.item == Item::None && state.plan->fixtureOn(cell) == nullptr &&
           !state.isOccupied(cell);
}

std::optional<Cell> drawVacantCell(State& state) {
    // Most levels have plenty, and a large one is slow to search.
    constexpr int guesses = 16;
    const Size size = state.tiles.size();
    for (int guess = 0; guess < guesses; ++guess) {
        if (const Cell cell{state.random.below(size.width), state.random.below(size.height)}; isVacant(state, cell)) {
            return cell;
        }
    }
    auto vacant = state.tiles.cells() | std::views::filter([&](Cell cell) { return isVacant(state, cell); });
    const int drawn = state.random.below(static_cast<int>(std::ranges::distance(vacant)));
    return vacant.empty() ? std::nullopt : std::optional(*std::ranges::next(vacant.begin(), drawn));
}

} // namespace gridfire::arena
