#include "gamecore/games/expedition/journal/Journal.h"
#include "gamecore/games/expedition/journal/Measures.h"

namespace gridfire::expedition {
namespace {

Keyword entryOf(const ItemKind& kind) {
    // A pet is shown as it walks about, and not as its token.
    return kind.sort == Sort::Pet ? Keyword{kind.id, kind.label, kind.hint, kind.id, "idle"}
                                  : Keyword{kind.id, kind.label, kind.hint, "item", kind.id};
}

std::vector<Keyword> itemEntries(auto belongs) {
    std::vector<Keyword> entries;
    for (const ItemKind& kind : itemKinds()) {
        if (belongs(kind)) {
            entries.push_back(entryOf(kind));
        }
    }
    return entries;
}

std::vector<Keyword> entriesOfSorts(EnumSet<Sort> sorts) {
    return itemEntries([sorts](const ItemKind& kind) { return sorts.contains(kind.sort); });
}

std::vector<Keyword> weaponEntries(bool areStaves) {
    return itemEntries([areStaves](const ItemKind& kind) {
        return kind.isWeapon() && (kind.attack.family == WeaponFamily::Staff) == areStaves;
    });
}

std::vector<Keyword> speciesEntries(auto belongs) {
    std::vector<Keyword> entries;
    for (const SpeciesKind& kind : bestiary()) {
        if (belongs(kind)) {
            entries.push_back({kind.id, kind.label, kind.hint, kind.look.empty() ? kind.id : kind.look, "idle"});
        }
    }
    return entries;
}

std::vector<Keyword> heroEntries() {
    std::vector<Keyword> entries;
    for (const Calling calling : allCallings) {
        const CallingKind& kind = kindOf(calling);
        entries.push_back({kind.id, kind.label, kind.hint, kind.id, "idle"});
    }
    return entries;
}

} // namespace

std::vector<BookChapter> bookChapters() {
    using enum Sort;
    return {
        {chapter::heroes, phrase("Expedition", "Heroes"), heroEntries()},
        {"enemies", phrase("Expedition", "Enemies"),
         speciesEntries([](const SpeciesKind& kind) { return kind.setting && !kind.isBoss(); })},
        {chapter::bosses, phrase("Expedition", "Bosses"),
         speciesEntries([](const SpeciesKind& kind) { return kind.setting && kind.isBoss(); })},
        {chapter::weapons, phrase("Expedition", "Weapons"), weaponEntries(false)},
        {chapter::staves, phrase("Expedition", "Staves"), weaponEntries(true)},
        {"runestones", phrase("Expedition", "Runestones"), entriesOfSorts({Rune})},
        {"potions", phrase("Expedition", "Potions"), entriesOfSorts({Elixir, Potion, Flask})},
        {"tools", phrase("Expedition", "Scrolls and tools"), entriesOfSorts({Scroll, Gadget, Key})},
        {"attire", phrase("Expedition", "Things to wear"), entriesOfSorts({Head, Body, Feet, Neck})},
        {chapter::combinations, phrase("Expedition", "Combinations"), entriesOfSorts({Combination})},
        {chapter::pets, phrase("Expedition", "Pets"), entriesOfSorts({Pet})},
        {"mounts", phrase("Expedition", "Mounts"), entriesOfSorts({Mount})},
        {"allies", phrase("Expedition", "Allies"),
         speciesEntries([](const SpeciesKind& kind) { return kind.isAlly() && !kind.moves.empty(); })},
    };
}

} // namespace gridfire::expedition
