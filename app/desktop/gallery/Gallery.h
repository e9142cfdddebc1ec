#pragma once

#include "app/desktop/gallery/CardGrid.h"
#include "app/desktop/gallery/LevelDetails.h"
#include "app/desktop/gallery/LibraryModel.h"
#include "ui/play/PlayContext.h"

class QLineEdit;

namespace gridfire {

class EditorWindow;

/// How the user has asked to play some levels.
enum class PlayRequest : std::uint8_t { AsLastTime, Run, EachOnce, Host };

/// The levels of one game at a time, and all that can be done to the library.
class Gallery final : public QWidget {
    Q_OBJECT

public:
    Gallery(Library library, const PlayContext& context);

    LibraryModel& model() { return m_model; }
    const Game& game() const { return *m_game; }

    void importFiles(const QStringList& paths);

Q_SIGNALS:
    /// The levels are in the order in which they were selected.
    void playRequested(const std::vector<gridfire::Level>& levels, gridfire::PlayRequest request);
    void scoresRequested();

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
    /// Calls `use` with the selected levels, or says why one cannot be opened.
    void withSelection(const std::function<void(std::vector<Level>)>& use);
    void followSaves(EditorWindow* editor);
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
    /// The selection is kept as paths, which outlast a reset of the model.
    QStringList m_selected;
    bool m_isRestoring = false;
};

} // namespace gridfire
