#include "gamecore/goals/GoalKinds.h"

namespace gridfire::goals {
namespace {

constexpr int secondsPerDay = 24 * 60 * 60;

using ColourLabels = std::array<Phrase, allKeyColours.size()>;

ColourLabels keyLabels() {
    return {phrase("Mission", "Red key"), phrase("Mission", "Blue key"), phrase("Mission", "Green key"),
            phrase("Mission", "Yellow key")};
}

/// The colour of a key or a door, which has a place in the palette for each.
PropertySpec colourOfThingSpec(const char* look, const ColourLabels& labels) {
    KeywordType type{.unsetLabel = labels.front()};
    for (const KeyColour colour : allKeyColours) {
        type.keywords.push_back({nameOf(colour), labels.at(type.keywords.size()), {}, look, nameOf(colour)});
    }
    return {.key = word::colour, .label = phrase("Mission", "Colour"), .type = std::move(type), .listsItems = true};
}

} // namespace

PropertySpec goalOption(const Phrase& battleLabel, const std::vector<Goal>& ownGoals) {
    const std::array labels{battleLabel,
                            phrase("Mission", "Reach the exit"),
                            phrase("Mission", "Defeat every monster"),
                            phrase("Mission", "Collect every gem"),
                            phrase("Mission", "Survive the time limit"),
                            phrase("Mission", "Destroy every base")};
    std::vector offered{Goal::Battle, Goal::Exit, Goal::Monsters, Goal::Gems, Goal::Survive};
    offered.insert(offered.begin() + 1, ownGoals.begin(), ownGoals.end());
    KeywordType type{.unsetLabel = battleLabel};
    for (const Goal goal : offered) {
        type.keywords.push_back({nameOf(goal), labels.at(static_cast<std::size_t>(goal))});
    }
    return {word::goal, phrase("Mission", "Goal"), std::move(type)};
}

PropertySpec timeLimitOption() {
    return {word::timeLimit, phrase("Mission", "Time limit (s, 0: none)"), NumberType{0, secondsPerDay, 0}};
}

std::vector<PropertySpec> partyOptions(int usualLives) {
    return {{word::lives, phrase("Mission", "Lives"), NumberType{1, maxLives, usualLives}},
            {word::parSeconds, phrase("Mission", "Par (s, 0: none)"), NumberType{0, secondsPerDay, 0}},
            {word::minPlayers, phrase("Mission", "Players needed"), NumberType{1, maxParty, 1}},
            {.key = word::seed,
             .label = phrase("Mission", "Seed"),
             .type = SeedType(),
             .hint = phrase("Mission", "With a seed, every try is the same.")}};
}

std::vector<ObjectKind> prizeKinds(const std::string& hidesUnder) {
    const ColourLabels doorLabels{phrase("Mission", "Red door"), phrase("Mission", "Blue door"),
                                  phrase("Mission", "Green door"), phrase("Mission", "Yellow door")};
    return {
        {.id = word::exit,
         .label = phrase("Mission", "Exit"),
         .hint = phrase("Mission", "It opens when the goal is met. A player who reaches it then wins for all."),
         .hidesUnder = hidesUnder},
        {.id = word::gem,
         .label = phrase("Mission", "Gem"),
         .hint = phrase("Mission", "Collecting them all earns a star."),
         .hidesUnder = hidesUnder},
        {.id = word::key,
         .label = phrase("Mission", "Key"),
         .hint = phrase("Mission", "It opens one door of its colour."),
         .properties = {colourOfThingSpec(word::key, keyLabels())},
         .hidesUnder = hidesUnder},
        {.id = word::door,
         .label = phrase("Mission", "Door"),
         .hint = phrase("Mission", "Go into it with a key of its colour."),
         .properties = {colourOfThingSpec(word::door, doorLabels)}},
    };
}

std::vector<ObjectKind> waysideKinds() {
    constexpr int maxSignLength = 300;
    return {{word::checkpoint, phrase("Mission", "Checkpoint"),
             phrase("Mission", "A player with a life left returns at the last one that was reached.")},
            {word::sign,
             phrase("Mission", "Sign"),
             phrase("Mission", "Stand on it to read it."),
             {{word::text, phrase("Mission", "Text"), TextType{maxSignLength}}}}};
}

StatSpec gemsStat() {
    return {word::gemsLeft, phrase("Mission", "Gems left")};
}

StatSpec timeStat() {
    return {word::timeLeft, phrase("Mission", "Time left"), StatSpec::Style::Countdown};
}

std::vector<StatSpec> keyStats() {
    std::vector<StatSpec> specs;
    specs.reserve(allKeyColours.size());
    for (const KeyColour colour : allKeyColours) {
        specs.push_back({statOf(colour), keyLabels().at(specs.size()), StatSpec::Style::CountIfAny});
    }
    return specs;
}

} // namespace gridfire::goals
