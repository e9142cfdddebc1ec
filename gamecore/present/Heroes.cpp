#include "gamecore/present/Heroes.h"

#include "gamecore/model/parts/Characters.h"

namespace gridfire {

std::span<const Keyword> heroesOf(const GameInfo& game) {
    const auto& characters = game.parts.get<part::Characters>();
    return characters.differInPlay ? characters.all : std::span<const Keyword>();
}

const Keyword* findHero(const GameInfo& game, std::string_view id) {
    const std::span<const Keyword> heroes = heroesOf(game);
    const auto found = std::ranges::find(heroes, id, &Keyword::id);
    return found != heroes.end() ? &*found : nullptr;
}

const Keyword* heroInSeat(const GameInfo& game, Seat seat, std::string_view id) {
    const std::span<const Keyword> heroes = heroesOf(game);
    const Keyword* chosen = findHero(game, id);
    return chosen != nullptr || heroes.empty() ? chosen : &heroes[indexOf(seat) % heroes.size()];
}

const Keyword* heroBeside(const GameInfo& game, std::string_view id, int way, std::span<const std::string> locked) {
    const std::span<const Keyword> heroes = heroesOf(game);
    for (auto index = (std::ranges::find(heroes, id, &Keyword::id) - heroes.begin()) + way;
         index >= 0 && index < std::ssize(heroes); index += way) {
        if (std::ranges::count(locked, heroes[index].id) == 0) {
            return &heroes[index];
        }
    }
    return nullptr;
}

} // namespace gridfire
