#pragma once

#include "app/desktop/setup/SetupPage.h"
#include "app/desktop/setup/teams/TeamBoard.h"
#include "tests/gui/online/Meeting.h"

#include <QWindow>

/// What a user does on a set-up page, or to the cards of a lobby.
namespace gridfire::test {

inline void openSetUpOf(const QString& game, const QString& level) {
    click("game." + game);
    clickItem("levels", level);
    click("play");
    shown<SetupPage>();
}

inline void startAndCountDown() {
    click("start");
    passTicks(usualCountdownTicks);
}

/// Returns the team on each card that is taken, as in "1122".
inline QString teamsOnCards() {
    QString teams;
    for (const Seat seat : shown<TeamBoard>().sheet().taken) {
        teams += QString::number(shown<TeamBoard>().cardOf(seat)->face().team);
    }
    return teams;
}

/// Returns the same for the round that is played.
inline QString teamsInRound() {
    QString teams;
    for (const SeatState& seat : feed().scene().seats) {
        teams += QString::number(seat.team);
    }
    return teams;
}

inline void clickOn(QWidget& widget, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(widget.window()->windowHandle(), button, {},
                      widget.mapTo(widget.window(), widget.rect().center()));
    QCoreApplication::processEvents();
}

inline void clickHandle(const QString& card, const QString& handle) {
    clickOn(*shown<SeatButton>(card).findChild<QAbstractButton*>(handle));
}

inline void pickFromCardsMenu(const QString& card, const QString& item) {
    clickHandle(card, "cardMenu");
    pickFromOpenMenu(item);
}

inline void dragCard(const QString& name, int team) {
    const auto& card = shown<SeatButton>(name);
    const auto& board = shown<TeamBoard>();
    QWindow* window = card.window()->windowHandle();
    const QPoint from = card.mapTo(card.window(), card.rect().center());
    const QPoint to = board.mapTo(card.window(), board.frameOf(team).center());
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, (from + to) / 2);
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
    QCoreApplication::processEvents();
}

inline bool isLit(const QString& button) {
    return shown<QAbstractButton>(button).isChecked();
}

} // namespace gridfire::test
