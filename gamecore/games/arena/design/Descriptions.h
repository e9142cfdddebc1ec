#pragma once

#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/model/Schema.h"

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
/// The plain kind comes first.
std::vector<Described<BombKind>> describeBombKinds();
std::vector<Described<Mode>> describeModes();
std::vector<Described<Habit>> describeHabits();
std::vector<Described<Ability>> describeAbilities();
std::vector<Described<KeyColour>> describeKeyColours();

template <typename Enum>
std::vector<Keyword> keywordsOf(const std::vector<Described<Enum>>& all, const char* look = "") {
    std::vector<Keyword> keywords;
    keywords.reserve(all.size());
    for (const Described<Enum>& each : all) {
        keywords.push_back({each.id(), each.label, each.text, look, each.id()});
    }
    return keywords;
}

std::vector<Keyword> itemKeywords();

} // namespace gridfire::arena
