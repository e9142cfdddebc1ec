#include "gamecore/games/expedition/rules/items/Pool.h"

namespace gridfire::expedition {
namespace {

/// How many items of some sorts a run draws.
struct Quota {
    EnumSet<Sort> sorts;
    int count = 0;
    std::optional<Art> rating;
};

constexpr std::array staples{"potion-health", "life", "key"};

constexpr auto quotas = std::to_array<Quota>({
    {{Sort::Weapon}, 4, Art::Melee},
    {{Sort::Weapon}, 3, Art::Ranged},
    {{Sort::Weapon}, 3, Art::Magic},
    {{Sort::Rune}, 2},
    {{Sort::Elixir}, 2},
    {{Sort::Potion, Sort::Scroll, Sort::Gadget}, 4},
    {{Sort::Flask}, 1},
    {{Sort::Head, Sort::Body, Sort::Feet, Sort::Neck}, 5},
    {{Sort::Pet}, 5},
    {{Sort::Mount}, 1},
});

bool needsFloor(const ItemKind* kind) {
    return kind->does(Effect::Kind::Map) || kind->does(Effect::Kind::Shop);
}

} // namespace

ItemSet poolOf(RunMode mode, Seed seed, std::span<const std::string> locked) {
    const auto isOpen = [&](const char* id) { return std::ranges::count(locked, id) == 0; };
    std::vector<const ItemKind*> pile;
    for (const ItemKind& kind : itemKinds()) {
        pile.push_back(&kind);
    }
    // What is locked is shuffled too, so that one seed gives much the same items to those who have unlocked more.
    Random(Random(seed).next()).shuffle(std::span(pile));
    std::erase_if(pile, [&](const ItemKind* kind) { return !isOpen(kind->id); });
    ItemSet pool;
    const auto add = [&](const char* id) { pool.set(rowOf(itemNamed(id))); };
    if (mode == RunMode::OneRoom || mode == RunMode::Endless) {
        std::erase_if(pile, needsFloor);
        std::ranges::for_each(pile, add, &ItemKind::id);
        return pool;
    }
    std::ranges::for_each(staples, add);
    // Every run has the makings of one combination.
    const auto combination = std::ranges::find_if(pile, [&](const ItemKind* kind) {
        return kind->sort == Sort::Combination && std::ranges::all_of(kind->parts, isOpen);
    });
    if (combination != pile.end()) {
        std::ranges::for_each((*combination)->parts, add);
    }
    for (auto [sorts, count, rating] : quotas) {
        for (const ItemKind* kind : pile) {
            if (count > 0 && sorts.contains(kind->sort) && kind->rating == rating && !pool[rowOf(itemOf(*kind))]) {
                add(kind->id);
                --count;
            }
        }
    }
    return pool;
}

} // namespace gridfire::expedition
