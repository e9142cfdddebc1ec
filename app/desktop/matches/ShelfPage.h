#pragma once

#include "app/desktop/gallery/CardGrid.h"
#include "gamecore/store/matches/MatchShelf.h"

#include <QStringListModel>

class QLabel;
class QPushButton;

namespace gridfire {

/// The user's saves, or their replays, as cards: open, rename, export, delete.
class ShelfPage final : public QWidget {
    Q_OBJECT

public:
    explicit ShelfPage(MatchFileKind kind, QWidget* parent = nullptr);

Q_SIGNALS:
    void closed();
    void openRequested(const QString& path);

private:
    CardGrid::Card cardAt(int row) const;
    /// Null if there is none.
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
    /// Those that need a sound file.
    std::vector<QPushButton*> m_buttons;
    QPushButton* m_delete;
};

} // namespace gridfire
