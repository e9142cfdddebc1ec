#include "gamecore/store/progress/PackSteps.h"

#include "gamecore/match/seating/Seating.h"

namespace gridfire {
namespace {

/// Whether the match's last round was on the furthest level that it reached. It may have ended before its last level.
bool wentLevelByLevel(const Match& match) {
    return match.terms().lastRound && playsInOrder(match.game().info(), match.setup());
}

int levelsPassedIn(const Match& match) {
    return wentLevelByLevel(match) ? match.levelIndex() + 1 : match.setup().playthrough->levelsInMatch;
}

/// Returns the place in the playlist that follows this level of the match. If an update has removed the level, that
/// is the place after the nearest earlier one that is left, or else the one at which the match began.
int placeAfter(const MatchSetup& setup, int level, const Playlist& playlist) {
    const int first = setup.playthrough->firstLevel;
    for (int index = level; index >= 0; --index) {
        if (const std::optional<int> place = playlist.find(setup.levels[index], first + index)) {
            return *place + 1;
        }
    }
    return first;
}

} // namespace

std::vector<PackStep> stepsAfter(const Match& match) {
    const bool hasWon = !(match.status().outcome.winners & match.setup().people()).empty();
    if (!hasWon && match.setup().playthrough->isCampaign) {
        return {PackStep::Retry};
    }
    // Between rivals somebody has to lose, and that is no reason to play the level again.
    return hasWon || match.terms().hasRivals ? std::vector{PackStep::GoOn}
                                             : std::vector{PackStep::Retry, PackStep::GoOn};
}

bool endsPack(const Match& match) {
    const Playthrough& playthrough = *match.setup().playthrough;
    return playthrough.firstLevel + levelsPassedIn(match) >= playthrough.levelsInPack;
}

Playthrough takeStep(const Match& match, PackStep step, const Playlist& playlist) {
    Playthrough next = *match.setup().playthrough;
    const int last = std::clamp(levelsPassedIn(match), 1, match.setup().levelCount()) - 1;
    const int from = step == PackStep::GoOn || wentLevelByLevel(match) ? last : 0;
    const int after = placeAfter(match.setup(), from, playlist);
    const int again = playlist.find(match.setup().levels[from], next.firstLevel + from).value_or(after);
    next.firstLevel = step == PackStep::GoOn ? after : std::min(again, playlist.size() - 1);
    next.roundsSatOut = match.roundsSatOut();
    countSittingOut(match.status().lineup, next.roundsSatOut);
    for (const Seat seat : match.terms().hasRivals ? match.setup().seats : SeatSet()) {
        next.wins[seat] = std::min(next.wins[seat] + match.status().wins[seat], maxMatchRounds);
    }
    return next;
}

} // namespace gridfire
