#include "gamecore/games/expedition/rules/rooms/Dealer.h"

#include "gamecore/games/expedition/rules/rooms/Layouts.h"

namespace gridfire::expedition {
namespace {

bool isForFighting(Role role) {
    return role == Role::Fight || role == Role::Boss || role == Role::Challenge;
}

} // namespace

Dealer::Dealer(std::span<const Level> deck, Seed seed) : m_deck(deck), m_random(seed), m_uses(deck.size()) {
    for (int index = 0; index < std::ssize(deck); ++index) {
        m_piles[roleOf(deck[index])].push_back(index);
    }
}

void Dealer::deal(Chamber& chamber, Setting setting) {
    const Role role = chamber.role;
    const std::optional<int> index = pick(role, setting);
    if (!index) {
        const bool needsSpace = isForFighting(role) || role == Role::Quest;
        chamber.level = role == Role::Camp ? Chamber::camp : (needsSpace ? Chamber::hall : Chamber::plain);
        return;
    }
    chamber.level = *index;
    chamber.isRepeat = m_uses[*index]++ > 0;
    chamber.flip = flipFor(m_deck[*index]);
    chamber.hasRocks = role == Role::Fight && m_random.chance(1, 4);
}

/// A room of another setting comes only once each that fits has come twice. A boss is met once, so there it comes as
/// soon as none that fits is new.
std::optional<int> Dealer::pick(Role role, Setting setting) {
    std::vector<int>& pile = m_piles[role];
    m_random.shuffle(std::span(pile));
    const int costOfMisfit = role == Role::Boss ? 1 : 3;
    const auto best = std::ranges::min_element(pile, {}, [&](int index) {
        return (2 * m_uses[index]) + (settingOf(m_deck[index]).value_or(setting) == setting ? 0 : costOfMisfit);
    });
    return best == pile.end() ? std::nullopt : std::optional(*best);
}

Flip Dealer::flipFor(const Level& level) {
    // People keep their places at the top of a room.
    const Flip wanted{.reversesX = m_random.chance(1, 2),
                      .reversesY = m_random.chance(1, 2) && isForFighting(roleOf(level))};
    return keepsDoorsJoined(level, wanted) ? wanted : flip::none;
}

} // namespace gridfire::expedition
