#include "gamecore/store/import/WarningTally.h"

#include "gamecore/store/text/Translate.h"

#include <QHash>
#include <QSet>

namespace gridfire {

std::optional<WarningTally> WarningTally::of(const Delivery& delivery) {
    constexpr int minWarnedLevels = 10;
    WarningTally tally;
    QHash<QString, std::size_t> rowOf;
    for (const Arrival& arrival : delivery.levels) {
        if (!arrival.text) {
            continue;
        }
        ++(arrival.warnings.empty() ? tally.cleanLevels : tally.warnedLevels);
        QSet<QString> counted;
        for (const Phrase& warning : arrival.warnings) {
            const QString text = translate(warning);
            if (!rowOf.contains(text)) {
                rowOf.insert(text, tally.rows.size());
                tally.rows.push_back({warning});
            }
            tally.rows[rowOf.value(text)].levels += counted.contains(text) ? 0 : 1;
            counted.insert(text);
        }
    }
    std::ranges::stable_sort(tally.rows, std::greater(), &Row::levels);
    return tally.warnedLevels < minWarnedLevels ? std::nullopt : std::optional(std::move(tally));
}

Phrase WarningTally::headline() const {
    return phrase("Store", "levels with warnings: %1; without: %2").arg(warnedLevels).arg(cleanLevels);
}

std::vector<Phrase> WarningTally::lines() const {
    constexpr int maxRows = 20;
    std::vector<Phrase> lines;
    for (const Row& row : rows | std::views::take(maxRows)) {
        lines.push_back(phrase("Store", "%1 × %2").arg(row.levels).arg(row.warning));
    }
    if (std::ssize(rows) > maxRows) {
        lines.push_back(phrase("Store", "rarer warnings: %1").arg(std::ssize(rows) - maxRows));
    }
    return lines;
}

} // namespace gridfire
