#pragma once

#include "gamecore/games/arena/bot/Senses.h"

namespace gridfire::arena {

/// How badly a ploy would leave a rival off.
enum class Plight : std::uint8_t {
    None,
    /// The rival has to move.
    Pressed,
    /// The rival is caught, unless they run before the bomb is there.
    Cornered,
    /// The rival is caught even if they run at once.
    Doomed
};

/// A ploy of the bot's that harms a rival, and that the bot lives through.
struct Trap {
    Cell from;
    /// Without a kick, the bot puts a bomb.
    std::optional<Direction> kick;
    Plight plight = Plight::None;
};

/// Finds traps by trying each of the bot's ploys in the forecast of each rival who is near.
class Traps {
public:
    explicit Traps(Senses& senses) : m_senses(senses), m_ploys(senses.state()) { m_list.reserve(usualMostPloys); }

    /// Supposes that the bot does `action` first, so that with Put these are the traps that take two bombs.
    void find(BombAction action);

    std::span<const Trap> list() const { return m_list; }
    Plight worst() const { return m_list.empty() ? Plight::None : std::ranges::max(m_list, {}, &Trap::plight).plight; }
    /// Whether a bomb on the bot's own cell would spring one.
    bool wantsBombHere() const;
    /// The way in which to kick now, if no other trap is better.
    std::optional<Direction> kickFromHere() const;

private:
    void listPloys(BombAction action);
    void tryOn(const Player& rival, BombAction action);

    Senses& m_senses;
    Ploys m_ploys;
    std::vector<Trap> m_list;
};

} // namespace gridfire::arena
