#pragma once

#include "editor/history/Comparison.h"
#include "gamecore/present/difference/LevelDifference.h"

#include <QCoreApplication>
#include <QLabel>

namespace gridfire {

class ComparisonPane;
class NoteBox;

/// Shows two versions of a level side by side, marks the cells that differ, and says in words what else does.
class ComparisonView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    explicit ComparisonView(const Catalog& catalog);

    void showComparison(const Comparison& comparison);

private:
    /// One entry of the key to the marks.
    struct KeyEntry {
        bool CellChange::* flag = nullptr;
        QLabel* mark = nullptr;
        QLabel* text = nullptr;
    };

    QLayout* makeKey();
    void showKey(const LevelDifference& difference);

    const Catalog& m_catalog;
    QLabel* m_title;
    QLabel* m_explanation;
    ComparisonPane* m_before;
    ComparisonPane* m_after;
    /// It takes the place of the panes if there is no level to show.
    QLabel* m_blank;
    std::vector<KeyEntry> m_key;
    NoteBox* m_notes;
};

} // namespace gridfire
