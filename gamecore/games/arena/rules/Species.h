#pragma once

#include "gamecore/base/EnumSet.h"
#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/model/Level.h"

namespace gridfire::arena {

using Abilities = EnumSet<Ability>;

constexpr int unitsPerTickOf(Habit habit) {
    constexpr std::array speeds{8, 5, 12, 8};
    return speeds[static_cast<std::size_t>(habit)];
}

/// A kind of monster, as the rules need it.
struct Species {
    std::string id;
    Habit habit = Habit::Walker;
    int speed = 0;
    int health = 1;
    Abilities abilities;
    /// What it has as well from half its health down.
    Abilities enraged;
    bool isBoss = false;
    Item drops = Item::None;
    /// What it summons, as an index in the bestiary.
    int minion = 0;
    std::optional<int> tint;

    bool canStartOn(char terrain) const;
};

/// The four usual monsters in the order of Habit, and then the level's own.
class Bestiary {
public:
    explicit Bestiary(const Level& level);

    int size() const { return static_cast<int>(m_all.size()); }
    const Species& operator[](int index) const { return m_all[index]; }
    std::optional<int> indexOf(std::string_view kind) const;
    /// Returns null if the kind is no monster.
    const Species* find(std::string_view kind) const;
    /// Returns null if what the nest names is no monster.
    const Species* madeBy(const LevelObject& nest) const;

private:
    std::vector<Species> m_all;
};

/// The colour of a key or a door.
KeyColour colourIn(const Properties& properties);

} // namespace gridfire::arena
