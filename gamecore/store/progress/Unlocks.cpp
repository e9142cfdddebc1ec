#include "gamecore/store/progress/Unlocks.h"

#include "gamecore/store/library/Deck.h"
#include "gamecore/store/progress/JournalFile.h"

namespace gridfire {
namespace {

std::vector<std::string> lockedForAll(const GameInfo& game, const std::set<ProfileId>& profiles) {
    const auto& journal = game.parts.get<part::Journal>();
    std::vector<std::string> locked;
    for (const Feat* feat : journal.feats()) {
        locked.insert(locked.end(), feat->unlocks.begin(), feat->unlocks.end());
    }
    for (const ProfileId profile : profiles) {
        const JournalRecord record = locked.empty() ? JournalRecord() : JournalFile(profile, game).loadWhatThereIs();
        std::erase_if(locked, [&](const std::string& id) { return record.isOpen(id, journal); });
    }
    return locked;
}

} // namespace

std::vector<std::string> lockedFor(const GameInfo& game, ProfileId profile) {
    return lockedForAll(game, {profile});
}

std::vector<std::string> lockedFor(const GameInfo& game, const MatchSetup& setup) {
    if (setup.people().empty() || game.parts.find<part::Journal>() == nullptr) {
        return {};
    }
    const Profiles profiles;
    std::set<ProfileId> players{profiles.current()};
    for (const Seat seat : setup.people()) {
        if (const std::optional<ProfileId> profile = profiles.at(setup.controls[seat].value_or(seat))) {
            players.insert(*profile);
        }
    }
    return lockedForAll(game, players);
}

Result<> checkCountsForJournal(const MatchSetup& setup, const Catalog& catalog) {
    if (!setup.terms(catalog.gameOf(setup.levels.front()).info()).dealsFromAllLevels) {
        return failure(phrase("Journal", "A single room earns nothing for the journal or the high scores."));
    }
    if (!isStockDeck(setup.levels, catalog)) {
        return failure(
            phrase("Journal", "Only a run with just the built-in rooms counts for the journal and the high scores."));
    }
    return {};
}

} // namespace gridfire
