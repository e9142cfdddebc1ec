#pragma once

#include <QStringList>

#include <algorithm>
#include <vector>

namespace gridfire {

/// Returns the list with the items in `rows`, which ascend, gathered at a gap. Gap 0 lies before the first item, and
/// a gap beyond an end counts as that end.
inline QStringList withRowsMoved(const QStringList& items, const std::vector<int>& rows, int gap) {
    QStringList before;
    QStringList moved;
    QStringList after;
    for (int row = 0; row < items.size(); ++row) {
        QStringList& staying = row < gap ? before : after;
        (std::ranges::binary_search(rows, row) ? moved : staying).push_back(items[row]);
    }
    return before + moved + after;
}

} // namespace gridfire
