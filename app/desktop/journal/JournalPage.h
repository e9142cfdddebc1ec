#pragma once

#include "app/desktop/journal/JournalPart.h"
#include "app/desktop/journal/StoryPage.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/store/progress/JournalFile.h"

class QCheckBox;

namespace gridfire {

class BookView;

/// Shows what the current profile has found and earned in a game that has a part::Journal, and the best runs.
class JournalPage final : public Page {
    Q_OBJECT

public:
    JournalPage(const Game& game, JournalPart part, const Catalog& catalog, const PlayContext& context);

private:
    QPushButton* makeTab(JournalPart part, const QString& name);
    QLayout* makeFoot();
    JournalFile file() const { return {Profiles().current(), m_game.info()}; }
    /// Reads the journal again, and shows it.
    void refresh();
    void tell(StoryPage::Tale tale);
    void choosePlayer();
    void setUnlocksAll(bool unlocksAll);
    void askToReset();

    const Game& m_game;
    const Catalog& m_catalog;
    PlayContext m_context;
    JournalPart m_part;
    QWidget* m_content;
    QLabel* m_title;
    std::map<JournalPart, QPushButton*> m_tabs;
    BookView* m_book;
    QLabel* m_note;
    QPushButton* m_ending = nullptr;
    QCheckBox* m_unlocksAll;
};

/// Whether the current profile has yet to be told the game's opening. After this call it has not.
bool takeFirstOpening(const GameInfo& game);

} // namespace gridfire
