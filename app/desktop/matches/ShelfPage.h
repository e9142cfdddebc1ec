#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/gallery/CardGrid.h"
#include "gamecore/store/matches/MatchShelf.h"

#include <QStringListModel>

namespace gridfire {

/// The user's saves, or their replays, as cards: open, rename, export, delete.
class ShelfPage final : public Page {
    Q_OBJECT

public:
    explicit ShelfPage(MatchFileKind kind);

Q_SIGNALS:
    void openRequested(const QString& path);

private:
    CardGrid::Card cardAt(int row) const;
    /// Returns null if there is none.
    const MatchShelf::Entry* current() const;
    void reload(const QString& pathToSelect = {});
    void showCurrent();
    void open();
    void rename();
    void exportFile();
    void trash();

    MatchShelf m_shelf;
    std::vector<MatchShelf::Entry> m_entries;
    QStringListModel m_names;
    CardGrid* m_grid;
    QLabel* m_note;
    /// These buttons need a sound file.
    std::vector<QPushButton*> m_buttons;
    QPushButton* m_delete;
};

} // namespace gridfire
