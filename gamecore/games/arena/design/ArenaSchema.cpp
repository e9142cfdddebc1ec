#include "gamecore/devices/DeviceKinds.h"
#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/design/BattleOptions.h"
#include "gamecore/games/arena/design/Descriptions.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/goals/GoalKinds.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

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
        {phrase("Arena", "Party"), partyDrops()},
        {phrase("Arena", "Kick and throw"),
         weightsOf({{Item::Bomb, 2}, {Item::Range, 1}, {Item::Skates, 1}, {Item::Kick, 3}, {Item::Throw, 3}})},
        {phrase("Arena", "Cursed"), weightsOf({{Item::Bomb, 1}, {Item::Range, 1}, {Item::Curse, 2}})},
    };
}

std::vector<TerrainKind> terrainKinds() {
    const Phrase arrowHint = phrase("Arena", "Sends a bomb on it sliding its way.");
    const Phrase beltHint = phrase("Arena", "Carries whatever is on it its way.");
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
        {symbol::beltNorth, "beltUp", phrase("Arena", "Belt up"), beltHint, true, Direction::North},
        {symbol::beltEast, "beltRight", phrase("Arena", "Belt right"), beltHint, true, Direction::East},
        {symbol::beltSouth, "beltDown", phrase("Arena", "Belt down"), beltHint, true, Direction::South},
        {symbol::beltWest, "beltLeft", phrase("Arena", "Belt left"), beltHint, true, Direction::West},
        {symbol::cracked, "cracked", phrase("Arena", "Cracked floor"),
         phrase("Arena", "Becomes a pit when a player has left it."), true},
        {symbol::water, "water", phrase("Arena", "Water"),
         phrase("Arena", "Stops feet and sliding bombs. Blasts cross it.")},
    };
}

std::string boxSymbols() {
    return {symbol::box, symbol::maybeBox};
}

PropertySpec facingSpec() {
    return {.key = word::facing,
            .label = phrase("Arena", "Facing"),
            .type = KeywordType{{{"n", phrase("Arena", "North")},
                                 {"e", phrase("Arena", "East")},
                                 {"s", phrase("Arena", "South")},
                                 {"w", phrase("Arena", "West")}},
                                phrase("Arena", "Random")},
            .isFacing = true};
}

PropertySpec colourSpec(Phrase label, Phrase unsetLabel) {
    KeywordType type{.unsetLabel = std::move(unsetLabel)};
    for (const auto& colour : describeKeyColours()) {
        type.keywords.push_back({colour.id(), colour.label});
    }
    return {word::colour, std::move(label), std::move(type)};
}

std::vector<ObjectKind> thingKinds() {
    constexpr int maxPair = 999;
    std::vector<ObjectKind> kinds = goals::prizeKinds(boxSymbols());
    const std::vector<ObjectKind> movers{
        {word::block, phrase("Arena", "Block"),
         phrase("Arena", "Push it. It stops blasts, holds a plate down and fills a pit.")},
        {word::keg,
         phrase("Arena", "Keg"),
         phrase("Arena", "A bomb without a fuse. A blast sets it off."),
         {{word::range, phrase("Arena", "Range"), NumberType{1, maxLevelSide, usualKegRange}},
          {.key = word::fuseTicks,
           .label = phrase("Arena", "Fuse (ticks, 0: none)"),
           .type = NumberType{0, maxFuseTicks, 0},
           .hint = phrase("Arena", "A keg with a fuse is lit as soon as no box hides it.")}},
         false,
         boxSymbols()},
        {word::warp,
         phrase("Arena", "Warp"),
         phrase("Arena", "It leads to the other warp with its symbol. Sliding bombs go through too."),
         {{word::pair, phrase("Arena", "Leads to"), LinkType(LinkType::Role::Pairs, maxPair)}}},
    };
    const std::vector<ObjectKind> ofBattles{
        {word::crown, phrase("Arena", "Crown"),
         phrase("Arena", "In a round for the crown, it lies here at the start. Without this, it lies in the middle.")},
        {.id = word::timedWall,
         .label = phrase("Arena", "Timed wall"),
         .hint = phrase("Arena", "This cell turns to wall, or to floor, at a set time."),
         .properties = {{word::comeSeconds, phrase("Arena", "Turns to wall (s, 0: never)"),
                         NumberType{0, secondsPerDay, 0}},
                        {word::goSeconds, phrase("Arena", "Turns to floor (s, 0: never)"),
                         NumberType{0, secondsPerDay, 0}}},
         .hidesUnder = boxSymbols() + symbol::wall + symbol::water + symbol::pit,
         .isOverlay = true},
    };
    for (const std::vector<ObjectKind>& more : {movers, goals::waysideKinds(), ofBattles}) {
        kinds.insert(kinds.end(), more.begin(), more.end());
    }
    for (ObjectKind& kind : kinds) {
        kind.heading = phrase("Arena", "Things");
    }
    return kinds;
}

