#include "gamecore/store/import/LevelMatching.h"

namespace gridfire {

std::vector<std::optional<std::size_t>> matchLevels(const Pack& mine, const Pack& theirs) {
    using Clue = std::function<QByteArray(const QString& key, const Fingerprint& print)>;
    const std::array<Clue, 3> clues{[](const QString& key, const Fingerprint& /*print*/) { return key.toUtf8(); },
                                    [](const QString& /*key*/, const Fingerprint& print) { return print.name; },
                                    [](const QString& /*key*/, const Fingerprint& print) { return print.content; }};
    std::vector<std::optional<std::size_t>> matches(theirs.levels.size());
    std::vector<bool> isMatched(mine.levels.size());
    for (const Clue& clueOf : clues) {
        std::map<QByteArray, std::set<std::size_t>> candidates;
        for (std::size_t index = 0; index < mine.levels.size(); ++index) {
            const QString key = levelKeyOf(mine.levels[index].path);
            if (isMatched[index] || (mine.ledger.copies.contains(key) && &clueOf != &clues.front())) {
                continue;
            }
            candidates[clueOf(key, fingerprintOf(mine.levels[index].text))].insert(index);
            if (const auto published = mine.ledger.published.find(key); published != mine.ledger.published.end()) {
                candidates[clueOf(key, published->second)].insert(index);
            }
        }
        for (std::size_t index = 0; index < theirs.levels.size(); ++index) {
            const PackLevel& level = theirs.levels[index];
            if (theirs.ledger.copies.contains(level.path)) {
                continue;
            }
            std::set<std::size_t>& fitting = candidates[clueOf(level.path, fingerprintOf(level.text))];
            while (!matches[index] && !fitting.empty()) {
                const std::size_t candidate = fitting.extract(fitting.begin()).value();
                matches[index] = isMatched[candidate] ? std::nullopt : std::optional(candidate);
                isMatched[candidate] = true;
            }
        }
    }
    return matches;
}

} // namespace gridfire
