#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire {

/// Things of one sort in the book of what has been found.
struct BookChapter {
    std::string id;
    Phrase label;
    /// No two entries of a book have the same id. One without a look is a place, whose id is that of a theme.
    std::vector<Keyword> entries;
};

/// An achievement, or a quest that unlocks something.
struct Feat {
    /// Its hint says what is to be done. Journals store its id, so that never changes.
    Keyword words;
    /// What is added up: an entry of the book counts 1 once it is found, and a figure of part::Chronicle counts as much
    /// as it has been in any one run.
    std::vector<std::string> counts;
    /// It is earned when the sum is this high.
    int goal = 1;
    /// The entries of the book that runs leave out until then.
    std::vector<std::string> unlocks;
};

/// One picture of a story, with its words.
struct StoryPanel {
    enum class Light : std::uint8_t { Day, Dusk, Night };

    struct Figure {
        /// With this look and a team, it is that member of the party, or nobody if the party is smaller.
        static constexpr const char* partyMember = "player";

        std::string look;
        std::string pose;
        /// Where it stands, in percent of the picture's width and height, and its size in percent of that height.
        int x = 0;
        int y = 0;
        int size = 0;
        Direction facing = Direction::East;
        int team = 0;
    };

    /// The themes of its ground, which lie side by side.
    std::vector<std::string> themes;
    Light light = Light::Day;
    /// Later ones are drawn over earlier ones.
    std::vector<Figure> figures;
    Phrase text;
};

namespace part {

/// The part of a game that keeps something between its runs. Its scenes have a part::Chronicle.
struct Journal {
    std::vector<BookChapter> chapters;
    std::vector<Feat> achievements;
    std::vector<Feat> quests;
    /// The figures that the summary of a run shows.
    std::vector<Keyword> summary;
    std::vector<StoryPanel> opening;
    std::vector<StoryPanel> ending;

    /// The achievements, and then the quests.
    std::vector<const Feat*> feats() const;
    // Each of these returns null if there is none.
    const Keyword* findEntry(std::string_view id) const;
    const Feat* findFeat(std::string_view id) const;
    const Feat* featThatUnlocks(std::string_view entryId) const;
};

} // namespace part

} // namespace gridfire
