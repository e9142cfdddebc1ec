#include "gamecore/games/expedition/journal/Book.h"

#include "gamecore/games/expedition/rules/rooms/Settings.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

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

bool fightsForParty(const SpeciesKind& kind) {
    return kind.isAlly() && !kind.moves.empty();
}

/// Lists the people who give no quest.
const std::vector<std::pair<Fixture::Kind, Keyword>>& tradespeople() {
    const auto row = [](Fixture::Kind kind, const char* id, const Phrase& label, const Phrase& hint) {
        return std::pair(kind, Keyword{id, label, hint, id, "idle"});
    };
    static const std::vector rows{
        row(Fixture::Kind::Shopkeeper, word::shopkeeper, phrase("Expedition", "Shopkeeper"),
            phrase("Expedition", "Is in every land before you, with the stalls set up. Nobody has ever seen how.")),
        row(Fixture::Kind::Smith, word::smith, phrase("Expedition", "Smith"),
            phrase("Expedition", "Smelts a weapon into a runestone, and says that it was never much of a weapon.")),
        row(Fixture::Kind::Innkeeper, word::innkeeper, phrase("Expedition", "Innkeeper"),
            phrase("Expedition", "Keeps the tavern, where mercenaries wait for somebody else to pay.")),
        row(Fixture::Kind::Curator, word::curator, phrase("Expedition", "Curator"),
            phrase("Expedition",
                   "Shows you portraits of your enemies. Study one, and you do double damage to its like."))};
    return rows;
}

std::vector<Keyword> peopleEntries() {
    std::vector<Keyword> entries;
    for (const auto& [kind, entry] : tradespeople()) {
        entries.push_back(entry);
    }
    for (const Quest quest : allQuests) {
        const QuestKind& kind = kindOf(quest);
        entries.push_back(
            {kind.giver, kind.giverLabel, phrase("Expedition", "\"%1\"").arg(kind.greeting), kind.giver, "idle"});
    }
    return entries;
}

std::vector<Keyword> landEntries() {
    // In the order of Setting.
    const std::array hints{
        phrase("Expedition", "Draughty halls full of goblins. Spikes rise from the floor in turns."),
        phrase("Expedition", "Green, deep, and full of things that bite. Brambles prick you and slow you down."),
        phrase("Expedition", "Sand above and sand below, with scorpions in between. Quicksand holds on to your feet."),
        phrase("Expedition", "Where the North Wind grew up. On the ice it is easier to start than to stop."),
        phrase("Expedition", "Everybody here has been dead for ages, and is cross about it. The vents puff poison.")};
    static_assert(hints.size() == allSettings.size());
    std::vector<Keyword> entries;
    entries.reserve(allSettings.size());
    for (const Setting setting : allSettings) {
        entries.push_back({kindOf(setting).theme, kindOf(setting).label, hints[entries.size()]});
    }
    return entries;
}

/// Until their first victory, the heroes may still be trying on statues, and so are no finds yet.
ItemSet addPartyFinds(const State& state, std::vector<std::string>& found) {
    ItemSet items = state.record.taken;
    for (const Hero& hero : state.record[Tally::Kills] > 0 ? std::span(state.heroes) : std::span<const Hero>()) {
        const CallingKind& kind = kindOf(hero.calling);
        if (std::ranges::count(found, kind.id) == 0) {
            found.emplace_back(kind.id);
        }
        for (const char* weapon : kind.weapons) {
            items.set(rowOf(itemNamed(weapon)));
        }
    }
    return items;
}

void addPeopleAndLands(const State& state, std::vector<std::string>& found) {
    for (const auto& [kind, entry] : tradespeople()) {
        if (state.record.people.contains(kind)) {
            found.push_back(entry.id);
        }
    }
    for (const Quest quest : state.record.givers) {
        found.emplace_back(kindOf(quest).giver);
    }
    for (const Setting setting : state.itinerary.settings) {
        if (state.record.settings.contains(setting)) {
            found.emplace_back(kindOf(setting).theme);
        }
    }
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
        {"tools", phrase("Expedition", "Scrolls, tools"), entriesOfSorts({Scroll, Gadget, Key})},
        {"attire", phrase("Expedition", "Attire"), entriesOfSorts({Head, Body, Feet, Neck})},
        {chapter::combinations, phrase("Expedition", "Combinations"), entriesOfSorts({Combination})},
        {chapter::pets, phrase("Expedition", "Pets"), entriesOfSorts({Pet})},
        {"mounts", phrase("Expedition", "Mounts"), entriesOfSorts({Mount})},
        {"allies", phrase("Expedition", "Allies"), speciesEntries(fightsForParty)},
        {"people", phrase("Expedition", "People"), peopleEntries()},
        {"lands", phrase("Expedition", "Lands"), landEntries()},
    };
}

std::vector<std::string> findsOf(const State& state) {
    constexpr std::size_t usualCount = 100;
    std::vector<std::string> found;
    found.reserve(usualCount);
    const ItemSet items = addPartyFinds(state, found);
    for (const ItemKind& kind : itemKinds()) {
        if (items[rowOf(itemOf(kind))]) {
            found.emplace_back(kind.id);
        }
    }
    for (const SpeciesKind& kind : bestiary()) {
        if ((kind.setting || fightsForParty(kind)) && state.record.hasMet(kind)) {
            found.push_back(kind.id);
        }
    }
    addPeopleAndLands(state, found);
    return found;
}

} // namespace gridfire::expedition
