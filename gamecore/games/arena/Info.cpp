#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/match/format/Versus.h"
#include "gamecore/model/Directions.h"
#include "gamecore/model/LevelObjects.h"
#include "gamecore/model/parts/OptionalRules.h"

namespace gridfire::arena {
namespace {

template <typename Enum>
struct Described {
    Enum what;
    Phrase label;
    Phrase text;

    std::string id() const { return std::string(nameOf(what)); }
};

std::vector<Described<Item>> items() {
    return {
        {Item::Bomb, phrase("Arena", "Extra bomb"), phrase("Arena", "One more bomb out at a time.")},
        {Item::Range, phrase("Arena", "Longer blast"), phrase("Arena", "Your blasts reach one cell further.")},
        {Item::Skates, phrase("Arena", "Skates"), phrase("Arena", "You run a third faster.")},
        {Item::Kick, phrase("Arena", "Kick"), phrase("Arena", "Walk into a bomb to send it sliding.")},
        {Item::Throw, phrase("Arena", "Throw"),
         phrase("Arena", "Press the bomb key on your own bomb to throw it, even over walls.")},
        {Item::Detonator, phrase("Arena", "Detonator"),
         phrase("Arena", "Your bombs wait. With all of them out, the bomb key sets them off.")},
        {Item::Obstacle, phrase("Arena", "Obstacles"),
         phrase("Arena", "Your second key puts a barrier underfoot. Three more may stand at once.")},
        {Item::Invincible, phrase("Arena", "Shield"), phrase("Arena", "For 8 seconds no flame or monster harms you.")},
        {Item::Ghost, phrase("Arena", "Ghost"),
         phrase("Arena", "For 8 seconds you pass walls, boxes and bombs. Be out before it ends!")},
        {Item::Curse, phrase("Arena", "Curse"),
         phrase("Arena", "For 10 seconds you are slow, or weak, or have no bombs, or cannot stop dropping them.")},
        {Item::Slow, phrase("Arena", "Curse: slow")},
        {Item::Weak, phrase("Arena", "Curse: weak")},
        {Item::Jammed, phrase("Arena", "Curse: jammed")},
        {Item::Dropper, phrase("Arena", "Curse: dropper")},
    };
}

std::vector<Described<Species>> monsters() {
    return {
        {Species::Walker, phrase("Arena", "Walker"), phrase("Arena", "Wanders about, and turns on a whim.")},
        {Species::Phaser, phrase("Arena", "Phaser"),
         phrase("Arena", "Slow, but drifts straight through walls and boxes.")},
        {Species::Hunter, phrase("Arena", "Hunter"), phrase("Arena", "Fast. Whenever it turns, it turns towards you.")},
        {Species::Stalker, phrase("Arena", "Stalker"),
         phrase("Arena", "Picks your trail at every fork, and is seldom wrong.")},
    };
}

std::vector<Keyword> itemKeywords() {
    std::vector<Keyword> keywords;
    for (const auto& item : items()) {
        // The four particular curses look like any curse, so that players cannot tell them apart.
        const bool isCurse = item.what >= Item::Curse;
        keywords.push_back(
            {item.id(), item.label, item.text, word::pickup, isCurse ? std::string(nameOf(Item::Curse)) : item.id()});
    }
    return keywords;
}

std::vector<WeightsType::Preset> dropPresets() {
    const auto weightsOf = [](std::initializer_list<std::pair<Item, int>> shares) {
        Weights weights;
        for (const auto& [item, weight] : shares) {
            weights.emplace(nameOf(item), weight);
        }
        return weights;
    };
    Weights harmless = usualDrops();
    harmless.erase(std::string(nameOf(Item::Curse)));
    return {
        {phrase("Arena", "Bombs and blasts"), weightsOf({{Item::Bomb, 1}, {Item::Range, 1}})},
        {phrase("Arena", "No curses"), harmless},
        {phrase("Arena", "Kick and throw"),
         weightsOf({{Item::Bomb, 2}, {Item::Range, 1}, {Item::Skates, 1}, {Item::Kick, 3}, {Item::Throw, 3}})},
        {phrase("Arena", "Cursed"), weightsOf({{Item::Bomb, 1}, {Item::Range, 1}, {Item::Curse, 2}})},
    };
}

std::vector<TerrainKind> terrainKinds() {
    const Phrase arrowHint = phrase("Arena", "Sends a bomb on it sliding its way.");
    return {
        {symbol::floor, "floor", phrase("Arena", "Floor"), phrase("Arena", "Open ground."), true},
        {symbol::wall, "wall", phrase("Arena", "Wall"), phrase("Arena", "Stops players and blasts for good.")},
        {symbol::box, "box", phrase("Arena", "Box"), phrase("Arena", "Burns away, and may hide an item.")},
        {symbol::maybeBox, "maybe", phrase("Arena", "Maybe box"),
         phrase("Arena", "A box in three rounds out of four.")},
        {symbol::outside, "outside", phrase("Arena", "Outside"),
         phrase("Arena", "No part of the level: gives it any shape.")},
        {symbol::pit, "pit", phrase("Arena", "Pit"), phrase("Arena", "Swallows players and bombs. Blasts cross it.")},
        {symbol::ice, "ice", phrase("Arena", "Ice"),
         phrase("Arena", "Carries a player on, up to other floor or an obstacle."), true},
        {symbol::arrowUp, "arrowUp", phrase("Arena", "Arrow up"), arrowHint, true, Direction::North},
        {symbol::arrowRight, "arrowRight", phrase("Arena", "Arrow right"), arrowHint, true, Direction::East},
        {symbol::arrowDown, "arrowDown", phrase("Arena", "Arrow down"), arrowHint, true, Direction::South},
        {symbol::arrowLeft, "arrowLeft", phrase("Arena", "Arrow left"), arrowHint, true, Direction::West},
        {symbol::mortar, "mortar", phrase("Arena", "Mortar"),
         phrase("Arena", "Fires a bomb on it to a random free cell, after 1.5 seconds."), true},
    };
}

std::vector<ObjectKind> objectKinds() {
    const PropertySpec item{.key = word::item,
                            .label = phrase("Arena", "Item"),
                            .type = KeywordType{itemKeywords()},
                            .required = true,
                            .listsItems = true};
    const PropertySpec facing{.key = word::facing,
                              .label = phrase("Arena", "Facing"),
                              .type = KeywordType{{{"n", phrase("Arena", "North")},
                                                   {"e", phrase("Arena", "East")},
                                                   {"s", phrase("Arena", "South")},
                                                   {"w", phrase("Arena", "West")}},
                                                  phrase("Arena", "Random")},
                              .isFacing = true};
    std::vector<ObjectKind> kinds{
        {word::start,
         phrase("Arena", "Start"),
         phrase("Arena", "Where a player begins each round."),
         {seatProperty(maxSeats)}},
        {word::pickup, phrase("Arena", "Pickup"), phrase("Arena", "An item that lies there from the start."), {item}},
    };
    for (const auto& monster : monsters()) {
        kinds.push_back({monster.id(), monster.label, monster.text, {facing}, true});
    }
    return kinds;
}

Schema schema() {
    constexpr int secondsPerDay = 24 * 60 * 60;
    return {
        .terrain = terrainKinds(),
        .objects = objectKinds(),
        .options = {{word::dropChance, phrase("Arena", "Boxes with an item (%)"), NumberType{0, 100, usualDropPercent}},
                    {word::shrinkSeconds, phrase("Arena", "Seconds to the ring (0: off)"),
                     NumberType{0, secondsPerDay, usualShrinkSeconds}},
                    {word::ice, phrase("Arena", "Steering on ice"),
                     KeywordType{{{word::steerable, phrase("Arena", "Yes")}}, phrase("Arena", "No")}},
                    {word::drops, phrase("Arena", "What boxes hide"),
                     WeightsType{.keywords = itemKeywords(), .fallback = usualDrops(), .presets = dropPresets()}}},
        .themes = {{"meadow", phrase("Arena", "Meadow")},
                   {"foundry", phrase("Arena", "Foundry")},
                   {"glacier", phrase("Arena", "Glacier")}},
        .floor = symbol::floor,
        .border = symbol::wall,
        .usualSize = {15, 13},
    };
}

std::vector<StatSpec> stats() {
    using enum StatSpec::Style;
    return {
        {"bombs", phrase("Arena", "Bombs")},
        {"range", phrase("Arena", "Range")},
        {"obstacles", phrase("Arena", "Obstacles"), CountIfAny},
        {"detonator", phrase("Arena", "Detonator"), Badge},
        {"skates", phrase("Arena", "Skates"), Badge},
        {"kick", phrase("Arena", "Kick"), Badge},
        {"throw", phrase("Arena", "Throw"), Badge},
        {"monsters", phrase("Arena", "Monsters")},
        {word::ring, phrase("Arena", "Ring closes in"), Countdown},
    };
}

std::vector<GuideEntry> terrainGuide() {
    const auto entry = [](const char* id, Phrase title, Phrase text) {
        return GuideEntry{id, {}, std::move(title), std::move(text), {}, phrase("Arena", "Walls and floors")};
    };
    return {
        entry("wall", phrase("Arena", "Wall"), phrase("Arena", "Stops players and blasts for good.")),
        entry("box", phrase("Arena", "Box"), phrase("Arena", "Burns away, and may hide an item.")),
        entry("pit", phrase("Arena", "Pit"),
              phrase("Arena", "Step in and you are out, even with a shield. It swallows bombs, and blasts cross it.")),
        entry("ice", phrase("Arena", "Ice"),
              phrase("Arena", "You slide on until you reach other floor or an obstacle. You cannot steer, unless the "
                              "level allows it.")),
        entry("arrowRight", phrase("Arena", "Arrow"),
              phrase("Arena", "A bomb on it slides the way it points. It does not move you.")),
        entry("mortar", phrase("Arena", "Mortar"),
              phrase("Arena", "Fires a bomb on it to a random free cell, after 1.5 seconds.")),
    };
}

std::vector<GuideEntry> guide() {
    std::vector<GuideEntry> entries{
        {"bomb", "lit", phrase("Arena", "Bomb"),
         phrase("Arena",
                "Explodes in a cross after 2.5 seconds, burns boxes and sets off other bombs. Hide round a corner!")},
        {"ring", "warning", phrase("Arena", "The ring"),
         phrase("Arena", "When the clock runs out, the outermost cells turn to wall. Nothing survives there.")},
    };
    std::ranges::move(terrainGuide(), std::back_inserter(entries));
    for (const auto& item : items()) {
        if (!item.text.source().empty()) {
            entries.push_back({word::pickup, item.id(), item.label, item.text, {}, phrase("Arena", "Items")});
        }
    }
    for (const auto& monster : monsters()) {
        entries.push_back({monster.id(), "walk", monster.label, monster.text, {}, phrase("Arena", "Monsters")});
    }
    return entries;
}

Keyword fate(Fate which, Phrase label) {
    return {std::string(nameOf(which)), std::move(label)};
}

} // namespace

GameInfo describeArena() {
    return {
        .id = "arena",
        .title = phrase("Arena", "Arena"),
        .goal = phrase("Arena", "Be the last one standing. Alone, blow up every monster."),
        .rulesVersion = rulesVersion,
        .pacing = Pacing::RealTime,
        .seats = {1, maxSeats},
        .hasSecrets = false,
        .actions = directionsAnd({{Action::Primary, "bomb", phrase("Arena", "Bomb")},
                                  {Action::Secondary, "alt", phrase("Arena", "Obstacle")}}),
        .stats = stats(),
        .fates = {fate(Fate::OwnBomb, phrase("Arena", "Own bomb")), fate(Fate::OtherBomb, phrase("Arena", "Blown up")),
                  fate(Fate::Monster, phrase("Arena", "Caught")), fate(Fate::Shrink, phrase("Arena", "Crushed")),
                  fate(Fate::Wall, phrase("Arena", "Walled in")), fate(Fate::Pit, phrase("Arena", "Fell"))},

        .guide = guide(),
        .schema = schema(),
        .formats = versusFormats(),
        .parts = Parts::of(part::OptionalRules{
            {{word::ring, phrase("Arena", "Closing ring")}, {word::curses, phrase("Arena", "Curses")}}}),
    };
}

} // namespace gridfire::arena
