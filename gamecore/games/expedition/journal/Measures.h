#pragma once

#include "gamecore/games/expedition/rules/Record.h"

/// The ids of the figures in a run's chronicle. Journals store them, so they never change. No entry of the book may
/// have one of them.
namespace gridfire::expedition::measure {

struct Tallied {
    Tally tally;
    const char* id;
};

/// The tallies that achievements or the summary count.
inline constexpr auto tallies = std::to_array<Tallied>({{Tally::Kills, "kills"},
                                                        {Tally::Bosses, "bosses"},
                                                        {Tally::BossesUnhurt, "bosses-unhurt"},
                                                        {Tally::FightsUnhurt, "fights-unhurt"},
                                                        {Tally::GoldFound, "gold-found"},
                                                        {Tally::GoldSpent, "gold-spent"},
                                                        {Tally::FlasksTasted, "flasks-tasted"},
                                                        {Tally::Rocks, "rocks-broken"},
                                                        {Tally::Barrels, "barrels-broken"},
                                                        {Tally::PitFalls, "pit-falls"},
                                                        {Tally::Shattered, "shattered"},
                                                        {Tally::BurntDown, "burnt-down"},
                                                        {Tally::Backstabs, "backstabs"},
                                                        {Tally::Blocks, "blocks"},
                                                        {Tally::RageAttacks, "rage-attacks"},
                                                        {Tally::Revivals, "revivals"},
                                                        {Tally::Falls, "falls"},
                                                        {Tally::HardestHit, "hardest-hit"}});

/// The tally is one of those.
constexpr const char* of(Tally tally) {
    return std::ranges::find(tallies, tally, &Tallied::tally)->id;
}

inline constexpr const char* floor = "floor-reached";
/// Of the endless mode.
inline constexpr const char* wave = "wave-reached";
inline constexpr const char* itemsTaken = "items-taken";

// Each of the rest is 1 or left out.
inline constexpr const char* won = "won";
// These three need a mode in which defeat ends the run.
inline constexpr const char* wonAlone = "won-alone";
inline constexpr const char* wonWithoutFall = "won-without-fall";
inline constexpr const char* wonQuickly = "won-quickly";
inline constexpr int quickMinutes = 15;

/// A person has won with this hero.
inline std::string wonAs(std::string_view hero) {
    return "won-as-" + std::string(hero);
}
inline std::string slain(std::string_view boss) {
    return "slew-" + std::string(boss);
}
inline std::string questDone(std::string_view quest) {
    return "did-" + std::string(quest);
}
inline std::string challengeWon(std::string_view challenge) {
    return "met-" + std::string(challenge);
}

} // namespace gridfire::expedition::measure
