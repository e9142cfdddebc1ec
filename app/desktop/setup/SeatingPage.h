#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/gallery/Command.h"
#include "app/desktop/setup/SeatCard.h"
#include "app/desktop/setup/heroes/HeroChoice.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

class QuickChoices;
class TeamBoard;

/// A page on which people and bots take their seats and teams, and which then starts a match. It remembers each game's
/// seats.
class SeatingPage : public Page {
    Q_OBJECT

Q_SIGNALS:
    void startRequested(const gridfire::MatchSetup& setup);

protected:
    /// The seats look as in this game, and have the teams that they have on this level.
    SeatingPage(const Game& game, const Level& level, int seatCount, const PlayContext& context);

    /// Returns the match that the page describes now.
    virtual MatchSetup matchSetup() const = 0;
    /// Shows what follows from the choices so far. It is called whenever a seat has changed.
    virtual void refresh() = 0;
    virtual void remember() const;

    /// Lays the page out, with `aside` beside the seats, `rules` beneath them, and `corner` beside the title. Only
    /// `rules` may not be null.
    void arrange(const QString& title, QWidget* aside, QWidget* rules, QWidget* corner = nullptr);
    void setTitle(const QString& title);
    const PlayContext& context() const { return m_context; }
    /// The subclass puts it among its rules.
    QPushButton* startButton() const { return m_start; }

    /// Returns the set-up with the page's seats, and with all that belongs to those who have them.
    MatchSetup seated(MatchSetup setup) const;
    const TeamSheet& teams() const { return m_table.sheet(); }
    void seatEasyBots(SeatSet seats);
    /// Says what keeps the match from starting or, if that is empty, how to take a seat.
    void showHint(const QString& obstacle);
    static QString seatsMissing(int count);

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCard(Seat seat);
    void showTable();
    std::optional<HeroChoice> heroChoiceOf(Seat seat);
    void moveCard(Seat seat, int team);
    void setOccupant(Seat seat, Occupant occupant);
    void joinOrLeave(Seat controls);
    void openMenu(Seat seat);
    Commands occupantCommands(Seat seat);
    void askWhoPlays(Seat seat);

    PlayContext m_context;
    Table m_table;
    /// It has only the names, the characters and what is locked, which are read once for each change of the table.
    MatchSetup m_players;
    TeamBoard* m_board;
    QuickChoices* m_choices;
    std::vector<SeatCard*> m_cards;
    QPushButton* m_start = nullptr;
    QLabel* m_hint;
    QLabel* m_title = nullptr;
};

} // namespace gridfire
