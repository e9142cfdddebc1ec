#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/setup/SeatCard.h"
#include "gamecore/match/MatchSetup.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

/// A page on which people and bots take their seats, and which then starts a match. It remembers each game's seats.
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

    /// Lays the page out, with `aside`, which may be null, beside the seats, and `rules` beneath them.
    void arrange(const QString& title, QWidget* aside, QWidget* rules);
    const PlayContext& context() const { return m_context; }
    /// The subclass puts it among its rules.
    QPushButton* startButton() const { return m_start; }

    /// Returns the set-up with the page's seats and bots.
    MatchSetup seated(MatchSetup setup) const;
    void seatEasyBots(SeatSet seats);
    /// Says what keeps the match from starting or, if that is empty, how to take a seat.
    void showHint(const QString& obstacle);
    static QString seatsMissing(int count);

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    SeatCard* cardOf(std::optional<Slot> slot) const;
    QString settingOf(const SeatCard& card) const;

    const Game& m_game;
    bool m_isForMissions;
    PlayContext m_context;
    std::vector<SeatCard*> m_cards;
    QPushButton* m_start = nullptr;
    QLabel* m_hint;
};

} // namespace gridfire