std::vector<PropertySpec> speciesSpecs() {
    constexpr int maxNameLength = 60;
    const KeywordListType abilities{keywordsOf(describeAbilities(), "gear")};
    KeywordType drops{{{word::key, phrase("Arena", "Key"), {}, word::key, "red"},
                       {word::gem, phrase("Arena", "Gem"), {}, word::gem, "idle"}},
                      phrase("Arena", "Nothing")};
    std::ranges::move(itemKeywords(), std::back_inserter(drops.keywords));
    return {
        {nameKey, phrase("Arena", "Name"), TextType{maxNameLength}},
        {.key = word::base,
         .label = phrase("Arena", "Moves like a"),
         .type = KeywordType{keywordsOf(describeHabits())},
         .required = true},
        {.key = word::speed,
         .label = phrase("Arena", "Speed"),
         .type = NumberType{0, maxMonsterSpeed, unitsPerTickOf(Habit::Walker)},
         .hint = phrase("Arena", "A player's speed is 15. At 0 it stands still.")},
        {word::health, phrase("Arena", "Health"), NumberType{1, maxHealth, 1}},
        {word::tint, phrase("Arena", "Tint"), ColourType()},
        {word::abilities, phrase("Arena", "Abilities"), abilities},
        {word::minion, phrase("Arena", "What it summons"), MonsterType{std::string(nameOf(Habit::Walker))}},
        {word::drops, phrase("Arena", "Drops"), std::move(drops)},
        colourSpec(phrase("Arena", "Colour of its key"), phrase("Arena", "To fit a door")),
        {.key = word::boss,
         .label = phrase("Arena", "Boss"),
         .type = FlagType(),
         .hint = phrase("Arena", "It fills three cells by three, and has a health bar.")},
        {word::enraged, phrase("Arena", "Also at half health"), abilities},
    };
}

std::vector<PropertySpec> optionSpecs() {
    constexpr int maxBombLimit = 9999;
    std::vector<PropertySpec> specs{
        {word::dropChance, phrase("Arena", "Boxes with an item (%)"), NumberType{0, 100, usualDropPercent}},
        {word::shrinkSeconds, phrase("Arena", "Seconds to the ring (0: off)"),
         NumberType{0, secondsPerDay, usualShrinkSeconds}},
        ringShapeSpec(phrase("Arena", "Rings")),
        {word::ice, phrase("Arena", "Steering on ice"),
         KeywordType{{{word::steerable, phrase("Arena", "Yes")}}, phrase("Arena", "No")}},
        {word::drops, phrase("Arena", "What boxes hide"),
         WeightsType{.keywords = itemKeywords(), .fallback = usualDrops(), .presets = dropPresets()}}};
    std::vector<PropertySpec> ofMission{
        goals::goalOption(phrase("Arena", "Battle")),
        goals::timeLimitOption(),
        {word::bombLimit, phrase("Arena", "Bombs in all (0: any)"), NumberType{0, maxBombLimit, 0}}};
    std::ranges::move(goals::partyOptions(1), std::back_inserter(ofMission));
    std::ranges::move(withHeading(std::move(ofMission), phrase("Arena", "Mission")), std::back_inserter(specs));
    std::ranges::move(
        withHeading({{word::startBombs, phrase("Arena", "Bombs at a time"), NumberType{0, maxKitCount, firstBombCount}},
                     {word::startRange, phrase("Arena", "Range"), NumberType{0, maxLevelSide, firstRangeCells}},
                     {word::fuseTicks, phrase("Arena", "Fuse (ticks)"), NumberType{1, maxFuseTicks, usualFuseTicks}},
                     {word::startItems, phrase("Arena", "Items at the start"),
                      WeightsType{.keywords = itemKeywords(), .maxCount = maxKitCount}}},
                    phrase("Arena", "Kit")),
        std::back_inserter(specs));
    std::ranges::move(battleOptionSpecs(), std::back_inserter(specs));
    return specs;
}

std::vector<ObjectKind> objectKinds() {
    const PropertySpec item{.key = word::item,
                            .label = phrase("Arena", "Item"),
                            .type = KeywordType{itemKeywords()},
                            .required = true,
                            .listsItems = true};
    std::vector<ObjectKind> kinds{
        {word::start,
         phrase("Arena", "Start"),
         phrase("Arena", "Where a player begins each round."),
         {seatProperty(maxSeats),
          {.key = word::team,
           .label = phrase("Arena", "Team"),
           .type = NumberType{0, maxSeats, 0},
           .hint = phrase("Arena", "A player without a team is alone. A match may make other teams.")}}},
        {word::pickup,
         phrase("Arena", "Pickup"),
         phrase("Arena", "An item that lies there from the start."),
         {item},
         false,
         boxSymbols()},
    };
    for (const auto& monster : describeHabits()) {
        kinds.push_back({monster.id(), monster.label, monster.text, {facingSpec()}, true});
    }
    std::ranges::move(thingKinds(), std::back_inserter(kinds));
    std::ranges::move(devices::deviceKinds(std::string(nameOf(Habit::Walker))), std::back_inserter(kinds));
    return kinds;
}

} // namespace

Schema arenaSchema() {
    return {
        .terrain = terrainKinds(),
        .objects = objectKinds(),
        .options = optionSpecs(),
        .themes = {{"meadow", phrase("Arena", "Meadow")},
                   {"foundry", phrase("Arena", "Foundry")},
                   {"glacier", phrase("Arena", "Glacier")},
                   {"lagoon", phrase("Arena", "Lagoon")},
                   {"manor", phrase("Arena", "Manor")}},
        .floor = symbol::floor,
        .border = symbol::wall,
        .usualSize = {15, 13},
        .setProperties = devices::setProperties(),
        .speciesProperties = speciesSpecs(),
        .ownMonster = {.label = phrase("Arena", "Own monster"), .properties = {facingSpec()}, .comesInSets = true},
    };
}

} // namespace gridfire::arena
