#pragma once

#include "app/desktop/gallery/Command.h"
#include "app/desktop/setup/teams/TeamBoard.h"
#include "gamecore/net/Client.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

class SeatCommands;

/// The seats of a lobby as cards, in their teams. A click on one opens its commands. Everybody can move the cards of
/// their own computer, and the host can move all.
class SeatGrid final : public TeamBoard {
    Q_OBJECT

public:
    SeatGrid(net::Client& client, const PlayContext& context, const SeatCommands& commands);

    /// Lets the people at this computer work their cards with their own keys.
    void listenToKeys(QWidget& page, const QWidget& mainButton);
    /// Returns what the host can do to all the teams, or all the bots, at once.
    Commands quickCommands() const;

private:
    TeamSheet sheetOfLobby() const;
    SeatSet movableSeats() const;
    SeatFace faceOf(Seat seat, int team) const;
    std::pair<QString, QString> stateOf(const net::Player& player) const;
    std::map<int, QString> givenTeamNames() const;
    std::optional<Seat> seatOf(Seat controls) const;
    void openMenu(Seat seat);
    /// Whether this computer chooses the player's character.
    bool isOurs(const net::Player& player) const;
    std::optional<HeroChoice> heroChoiceOf(Seat seat) const;
    void followGame();
    void giveCharacters();
    void refresh();

    net::Client& m_client;
    const Devices& m_devices;
    const SeatCommands& m_commands;
    /// Each player is offered a character only once for each game, whatever the server makes of that.
    std::set<net::PlayerId> m_dressed;
    const Game* m_dressedFor = nullptr;
    /// What the people at this computer have yet to unlock in that game.
    std::vector<std::string> m_locked;
};

} // namespace gridfire
