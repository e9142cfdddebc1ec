#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/model/parts/Builds.h"
#include "gamecore/model/parts/Objectives.h"

#include <span>

/// What players are told of their characters' builds, and of what they have taken on.
namespace gridfire {

/// Returns null if the scene has no build for this seat.
const SeatBuild* findBuild(const Scene& scene, Seat seat);
std::vector<Belonging> belongingsAt(const SeatBuild& build, EnumSet<Belonging::Place> places);
/// Returns nothing if that place is empty.
std::optional<Belonging> belongingAt(const SeatBuild& build, Belonging::Place place);

/// One thing of a build, in words.
struct BuildEntry {
    std::string look;
    std::string pose;
    Phrase title;
    Phrase text;
    /// What it is listed under. Entries with one heading come together.
    Phrase heading;
    /// The key that uses it.
    std::optional<Action> action;
};

/// Lists the ability, all belongings and these timed effects. What the game does not know is left out.
std::vector<BuildEntry> describeBuild(const SeatBuild& build, std::span<const Stat> timers, const GameInfo& game);
/// Returns a text such as "Rogue · level 3".
Phrase headlineOf(const SeatBuild& build, const GameInfo& game);
/// Returns the pose of the look `figure` that stands for a character's ability.
std::string abilityPoseOf(const std::string& character);

struct ShownObjective {
    std::string emblem;
    Phrase text;
    /// How it stands, such as "2/5 · 0:30" or "Done!". It may be empty.
    Phrase standing;
    Objective::State state = Objective::State::Open;
    bool isUrgent = false;

    bool operator==(const ShownObjective&) const = default;
};

/// Returns the first few, since a HUD has no room for more.
std::vector<ShownObjective> objectivesIn(const Scene& scene, const GameInfo& game);

} // namespace gridfire
