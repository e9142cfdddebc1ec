#pragma once

#include "gamecore/store/library/Library.h"
#include "gamecore/store/packs/Pack.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace gridfire {

/// Chooses and orders the levels of a pack, describes it, and exports it or plays it through. It keeps all that while
/// it is closed, so that a pack can be tried and then worked on further.
class PackComposer final : public QDialog {
    Q_OBJECT

public:
    PackComposer(const Library& library, QWidget* parent);

    /// Offers the levels of this game. Several levels begin a new pack; one is only a start, for a pack that is empty.
    void compose(const Game& game, const std::vector<LibraryEntry>& selected);

Q_SIGNALS:
    void playRequested(const std::vector<gridfire::Level>& levels);
    void exported(const QString& path);

private:
    QLayout* makeLists();
    QLayout* makeButtons();

    void remember() const;
    void add(const QString& path);
    void addLevel(Level level);
    void addChosen();
    void removeChosen();
    void moveChosen(int step);
    void openPack(const QString& path);
    void showState();
    std::vector<Level> levels() const;
    void exportPack();

    const Library& m_library;
    const Game* m_game = nullptr;
    QListWidget* m_available;
    QListWidget* m_chosen;
    QLineEdit* m_name;
    QLineEdit* m_author;
    QLineEdit* m_description;
    QLabel* m_count;
    QLabel* m_picture;
    /// Each item of m_chosen has its place here, and the library's path if it came from there.
    std::vector<Level> m_levels;
};

} // namespace gridfire
