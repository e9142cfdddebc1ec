#pragma once

#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/gallery/LevelDetails.h"
#include "app/desktop/gallery/LibraryModel.h"
#include "ui/play/PlayContext.h"

class QLineEdit;

namespace gridfire {

class EditorWindow;
class PackComposer;

/// The levels of one game at a time, and all that can be done to the library.
class Gallery final : public QWidget {
    Q_OBJECT

public:
    Gallery(Library library, const PlayContext& context, QWidget* parent = nullptr);

    LibraryModel& model() { return m_model; }
    const Game& game() const { return *m_game; }

    void importFiles(const QStringList& paths);

Q_SIGNALS:
    /// In the order in which they were selected.
    void playRequested(const std::vector<gridfire::Level>& levels);
    /// For a game with modes.
    void runRequested(const std::vector<gridfire::Level>& levels);
    void scoresRequested();
    void hostRequested(const std::vector<gridfire::Level>& levels);
    /// Each once, in this order.
    void playThroughRequested(const std::vector<gridfire::Level>& levels);

private:
    QLayout* makeToolRow();
    void addShortcuts();
    void applyFilter();

    std::vector<LibraryEntry> selection() const;
    void noteSelection();
    void restoreSelection();
    /// Clears whatever would hide these levels, and selects them.
    void reveal(const QStringList& paths);
    void tell(const QString& news);

    void run(LevelDetails::Command command);
    std::optional<std::vector<Level>> loadSelection();
    void followSaves(EditorWindow* editor);
    void composePack();
    bool isFreeToChange(const std::vector<LibraryEntry>& entries);
    void rename(const LibraryEntry& entry);
    void trash(const std::vector<LibraryEntry>& entries);

    PlayContext m_context;
    LibraryModel m_model;
    const Game* m_game;
    CardGrid* m_grid;
    LevelDetails* m_details;
    QLineEdit* m_search;
    QLabel* m_news;
    /// Made when it is first asked for.
    PackComposer* m_composer = nullptr;
    /// Paths, which outlast a reset of the model.
    QStringList m_selected;
    bool m_isRestoring = false;
};

} // namespace gridfire
