#include "gamecore/present/BuildModel.h"

#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/Remarks.h"
#include "gamecore/present/Looks.h"
#include "gamecore/present/Stats.h"

namespace gridfire {
namespace {

constexpr std::size_t maxObjectivesShown = 2;
constexpr int urgentObjectiveSeconds = 5;

std::pair<Phrase, std::optional<Action>> headingOf(Belonging::Place place) {
    using enum Belonging::Place;
    switch (place) {
    case Hand:
        return {phrase("Build", "In hand"), Action::Primary};
    case HandRune:
        return {phrase("Build", "In hand"), {}};
    case Spare:
        return {phrase("Build", "Second weapon"), Action::Swap};
    case SpareRune:
        return {phrase("Build", "Second weapon"), {}};
    case Pocket:
        return {phrase("Build", "Pocket"), Action::Pocket};
    case Worn:
        return {phrase("Build", "Worn"), {}};
    case Companion:
        return {phrase("Build", "Companions"), {}};
    case Lasting:
        return {phrase("Build", "Lasting potions"), {}};
    case Combination:
        break;
    }
    return {phrase("Build", "Combinations"), {}};
}

Phrase titleOfBelonging(const Belonging& thing, const Phrase& label) {
    if (thing.place == Belonging::Place::Hand || thing.place == Belonging::Place::Spare) {
        return thing.number > 0 ? phrase("Build", "%1 · %2 damage").arg(label).arg(thing.number) : label;
    }
    return thing.number > 1 ? phrase("Build", "%1 ×%2").arg(label).arg(thing.number) : label;
}

Phrase standingOf(const Objective& objective, std::optional<int> seconds) {
    if (objective.state != Objective::State::Open) {
        return objective.state == Objective::State::Met ? phrase("Build", "Done!") : phrase("Build", "Failed");
    }
    Phrase count = objective.total > 0
                       ? Phrase::literal(std::to_string(objective.done) + '/' + std::to_string(objective.total))
                       : Phrase();
    if (!seconds) {
        return count;
    }
    return objective.total > 0 ? phrase("Build", "%1 · %2").arg(count).arg(clockText(*seconds)) : clockText(*seconds);
}

} // namespace

const SeatBuild* findBuild(const Scene& scene, Seat seat) {
    const std::vector<SeatBuild>& all = scene.parts.get<part::Builds>().all;
    const auto found = std::ranges::find(all, seat, &SeatBuild::seat);
    return found != all.end() ? &*found : nullptr;
}

std::vector<Belonging> belongingsAt(const SeatBuild& build, EnumSet<Belonging::Place> places) {
    std::vector<Belonging> found;
    std::ranges::copy_if(build.belongings, std::back_inserter(found),
                         [places](const Belonging& thing) { return places.contains(thing.place); });
    return found;
}

std::optional<Belonging> belongingAt(const SeatBuild& build, Belonging::Place place) {
    const auto found = std::ranges::find(build.belongings, place, &Belonging::place);
    return found != build.belongings.end() ? std::optional(*found) : std::nullopt;
}

std::string abilityPoseOf(const std::string& character) {
    return "ability-" + character;
}

std::vector<BuildEntry> describeBuild(const SeatBuild& build, std::span<const Stat> timers, const GameInfo& game) {
    const auto& glossary = game.parts.get<part::Glossary>();
    std::vector<BuildEntry> entries;
    if (const Keyword* nature = findById(glossary.abilities, build.character + ".always")) {
        entries.push_back({build.character, "idle", nature->label, nature->hint, phrase("Build", "Always")});
    }
    if (const Keyword* ability = findById(glossary.abilities, build.character)) {
        entries.push_back({look::stat, abilityPoseOf(build.character), ability->label, ability->hint,
                           phrase("Build", "Ability"), Action::Ability});
    }
    const std::optional<Belonging> weapon = belongingAt(build, Belonging::Place::Hand);
    if (const Keyword* special = weapon ? findById(glossary.abilities, weapon->id) : nullptr) {
        entries.push_back(
            {look::stat, "rage", special->label, special->hint, phrase("Build", "Rage attack"), Action::Secondary});
    }
    for (const Belonging& thing : build.belongings) {
        if (const Keyword* item = findById(glossary.items, thing.id)) {
            const auto [heading, action] = headingOf(thing.place);
            entries.push_back(
                {look::item, thing.id, titleOfBelonging(thing, item->label), item->hint, heading, action});
        }
    }
    for (const Stat& timer : timers) {
        if (const Keyword* status = findById(glossary.statuses, timer.id)) {
            entries.push_back({look::timer, timer.id, status->label, status->hint, phrase("Build", "Just now")});
        }
    }
    return entries;
}

Phrase headlineOf(const SeatBuild& build, const GameInfo& game) {
    const Keyword* character = findById(game.parts.get<part::Characters>().all, build.character);
    return character != nullptr ? phrase("Build", "%1 · level %2").arg(character->label).arg(build.level)
                                : phrase("Build", "Level %1").arg(build.level);
}

std::vector<ShownObjective> objectivesIn(const Scene& scene, const GameInfo& game) {
    std::vector<ShownObjective> shown;
    for (const Objective& objective : scene.parts.get<part::Objectives>().all) {
        const Keyword* saying = findById(game.parts.get<part::Sayings>().all, objective.saying);
        if (saying == nullptr || shown.size() == maxObjectivesShown) {
            continue;
        }
        const std::optional<int> seconds =
            objective.until.transform([&](int until) { return secondsBegun(std::max(until - scene.tick, 0)); });
        shown.push_back({objective.emblem, saying->label.arg(objective.number), standingOf(objective, seconds),
                         objective.state, seconds && *seconds <= urgentObjectiveSeconds});
    }
    return shown;
}

} // namespace gridfire
