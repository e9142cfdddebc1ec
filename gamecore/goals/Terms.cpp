#include "gamecore/goals/Terms.h"

namespace gridfire::goals {
namespace {

std::string clockText(int ticks) {
    constexpr int secondsPerMinute = 60;
    const int seconds = ticks / ticksPerSecond % secondsPerMinute;
    return std::to_string(ticks / ticksPerSecond / secondsPerMinute) + (seconds < 10 ? ":0" : ":") +
           std::to_string(seconds);
}

Phrase goalSentence(const Terms& terms, bool hasExit) {
    switch (terms.goal) {
    case Goal::Monsters:
        return hasExit ? phrase("Mission", "Defeat every monster, then reach the exit.")
                       : phrase("Mission", "Defeat every monster.");
    case Goal::Gems:
        return hasExit ? phrase("Mission", "Collect every gem, then reach the exit.")
                       : phrase("Mission", "Collect every gem.");
    case Goal::Survive:
        return (hasExit ? phrase("Mission", "Survive for %1, then reach the exit.")
                        : phrase("Mission", "Survive for %1."))
            .arg(clockText(terms.timeLimitTicks));
    case Goal::Bases:
        return hasExit ? phrase("Mission", "Destroy every base, then reach the exit.")
                       : phrase("Mission", "Destroy every base.");
    default:
        return phrase("Mission", "Reach the exit.");
    }
}

} // namespace

KeyColour keyColourNamed(std::string_view name) {
    const auto* found = std::ranges::find_if(allKeyColours, [&](KeyColour each) { return name == nameOf(each); });
    return found != allKeyColours.end() ? *found : KeyColour::Red;
}

Terms Terms::of(const Properties& options) {
    Terms terms{.timeLimitTicks = propertyOr(options, word::timeLimit, 0) * ticksPerSecond,
                .parTicks = propertyOr(options, word::parSeconds, 0) * ticksPerSecond};
    const auto name = propertyOr<std::string>(options, word::goal, {});
    for (const Goal goal : {Goal::Exit, Goal::Monsters, Goal::Gems, Goal::Survive, Goal::Bases}) {
        terms.goal = name == nameOf(goal) ? goal : terms.goal;
    }
    return terms;
}

std::optional<Mission> missionOn(const Level& level, int usualLives, const std::vector<Phrase>& moreLimits) {
    const Terms terms = Terms::of(level.options);
    if (!terms.isMission()) {
        return std::nullopt;
    }
    const auto has = [&](const char* kind) { return std::ranges::count(level.objects, kind, &LevelObject::kind) > 0; };
    Mission mission{.goal = goalSentence(terms, has(word::exit)),
                    .limits = moreLimits,
                    .party = {propertyOr(level.options, word::minPlayers, 1), maxParty},
                    .seed = seedProperty(level.options, word::seed),
                    .parSeconds = terms.parTicks / ticksPerSecond,
                    .hasGems = has(word::gem)};
    if (terms.timeLimitTicks > 0 && terms.goal != Goal::Survive) {
        mission.limits.insert(mission.limits.begin(),
                              phrase("Mission", "Time limit: %1").arg(clockText(terms.timeLimitTicks)));
    }
    if (const int lives = propertyOr(level.options, word::lives, usualLives); lives > 1 || lives != usualLives) {
        mission.limits.push_back(phrase("Mission", "Lives: %1").arg(lives));
    }
    return mission;
}

std::optional<Phrase> lackOf(const Terms& terms, const Stock& stock) {
    if (terms.goal == Goal::Exit && !stock.hasExit) {
        return phrase("Mission", "the goal is to reach the exit, but there is no exit");
    }
    if (terms.goal == Goal::Gems && !stock.hasGems) {
        return phrase("Mission", "the goal is to collect every gem, but there is no gem");
    }
    if (terms.goal == Goal::Monsters && !stock.hasMonsters) {
        return phrase("Mission", "the goal is to defeat the monsters, but there is no monster");
    }
    if (terms.goal == Goal::Survive && terms.timeLimitTicks == 0) {
        return phrase("Mission", "the goal is to survive, but there is no time limit (timeLimit)");
    }
    return std::nullopt;
}

part::MissionEnd::Ending endingOf(const Outcome& outcome, bool isAnybodyLeft) {
    using enum part::MissionEnd::Ending;
    if (outcome.state == Outcome::State::Won) {
        return Cleared;
    }
    return isAnybodyLeft ? OutOfTime : NobodyLeft;
}

} // namespace gridfire::goals
