#pragma once

#include "gamecore/store/library/Entries.h"

#include <set>
#include <span>

namespace gridfire {

/// How far a player has come with a level. A higher mark is never taken back.
enum class LevelMark : std::uint8_t { Unplayed, Played, Won };

/// Returns what progress in a pack is stored under: its id, or else its name and author, or else its folder.
std::string progressKeyOf(const PackEntry& pack);

/// Each star is earned by itself, so those of different runs add up.
struct EarnedStars {
    bool isCleared = false;
    bool isWithinPar = false;
    bool hasEveryGem = false;

    int count() const { return (isCleared ? 1 : 0) + (isWithinPar ? 1 : 0) + (hasEveryGem ? 1 : 0); }
    void add(EarnedStars other);
    bool operator==(const EarnedStars&) const = default;
};

/// What a player has done on one version of a mission, or of any level of a campaign.
struct LevelRecord {
    /// It is empty for a mission that was played by itself.
    std::string pack;
    QByteArray digest;
    QString name;
    /// The key of the level's path, by which its later versions are known. PackProgress::anchor sets it.
    QString path;
    EarnedStars stars;
    /// The best time, or 0.
    int ticks = 0;
    /// The player went past a level that needs more players.
    bool isSkipped = false;

    bool operator==(const LevelRecord&) const = default;
};

/// What a player has done on a level, over all its versions.
struct LevelStanding {
    EarnedStars stars;
    bool isSkipped = false;
    /// The best time on the level as it is now, and the best on any other version of it. Each is 0 if there is none.
    int ticks = 0;
    int earlierTicks = 0;
    /// Those other versions, the latest last.
    std::vector<QByteArray> earlierDigests;
};

/// All that one profile has played, won and seen. A mark belongs to a level's content, and goes when that is changed.
/// A record follows its level through changes and new names.
struct PackProgress {
    /// Broken files are not counted. A level that has been won has also been played.
    struct Summary {
        int levels = 0;
        int played = 0;
        int won = 0;
        int stars = 0;
        int maxStars = 0;
    };

    /// Reads the current profile. That is one small file for all packs, so keep the result while you draw a shelf.
    static Result<PackProgress> load();
    /// Raises the marks of these levels in the current profile.
    static Result<> record(const std::string& packKey, std::span<const QByteArray> digests, LevelMark mark);

    void raise(const std::string& packKey, const QByteArray& digest, LevelMark mark);
    /// Keeps the better of each part, if there is a record of this version already.
    void add(const LevelRecord& record);
    /// Ties the records of this pack's levels to their paths, so that they outlast whatever becomes of the levels.
    void anchor(const PackEntry& pack);
    void noteSeen(const PackEntry& pack, const std::string& story);

    /// Goes by the level's content alone.
    LevelMark markOf(const PackEntry& pack, const QByteArray& digest) const;
    /// Both have one for each of the pack's levels.
    std::vector<LevelStanding> standingsIn(const PackEntry& pack) const;
    std::vector<LevelMark> marksIn(const PackEntry& pack) const;
    /// For a level of which only this is known. `packKey` is empty for one that is played by itself.
    LevelStanding standingOf(const std::string& packKey, const QString& levelName, const QByteArray& digest) const;
    Summary summaryOf(const PackEntry& pack) const;
    bool hasSeen(const PackEntry& pack, const std::string& story) const;

    bool operator==(const PackProgress&) const = default;

    /// Each is empty until the player has chosen one. The character is an id from a game's part::Characters.
    QString name;
    std::string character;
    /// By the pack's key, and then by the level's digest.
    std::map<std::string, std::map<QByteArray, LevelMark>> marks;
    /// In the order in which they were begun.
    std::vector<LevelRecord> records;
    /// The digests of the stories that have been shown.
    std::set<QByteArray> seen;
};

/// A mission has three, and any other level one.
inline int maxStarsOf(const LibraryEntry& level) {
    return level.isMission ? 3 : 1;
}

} // namespace gridfire
