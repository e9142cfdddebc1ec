#pragma once

#include "gamecore/games/expedition/journal/Book.h"

/// What is kept between runs. docs/expedition-journal.md explains it.
namespace gridfire::expedition {

/// Some count the entries of a chapter.
std::vector<gridfire::Feat> achievements(const std::vector<BookChapter>& chapters);
/// Lists the quests, with the heroes that they unlock.
std::vector<gridfire::Feat> questFeats();
std::vector<Keyword> summaryFigures();

std::vector<StoryPanel> openingPanels();
std::vector<StoryPanel> endingPanels();

inline part::Journal journal() {
    const std::vector<BookChapter> chapters = bookChapters();
    return {chapters, achievements(chapters), questFeats(), summaryFigures(), openingPanels(), endingPanels()};
}

} // namespace gridfire::expedition
