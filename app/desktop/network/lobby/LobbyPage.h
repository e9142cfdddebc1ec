#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/campaign/StoryCard.h"
#include "app/desktop/network/lobby/SeatCommands.h"
#include "ui/network/Chat.h"
#include "ui/play/PlayContext.h"

#include <QTimer>

#include <set>

namespace gridfire {

class Hosting;
class Library;
class PackTaker;
class SeatGrid;

/// Before and between matches across computers: who is there, what is played, and the chat. It lasts for the whole
/// visit, and is hidden during a match.
class LobbyPage final : public Page {
    Q_OBJECT

public:
    /// `hosting` is null unless this computer is the host.
    LobbyPage(net::Client& client, Chat& chat, PackTaker& taker, Hosting* hosting, const Library& library,
              const PlayContext& context);

    const SeatCommands& seatCommands() const { return m_commands; }
    /// Returns what winning the present stretch earns. Its text is empty unless that ends a campaign.
    StoryCard::Story ending() const;
    /// The story is told when the lobby next shows.
    void tellOnReturn(StoryCard::Story story) { m_ending = std::move(story); }

Q_SIGNALS:
    /// The host wants to play something else, or another level of the campaign.
    void gameChangeRequested();
    void mapRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeSeats();
    QWidget* makeSide(Chat& chat, PackTaker& taker);
    void useMainButton();
    void listLevels();
    void chooseRandomLevels();
    bool isReady() const;
    QString status() const;
    void showMainButton();
    void refresh();
    /// Unless it is asked for, a story is told only once.
    void tellStories(bool isAskedFor);

    net::Client& m_client;
    Hosting* m_hosting;
    SeatCommands m_commands;
    SeatGrid* m_seats;
    QLabel* m_title;
    QLabel* m_status;
    StoryCard* m_story;
    QPushButton* m_retell;
    QPushButton* m_levels;
    QPushButton* m_map;
    QPushButton* m_random;
    QPushButton* m_addPerson;
    QPushButton* m_addBot;
    QPushButton* m_quick;
    /// It is Start for the host, and Ready for the others.
    QPushButton* m_main;
    QTimer m_countdown;
    std::set<QString> m_told;
    /// It is empty unless an ending is still to be told.
    StoryCard::Story m_ending;
};

} // namespace gridfire
