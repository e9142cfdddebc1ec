#pragma once

#include "gamecore/games/expedition/rules/Rules.h"

namespace gridfire::expedition {

/// A state that a hero or a creature is in for a while. Stored by number: append only.
enum class Condition : std::uint8_t {
    Poisoned,
    Chilled,
    Burning,
    Frozen,
    Confused,
    Petrified,
    Scared,
    Marked,
    Rooted,
    Asleep,
    Weakened,
    /// A bomb sticks to it, and goes off when this ends.
    Bombed,
    Hasted,
    Furious,
    /// The next hit is lost on it.
    Shielded,
    Unseen,
    /// Its weapon poisons.
    Venomous,
    Regrowing,
    /// It turns every blow and shot back.
    Guarding,
    /// It cannot be hurt while its minions live.
    Warded
};
inline constexpr int conditionCount = static_cast<int>(Condition::Warded) + 1;

using ConditionSet = EnumSet<Condition>;

inline constexpr ConditionSet ailments = ConditionSet::fromBits((2U << static_cast<unsigned>(Condition::Bombed)) - 1);
/// Whoever has one of these does nothing at all.
inline constexpr ConditionSet paralyses{Condition::Frozen, Condition::Petrified, Condition::Asleep};

/// Poison, fire and regrowth work once in so many ticks.
inline constexpr int pulseTicks = 30;

/// Returns the look of its status in a scene.
constexpr const char* nameOf(Condition condition) {
    constexpr std::array<const char*, conditionCount> names{"poison",    "frost",      "burning",  "frozen", "confused",
                                                            "petrified", "scared",     "marked",   "rooted", "asleep",
                                                            "weakened",  "stuck-bomb", "haste",    "fury",   "shield",
                                                            "unseen",    "venom",      "regrowth", "guard",  "warded"};
    return names[static_cast<std::size_t>(condition)];
}

/// The conditions that somebody is in.
class Conditions {
public:
    struct Spell {
        int until = 0;
        /// The damage of one pulse, or of a bomb.
        int potency = 0;
    };

    ConditionSet active() const { return m_active; }
    bool has(Condition condition) const { return m_active.contains(condition); }
    bool hasAny(ConditionSet some) const { return !(m_active & some).empty(); }
    Spell operator[](Condition condition) const { return has(condition) ? m_spells[indexOf(condition)] : Spell(); }

    /// A condition that is there already keeps the later end and the greater potency.
    void begin(Condition condition, Spell spell) {
        const Spell before = (*this)[condition];
        m_spells[indexOf(condition)] = {std::max(before.until, spell.until), std::max(before.potency, spell.potency)};
        m_active.insert(condition);
    }
    void end(ConditionSet some) { m_active = m_active.without(some); }
    void endThoseOverAt(int tick) {
        for (const Condition condition : active()) {
            if (tick >= m_spells[indexOf(condition)].until) {
                m_active.erase(condition);
            }
        }
    }

private:
    static constexpr std::size_t indexOf(Condition condition) { return static_cast<std::size_t>(condition); }

    ConditionSet m_active;
    std::array<Spell, conditionCount> m_spells{};
};

} // namespace gridfire::expedition
