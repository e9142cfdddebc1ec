#pragma once

#include "gamecore/model/parts/Chronicle.h"
#include "gamecore/model/parts/Journal.h"

#include <QDate>

#include <set>

namespace gridfire {

/// What one profile has found and earned in one game's runs. Runs only ever add to it, and adding the same twice
/// changes nothing, so a save can be played again and two programs can write in any order. Ids that the game does not
/// know are kept, and count for nothing.
struct JournalRecord {
    using Ids = std::set<std::string, std::less<>>;

    /// The entries of the book.
    Ids found;
    /// The most that each figure has been in one run.
    std::map<std::string, int, std::less<>> bests;
    /// The achievements and quests, each with its day.
    std::map<std::string, QDate, std::less<>> earned;
    /// Those of `found` and `earned` that the latest run has added, and the seed of that run.
    Ids latest;
    Seed latestSeed = 0;
    bool hasSeenOpening = false;
    bool hasSeenEnding = false;
    /// Nothing is locked, whatever has been earned.
    bool unlocksAll = false;

    /// From 0 to the feat's goal.
    int progressOf(const Feat& feat) const;
    /// Whether runs may have this entry of the book.
    bool isOpen(std::string_view entryId, const part::Journal& journal) const;
    int countFoundIn(const BookChapter& chapter) const;
    int countEarnedOf(const std::vector<Feat>& feats) const;

    /// Takes in what a run has come to, and earns the feats that are then complete. What is new goes into `latest`.
    void add(const part::Chronicle& chronicle, const part::Journal& journal, QDate today);

    bool operator==(const JournalRecord&) const = default;
};

} // namespace gridfire
