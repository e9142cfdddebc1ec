#pragma once

#include "gamecore/base/Phrase.h"

#include <array>
#include <optional>
#include <string_view>

/// The challenges and the quests. Both are stored by number: append only.
namespace gridfire::expedition {

enum class Challenge : std::uint8_t { Waves, Flawless, Race, Hold, Totems, Storm, Runner };
inline constexpr std::array allChallenges{Challenge::Waves,  Challenge::Flawless, Challenge::Race,  Challenge::Hold,
                                          Challenge::Totems, Challenge::Storm,    Challenge::Runner};

struct ChallengeKind {
    const char* id;
    Phrase label;
    /// What is asked, as the gong announces it.
    Phrase hint;
    /// What the HUD says while it runs. Its %1, if it has one, is the hits that are left to take.
    Phrase goal;
    /// It ends after so long, unless this is 0.
    int seconds = 0;
    int minSpots = 0;
    int maxSpots = 0;
};

enum class Quest : std::uint8_t { Escort, Rescue, Hunt, Duel, Stray, Relics, Vigil, Defence };
inline constexpr std::array allQuests{Quest::Escort, Quest::Rescue, Quest::Hunt,  Quest::Duel,
                                      Quest::Stray,  Quest::Relics, Quest::Vigil, Quest::Defence};

struct QuestKind {
    const char* id;
    Phrase label;
    Phrase hint;
    /// The look of the person who gives it.
    const char* giver;
    Phrase giverLabel;
    /// The id of the hero whom it unlocks, or empty.
    std::string_view unlocks;
    /// What the giver says: at first sight, when asked, while it runs, and after success or failure.
    Phrase greeting;
    Phrase plea;
    Phrase reminder;
    Phrase thanks;
    Phrase regret;
    /// As in ChallengeKind.
    Phrase goal;
    int seconds = 0;
    int minSpots = 0;
    int maxSpots = 0;
};

const ChallengeKind& kindOf(Challenge challenge);
const QuestKind& kindOf(Quest quest);

std::optional<Challenge> challengeNamed(std::string_view id);
std::optional<Quest> questNamed(std::string_view id);
/// None for a hero who is there from the beginning.
std::optional<Quest> questThatUnlocks(std::string_view hero);

} // namespace gridfire::expedition
