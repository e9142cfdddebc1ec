#pragma once

#include "gamecore/store/library/PackChanges.h"
#include "tests/gui/support/Browsing.h"

namespace gridfire::test {

/// Puts a pack of the user's own into the library of the current home, with a small level for each name.
inline QString shelve(const PackInfo& info, const std::vector<std::string>& names) {
    std::vector<Level> levels;
    levels.reserve(names.size());
    for (const std::string& name : names) {
        levels.push_back(arenaLevel({"1" + std::string(levels.size() + 1, '.') + "2"}, name));
    }
    Library library(catalog());
    return must(createPack(library, info, levels));
}

inline QStringList marksOf(const Card& card) {
    QStringList texts;
    std::ranges::transform(card.marks, std::back_inserter(texts), &CardMark::text);
    return texts;
}

inline QString placeTitle() {
    return shown<QLabel>("place").text();
}

} // namespace gridfire::test
