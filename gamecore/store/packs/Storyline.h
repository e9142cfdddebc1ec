#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Level.h"
#include "gamecore/store/json/JsonText.h"

#include <QStringList>

#include <span>

namespace gridfire {

class JsonObject;

/// A stretch of a campaign. It runs from its first level to that of the next world.
struct CampaignWorld {
    std::string name;
    std::string story;
    QString first;
    UnknownKeys unknown;

    bool operator==(const CampaignWorld&) const = default;
};

/// What makes a campaign of a row of levels. Levels are named by their paths, as the manifest lists them.
struct Storyline {
    static constexpr int maxWorlds = 500;
    static constexpr int maxNameLetters = 100;
    static constexpr int maxTextLetters = 10'000;

    std::vector<CampaignWorld> worlds;
    /// Each of these branches off the last required level before it.
    QStringList optional;
    std::string opening;
    std::string ending;

    bool operator==(const Storyline&) const = default;
};

/// A storyline laid over the levels of its pack.
struct Chapters {
    struct Chapter {
        /// Its index among the storyline's worlds. A storyline without worlds has one chapter, which has none.
        std::optional<int> world;
        int begin = 0;
        int end = 0;
    };

    /// In play order. Each level is in exactly one, and none is empty.
    std::vector<Chapter> all;
    /// Has one for each level.
    std::vector<bool> isOptional;

    int chapterOf(int level) const;
};

/// Leaves out whatever checkStoryline reports.
Chapters chaptersOf(const Storyline& storyline, const QStringList& levels);
/// Names each world and each optional level that does not fit these levels.
std::vector<Phrase> checkStoryline(const Storyline& storyline, const QStringList& levels);

/// What becomes of a level's path. `to` is empty if the level is gone.
struct PathChange {
    QString from;
    QString to;
};

/// `changes` has all levels, in the order that they had. A world that loses its first level begins at its next, and a
/// world that loses all of them goes.
Storyline withPathsChanged(Storyline storyline, std::span<const PathChange> changes);
/// A level that is moved among those of another world joins that, and a world that is moved whole stays one.
Storyline withOrderChanged(Storyline storyline, const QStringList& before, const QStringList& after);

/// Blank lines part the pages of a text.
QStringList pagesOf(const QString& text);

/// A value of the wrong type, or past a limit, stays in the manifest and adds to `faults`. It must not spoil its pack,
/// since a pack of an earlier release may use the key for something else.
Storyline takeStoryline(JsonObject& manifest, std::vector<Phrase>& faults);
/// Returns only the members that are set.
json::Parts membersOf(const Storyline& storyline);

} // namespace gridfire
