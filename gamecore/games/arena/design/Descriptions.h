#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/games/arena/Vocabulary.h"

/// What the schema and the guide both say of Arena's things.
namespace gridfire::arena {

template <typename Enum>
struct Described {
    Enum what;
    Phrase label;
    Phrase text;

    std::string id() const { return std::string(nameOf(what)); }
};

std::vector<Described<Item>> describeItems();
std::vector<Described<Habit>> describeHabits();
std::vector<Described<Ability>> describeAbilities();
std::vector<Described<KeyColour>> describeKeyColours();

} // namespace gridfire::arena
