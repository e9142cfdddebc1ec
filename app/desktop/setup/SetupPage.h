#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/setup/MatchForm.h"
#include "app/desktop/setup/SeatCard.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

/// Asks who plays, and by which rules. It remembers the last choices for each game.
class SetupPage final : public Page {
    Q_OBJECT

public:
    /// There is at least one level, and all are of this game.
    SetupPage(const Game& game, std::vector<Level> levels, const Library& library, const PlayContext& context);

    MatchForm& form() { return *m_form; }

Q_SIGNALS:
    void startRequested(const gridfire::MatchSetup& setup);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeSeats();
    QWidget* makeRules(const Library& library);
    void recall();
    void remember() const;

    SeatCard* cardOf(std::optional<Slot> slot) const;
    SeatSet takenSeats() const;
    void fillSeatsThatAreNeeded();
    void showReadiness();
    void start();

    const Game& m_game;
    std::vector<Level> m_levels;
    PlayContext m_context;
    std::vector<SeatCard*> m_cards;
    /// It names the level that has fewer starts than the others, if there is one.
    QString m_seatNote;
    MatchForm* m_form = nullptr;
    QPushButton* m_start;
    QLabel* m_hint;
};

} // namespace gridfire
