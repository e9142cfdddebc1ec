#include "gamecore/model/parts/Journal.h"

namespace gridfire::part {

std::vector<const Feat*> Journal::feats() const {
    std::vector<const Feat*> all;
    for (const std::vector<Feat>* list : {&achievements, &quests}) {
        for (const Feat& feat : *list) {
            all.push_back(&feat);
        }
    }
    return all;
}

const Keyword* Journal::findEntry(std::string_view id) const {
    for (const BookChapter& chapter : chapters) {
        if (const Keyword* entry = findById(chapter.entries, id)) {
            return entry;
        }
    }
    return nullptr;
}

const Feat* Journal::findFeat(std::string_view id) const {
    const std::vector<const Feat*> all = feats();
    const auto found = std::ranges::find_if(all, [id](const Feat* feat) { return feat->words.id == id; });
    return found == all.end() ? nullptr : *found;
}

const Feat* Journal::featThatUnlocks(std::string_view entryId) const {
    const std::vector<const Feat*> all = feats();
    const auto found = std::ranges::find_if(
        all, [entryId](const Feat* feat) { return std::ranges::count(feat->unlocks, entryId) > 0; });
    return found == all.end() ? nullptr : *found;
}

} // namespace gridfire::part
