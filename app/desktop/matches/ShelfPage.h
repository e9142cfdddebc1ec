#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/matches/MatchCards.h"

namespace gridfire {

/// The user's saves, or their replays, as cards: open, rename, export, delete.
class ShelfPage final : public Page {
    Q_OBJECT

public:
    ShelfPage(MatchFileKind kind, const Catalog& catalog);

Q_SIGNALS:
    void openRequested(const QString& path);

private:
    bool holdsSaves() const { return m_cards->shelf().kind() == MatchFileKind::Save; }
    /// Returns null if there is none.
    const MatchShelf::Entry* current() const;
    Commands commands();
    void showCurrent();
    void open();
    void rename();
    void exportFile();
    void trash();

    MatchCards* m_cards;
    CardGrid* m_grid;
    QFrame* m_footer;
    QLabel* m_name;
    QLabel* m_note;
    QPushButton* m_open;
};

} // namespace gridfire
