#include "gamecore/store/progress/JournalRecord.h"

namespace gridfire {

int JournalRecord::progressOf(const Feat& feat) const {
    if (earned.contains(feat.words.id)) {
        return feat.goal;
    }
    long long sum = 0;
    for (const std::string& id : feat.counts) {
        const auto best = bests.find(id);
        sum += best != bests.end() ? best->second : static_cast<int>(found.contains(id));
    }
    return static_cast<int>(std::min<long long>(sum, feat.goal));
}

bool JournalRecord::isOpen(std::string_view entryId, const part::Journal& journal) const {
    const Feat* feat = unlocksAll ? nullptr : journal.featThatUnlocks(entryId);
    return feat == nullptr || earned.contains(feat->words.id);
}

int JournalRecord::countFoundIn(const BookChapter& chapter) const {
    return static_cast<int>(
        std::ranges::count_if(chapter.entries, [this](const Keyword& entry) { return found.contains(entry.id); }));
}

int JournalRecord::countEarnedOf(const std::vector<Feat>& feats) const {
    return static_cast<int>(
        std::ranges::count_if(feats, [this](const Feat& feat) { return earned.contains(feat.words.id); }));
}

void JournalRecord::add(const part::Chronicle& chronicle, const part::Journal& journal, QDate today) {
    // A scene may come from anybody's server, so only what the game knows is taken.
    for (const std::string& id : chronicle.found) {
        if (!found.contains(id) && journal.findEntry(id) != nullptr) {
            found.insert(id);
            latest.insert(id);
        }
    }
    for (const Feat* feat : journal.feats()) {
        for (const std::string& id : feat->counts) {
            if (const Stat* figure = findById(chronicle.figures, id); figure != nullptr && figure->value > 0) {
                bests[id] = std::max(bests[id], figure->value);
            }
        }
        if (progressOf(*feat) == feat->goal && earned.try_emplace(feat->words.id, today).second) {
            latest.insert(feat->words.id);
        }
    }
}

} // namespace gridfire
