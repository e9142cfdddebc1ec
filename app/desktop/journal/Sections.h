#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/progress/JournalRecord.h"

#include <QString>

/// What the journal's page shows, in words and in the names of pictures.
namespace gridfire {

/// One thing in a list of the journal, and the page about it.
struct JournalLeaf {
    enum class Kind : std::uint8_t { Entry, Feat, Score };

    Kind kind = Kind::Entry;
    QString title;
    /// A short line under the title.
    QString caption;
    QString text;
    /// It has one, or else the heroes of a party.
    std::vector<Keyword> pictures;
    /// What is not known is a silhouette, and a feat that is not earned is dull.
    bool isKnown = true;
    bool isLocked = false;
    bool isNew = false;
    /// It has a bar if the goal is more than 1.
    int progress = 0;
    int goal = 0;
    /// What a feat unlocks, or the feat that an entry is waiting for.
    QString linksLabel;
    std::vector<Keyword> links;

    /// Says all of it in words.
    QString description() const;
};

struct JournalSection {
    QString label;
    /// As in "3/10".
    QString count;
    std::optional<Keyword> emblem;
    std::vector<JournalLeaf> leaves;
    /// It is shown if there are no leaves.
    QString emptyText;
};

std::vector<JournalSection> bookSections(const part::Journal& journal, const JournalRecord& record);
std::vector<JournalSection> featSections(const part::Journal& journal, const JournalRecord& record);
/// There is one for each mode of a run.
std::vector<JournalSection> scoreSections(const GameInfo& game);

} // namespace gridfire
