#include "gamecore/games/squads/SquadsGame.h"
#include "gamecore/games/squads/motion/Predictor.h"
#include "gamecore/games/squads/rules/Rules.h"
#include "gamecore/match/format/Versus.h"
#include "gamecore/model/Directions.h"
#include "gamecore/model/parts/Steering.h"
#include "gamecore/model/parts/Teams.h"

namespace gridfire::squads {
namespace {

std::vector<Keyword> itemKeywords() {
    const auto bomb = [](Item item) {
        return Keyword{std::string(letterOf(item)), phrase("Squads", "Radius %1").arg(radiusOf(item)),
                       phrase("Squads", "A spawn that makes only bombs of this radius."), "unlit", "idle"};
    };
    const auto mystery = [](Item item, Phrase label, const char* pose) {
        return Keyword{std::string(letterOf(item)), std::move(label),
                       phrase("Squads", "A spawn that makes only mysteries with this effect."), "gain", pose};
    };
    return {bomb(Item::SmallBomb),
            bomb(Item::MediumBomb),
            bomb(Item::LargeBomb),
            bomb(Item::HugeBomb),
            mystery(Item::CapacityUp, phrase("Squads", "Capacity +"), "capacity-up"),
            mystery(Item::CapacityDown, phrase("Squads", "Capacity −"), "capacity-down"),
            mystery(Item::SkillUp, phrase("Squads", "Skill +"), "skill-up"),
            mystery(Item::SkillDown, phrase("Squads", "Skill −"), "skill-down"),
            mystery(Item::ShieldsUp, phrase("Squads", "Shield +"), "shields-up"),
            mystery(Item::ShieldsDown, phrase("Squads", "Shield −"), "shields-down")};
}

std::vector<WeightsType::Preset> itemPresets() {
    const auto evenly = [](std::initializer_list<Item> items) {
        Weights weights;
        for (const Item item : items) {
            weights.emplace(letterOf(item), 1);
        }
        return weights;
    };
    using enum Item;
    return {
        {phrase("Squads", "Any bomb"), evenly({SmallBomb, MediumBomb, LargeBomb, HugeBomb})},
        {phrase("Squads", "Big bombs"), evenly({LargeBomb, HugeBomb})},
        {phrase("Squads", "Good mysteries"), evenly({CapacityUp, SkillUp, ShieldsUp})},
        {phrase("Squads", "Any mystery"),
         evenly({CapacityUp, CapacityDown, SkillUp, SkillDown, ShieldsUp, ShieldsDown})},
    };
}

std::vector<ObjectKind> objectKinds() {
    const auto identifier = [](const char* key, Phrase label, int max) {
        return PropertySpec{
            .key = key, .label = std::move(label), .type = NumberType{1, max, 1}, .required = true, .identifies = true};
    };
    const PropertySpec items{.key = word::items,
                             .label = phrase("Squads", "Items"),
                             .type = WeightsType{itemKeywords(), {{"b", 1}, {"B", 2}}, true, itemPresets()},
                             .required = true,
                             .listsItems = true};
    const PropertySpec delay{.key = word::delay,
                             .label = phrase("Squads", "Seconds"),
                             .type = IntervalType{{0, maxDelaySeconds}, {2, 5}},
                             .required = true};
    const PropertySpec symbol{.key = word::symbol,
                              .label = phrase("Squads", "In a text map"),
                              .type = CharacterType{"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", phrase("Squads", "Any")}};
    return {{word::start,
             phrase("Squads", "Start"),
             phrase("Squads", "Where a player begins. Each team has up to four slots."),
             {identifier(word::team, phrase("Squads", "Team"), teamCount),
              identifier(word::slot, phrase("Squads", "Slot"), slotCount)}},
            {word::spawn,
             phrase("Squads", "Spawn"),
             phrase("Squads", "Waits some seconds, and makes a bomb or a mystery."),
             {items, delay, symbol}}};
}

Schema schema() {
    return {
        .terrain = {{symbol::floor, "floor", phrase("Squads", "Floor"), phrase("Squads", "Open ground."), true},
                    {symbol::wall, "wall", phrase("Squads", "Wall"),
                     phrase("Squads", "Stops players, and gives cover from blasts.")}},
        .objects = objectKinds(),
        .themes = {{"harbour", phrase("Squads", "Harbour")}},
        .floor = symbol::floor,
        .border = symbol::wall,
        .usualSize = usualSize,
    };
}

std::vector<GuideEntry> guide() {
    return {
        {"unlit", "idle", phrase("Squads", "Unlit bomb"),
         phrase("Squads", "You start with no bomb: walk into one to carry it. Its radius is 1, 3, 5 or 7, and only "
                          "its carrier is told which.")},
        {"bomb", "lit", phrase("Squads", "Lit bomb"),
         phrase("Squads", "The bomb key drops the oldest that you carry. It explodes after 3 seconds.")},
        {"flame", "burn", phrase("Squads", "Blast"),
         phrase("Squads", "Round, and sets off other bombs. It reaches only what it can see, so get behind a wall. It "
                          "hits your friends too!")},
        {"item", "idle", phrase("Squads", "Mystery"),
         phrase("Squads", "Gives you one capacity, skill or shield, or takes one away.")},
        {"spawn", "idle", phrase("Squads", "Spawn point"),
         phrase("Squads", "Makes a bomb or a mystery, a while after the last one went.")},
        {"wall", {}, phrase("Squads", "Wall"), phrase("Squads", "Stops players, and gives cover from blasts.")},
        {"gain", "shields-up", phrase("Squads", "Shields"),
         phrase("Squads", "Each takes one hit for you. With none left, the next hit is your last.")},
        {"gain", "capacity-up", phrase("Squads", "Capacity"),
         phrase("Squads", "How many bombs you can carry. If it falls too low, one drops at your feet, lit.")},
        {"gain", "skill-up", phrase("Squads", "Skill"),
         phrase("Squads", "Above 0, walk into a lit bomb to defuse it. Below 0, you light the bombs that you touch.")},
    };
}

std::vector<StatSpec> stats() {
    std::vector<StatSpec> specs{{"carried", phrase("Squads", "Bombs")},
                                {"capacity", phrase("Squads", "Capacity")},
                                {"shields", phrase("Squads", "Shields")},
                                {"skill", phrase("Squads", "Skill")}};
    for (const std::string_view id : word::radii) {
        specs.push_back({std::string(id),
                         id == word::radii.front() ? phrase("Squads", "Radius") : phrase("Squads", "then"),
                         StatSpec::Style::CountIfAny});
    }
    return specs;
}

} // namespace

GameInfo describeSquads() {
    return {
        .id = "squads",
        .title = phrase("Squads", "Squads"),
        .goal = phrase("Squads", "Fetch bombs, spare your friends, and be the last team standing."),
        .rulesVersion = rulesVersion,
        .pacing = Pacing::RealTime,
        .seats = {2, teamCount * slotCount},
        // Only its carrier is told the size of a bomb.
        .hasSecrets = true,
        .actions = directionsAnd(
            {{bombAction, "bomb", phrase("Squads", "Bomb")}, {stopAction, "stop", phrase("Squads", "Stop")}}),
        .stats = stats(),
        .fates = {{nameOf(Fate::OwnBomb), phrase("Squads", "Own bomb")},
                  {nameOf(Fate::TeamBomb), phrase("Squads", "By a friend")},
                  {nameOf(Fate::OtherBomb), phrase("Squads", "Blown up")},
                  {nameOf(Fate::Quit), phrase("Squads", "Quit")}},
        .guide = guide(),
        .schema = schema(),
        .formats = versusFormats(),
        .parts = Parts::of(part::Teams{{phrase("Squads", "Red"), phrase("Squads", "Blue"), phrase("Squads", "Yellow"),
                                        phrase("Squads", "Green")}},
                           part::Steering{stopAction}, prediction()),
    };
}

} // namespace gridfire::squads
