#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire::part {

/// The part of a game whose matches can change the rules of their levels. The game gets the values as
/// RoundSetup::houseRules, whatever the match's format is.
struct HouseRules {
    struct Preset {
        /// Settings and command lines use it, so it never changes.
        std::string id;
        Phrase label;
        Phrase hint;
        Properties values;
    };

    struct Handicap {
        /// Above 0 it helps the player, and below 0 it hinders.
        int value = 0;
        Phrase label;
        Phrase hint;
    };

    /// Says when a rule makes no difference, so that a form can dim it.
    struct Condition {
        /// The key of one of the options, or the id of one of the game's part::OptionalRules.
        std::string key;
        /// The ids of the formats in which it is idle.
        std::vector<std::string> idleModes;
        /// It is idle while this optional rule is switched off.
        std::string neededRule;
        bool needsTeams = false;
    };

    /// They are numbers, flags, keywords, lists of keywords, or counts as weights. One that is not set, or has its
    /// default, leaves the level as it is. A list has no default, so an empty one counts.
    std::vector<PropertySpec> options;
    /// The first sets nothing.
    std::vector<Preset> presets;
    /// In rising order, and without 0.
    std::vector<Handicap> handicaps;
    std::vector<Condition> conditions;
};

} // namespace gridfire::part
