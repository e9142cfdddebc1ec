#include "gamecore/store/library/Entries.h"

namespace gridfire {

Manifest PackEntry::manifest() const {
    Manifest manifest{.info = info, .ledger = ledger};
    for (const LibraryEntry& level : levels) {
        manifest.levels.push_back(listedPathOf(level));
    }
    return manifest;
}

const LibraryEntry* PackEntry::findLevel(const QString& name) const {
    const auto found = std::ranges::find(levels, name, &LibraryEntry::name);
    return found == levels.end() ? nullptr : &*found;
}

Subject subjectOf(const LibraryEntry& level) {
    return level.isLoose() ? Subject{{}, level.path.section('/', -1)}
                           : Subject{level.packPath.section('/', -1), level.path.mid(level.packPath.size() + 1)};
}

} // namespace gridfire
