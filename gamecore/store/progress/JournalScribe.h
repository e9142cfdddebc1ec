#pragma once

#include "gamecore/store/progress/JournalFile.h"

namespace gridfire {

/// Carries one run into the journals of those who play it. A copy can write on another thread.
class JournalScribe {
public:
    struct Gains {
        /// Whether there is anything to write, and whether something has been found or earned.
        bool hasChanged = false;
        bool hasNews = false;
        /// Those that anybody has just earned. The game owns them.
        std::vector<const Feat*> feats;
    };

    /// The game has a part::Journal. Unless the run `isBeginning`, it goes on from a save, with the news that it had.
    JournalScribe(const GameInfo& game, Seed seed, bool isBeginning);

    /// Does nothing for somebody who is there already.
    void admit(ProfileId player);
    std::vector<ProfileId> players() const;

    Gains take(const part::Chronicle& chronicle);
    void noteEnding() { m_hasReachedEnding = true; }
    /// Returns the entries and the feats that the run has added for any of the players.
    JournalRecord::Ids news() const;

    /// Adds the run so far to each player's file, as that is now. One that fails does not hold up the others.
    Result<> write() const;

private:
    struct Player {
        ProfileId id;
        JournalFile file;
        JournalRecord record;
    };

    const GameInfo* m_game;
    Seed m_seed;
    bool m_isBeginning;
    bool m_hasReachedEnding = false;
    std::vector<Player> m_players;
    /// The last that was taken, and whether every player has it.
    part::Chronicle m_chronicle;
    bool m_isTaken = false;
};

} // namespace gridfire
