#pragma once

#include "gamecore/match/Feed.h"
#include "gamecore/model/parts/MissionScene.h"

/// What players are told of a level's goal: before a round, during it and after it.
namespace gridfire {

/// Returns what each of a puzzle's three stars takes.
std::vector<Phrase> starsOfPuzzle();

/// Returns how the feed's mission has ended, with the stars that the help which was taken has left.
part::MissionEnd missionEndOf(const Feed& feed);

/// What is shown before a round begins, and in the pause menu. A battle has a title and a goal, and its teams as
/// limits.
struct Briefing {
    static Briefing of(const Feed& feed);

    Phrase title;
    Phrase description;
    Phrase goal;
    std::vector<Phrase> limits;
    /// What each of the three stars takes.
    std::vector<Phrase> stars;

    bool isOfMission() const { return !stars.empty(); }
};

/// How a mission stands.
struct MissionProgress {
    /// Returns nothing unless the level is a mission.
    static std::optional<MissionProgress> of(const Feed& feed);

    /// What is left to do.
    Phrase goal;
    bool isExitOpen = false;
    int seconds = 0;
    /// At 0 there is no par.
    int parSeconds = 0;
    bool isWithinPar = true;
    /// A puzzle counts these in place of the time.
    std::optional<int> movesLeft;

    /// Returns "Par 0:30", "Moves left", or else "Time".
    Phrase clockLabel() const;
    /// Returns the time or the moves.
    Phrase clockReading() const;
    bool operator==(const MissionProgress&) const = default;
};

/// One of a scene's part::Bosses, or a monster that fills several cells and has health to show.
struct Boss {
    Phrase name;
    int health = 0;
    int maxHealth = 0;
    int phase = 1;
    int phaseCount = 1;

    /// Returns a text such as "Phase 2 of 3", which is empty if it has only one.
    Phrase phaseText() const;
    bool operator==(const Boss&) const = default;
};

/// Returns the first few, since a HUD has no room for more.
std::vector<Boss> bossesIn(const Feed& feed);

/// Returns the seconds, rounded up, until this seat is back, if it waits to return.
std::optional<int> secondsToComeback(const Scene& scene, Seat seat);

/// How a mission has ended.
struct MissionResult {
    struct Star {
        bool isEarned = false;
        /// Why it was earned, or why it was not.
        Phrase reason;
    };

    /// Returns nothing unless the feed shows the last scene of a mission.
    static std::optional<MissionResult> of(const Feed& feed);

    bool isCleared = false;
    /// The time of a clear, or the cause of a loss.
    Phrase summary;
    /// A loss has none.
    std::vector<Star> stars;
    std::vector<Phrase> notes;
};

} // namespace gridfire
