#include "gamecore/games/expedition/scene/Readouts.h"

#include "gamecore/games/expedition/rules/Released.h"

namespace gridfire::expedition {
namespace {

constexpr int noWarning = -1;
constexpr int bossGauge = 100;

/// Replays hold an item's place in this list, so those of rules version 1 keep theirs.
const std::vector<Item>& itemsOfStats() {
    static const std::vector<Item> items = [] {
        std::vector<Item> all;
        std::ranges::transform(releasedItems, std::back_inserter(all), itemNamed);
        for (const ItemKind& kind : itemKinds()) {
            if (std::ranges::count(all, itemOf(kind)) == 0) {
                all.push_back(itemOf(kind));
            }
        }
        return all;
    }();
    return items;
}

int numberOf(std::optional<Item> item) {
    return item ? static_cast<int>(std::ranges::find(itemsOfStats(), *item) - itemsOfStats().begin()) + 1 : 0;
}

Phrase labelOf(Art art) {
    const std::array labels{phrase("Expedition", "Melee"), phrase("Expedition", "Ranged"),
                            phrase("Expedition", "Magic")};
    return labels[static_cast<std::size_t>(art)];
}

} // namespace

std::vector<StatSpec> statSpecs() {
    using enum StatSpec::Style;
    std::vector<Keyword> items;
    for (const expedition::Item item : itemsOfStats()) {
        items.push_back({kindOf(item).id, kindOf(item).label});
    }
    std::vector<StatSpec> specs{
        {.id = "health", .label = phrase("Expedition", "Health"), .style = Gauge, .low = 25, .maxFrom = "mostHealth"},
        {"mana", phrase("Expedition", "Mana"), Gauge, fullMana, noWarning},
        {.id = "rage",
         .label = phrase("Expedition", "Rage"),
         .style = Gauge,
         .max = fullRage,
         .low = noWarning,
         .isCharge = true},
        {.id = "weapon", .label = phrase("Expedition", "In hand"), .style = Item, .kinds = items},
        {.id = "spare", .label = phrase("Expedition", "Second weapon"), .style = Item, .kinds = items},
        {.id = "pocket", .label = phrase("Expedition", "Pocket"), .style = Item, .kinds = items},
        {"vigour", phrase("Expedition", "Vigour"), CountIfAny},
        {"pride", phrase("Expedition", "Pride"), CountIfAny},
        {"greed", phrase("Expedition", "Greed"), CountIfAny},
        {"score", phrase("Expedition", "Score"), Score},
        {"mostHealth", {}, Unshown},
        {"gold", {}, Unshown},
        {"level", {}, Unshown},
        {.id = "floor", .label = phrase("Expedition", "Floor"), .announcesRise = true},
        {.id = "wave", .label = phrase("Expedition", "Wave"), .announcesRise = true},
        {"purse", phrase("Expedition", "Gold"), CountIfAny},
        {"keys", phrase("Expedition", "Keys"), CountIfAny},
        {"boss", phrase("Expedition", "Boss"), Gauge, bossGauge, noWarning},
        {"rescue", phrase("Expedition", "Clear the room, or revive!"), Alarm},
    };
    for (const Art art : allArts) {
        specs.push_back({nameOf(art), labelOf(art)});
    }
    return specs;
}

std::vector<Stat> statsOf(const State& state) {
    std::vector<Stat> stats;
    if (state.mode != RunMode::OneRoom && state.mode != RunMode::Endless) {
        stats.push_back({"floor", state.floor + 1});
    }
    if (state.waveCount() > 1 && state.wave > 0) {
        stats.push_back({"wave", state.wave});
    }
    stats.push_back({"purse", state.gold});
    if (state.keys > 0) {
        stats.push_back({"keys", state.keys});
    }
    long long health = 0;
    long long maxHealth = 0;
    for (const Creature& enemy : state.enemies) {
        if (enemy.kind().isBoss() && enemy.isFighting()) {
            health += enemy.health;
            maxHealth += enemy.maxHealth;
        }
    }
    if (maxHealth > 0) {
        stats.push_back({"boss", static_cast<int>(((health * bossGauge) + maxHealth - 1) / maxHealth)});
    }
    if (state.rescueLeft > 0 && !state.outcome.isOver()) {
        stats.push_back({"rescue", secondsBegun(state.rescueLeft)});
    }
    return stats;
}

std::vector<Stat> statsOf(const State& state, const Hero& hero) {
    return {{"health", hero.health},
            {"mostHealth", hero.maxHealth},
            {"mana", hero.mana},
            {"rage", hero.rage},
            {"gold", state.gold},
            {"level", hero.level},
            {"score", hero.score},
            {"weapon", numberOf(hero.weapons.front().item)},
            {"spare", numberOf(hero.weapons.back().item)},
            {"pocket", numberOf(hero.pocket)},
            {nameOf(Art::Melee), hero.skills[Art::Melee]},
            {nameOf(Art::Ranged), hero.skills[Art::Ranged]},
            {nameOf(Art::Magic), hero.skills[Art::Magic]},
            {"vigour", hero.elixirs.countOf(itemNamed("potion-vigour"))},
            {"pride", hero.elixirs.countOf(itemNamed("potion-pride"))},
            {"greed", hero.elixirs.countOf(itemNamed("potion-greed"))}};
}

std::vector<ChartRoom> chartOf(const State& state) {
    using enum ChartRoom::State;
    std::vector<ChartRoom> chart;
    for (int index = 0; index < std::ssize(state.plan) && state.plan.size() > 2; ++index) {
        const Chamber& chamber = state.plan[index];
        Doors known;
        for (const Direction wall : chamber.doors) {
            if (state.isMapped || chamber.isVisited ||
                state.plan[chamberBeyond(state.plan, index, wall).value()].isVisited) {
                known.insert(wall);
            }
        }
        if (const bool isGoal = state.journey.targets.contains(static_cast<std::uint8_t>(index));
            isGoal || !known.empty()) {
            chart.push_back({chamber.at, isGoal ? "goal" : (chamber.role == Role::Fight ? "" : nameOf(chamber.role)),
                             known, index == state.here ? Here : (chamber.isCleared ? Visited : Glimpsed)});
        }
    }
    return chart;
}

} // namespace gridfire::expedition
