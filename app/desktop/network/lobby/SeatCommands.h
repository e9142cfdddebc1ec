#pragma once

#include "app/desktop/gallery/Command.h"
#include "gamecore/net/Client.h"
#include "ui/input/Devices.h"

#include <QCoreApplication>

namespace gridfire {

/// What this computer may do about the seats of a lobby, and about those who have none.
class SeatCommands {
    Q_DECLARE_TR_FUNCTIONS(SeatCommands)

public:
    /// Dialogs are the page's. All three outlive it, and it outlives the commands that it gives.
    SeatCommands(net::Client& client, const Devices& devices, QWidget& page)
        : m_client(client), m_devices(devices), m_page(page) {}

    Commands forSeat(Seat seat, int team) const;
    /// These two are for a seat that is taken, and have only what this computer may change.
    Commands forLooksAndSkill(Seat seat) const;
    Commands forHandicap(Seat seat) const;
    Commands forOnlooker(net::ComputerId computer, const QString& name) const;
    /// Returns a kick for each other computer.
    Commands forGuests() const;

    bool hasRoom() const;
    bool mayAddBots() const;
    void addBot(Skill skill, int team = 0) const;
    /// Whether nobody at this computer has a seat or waits for one.
    bool isOnlyWatching() const;
    bool canAddPerson() const { return freeControls().has_value(); }
    /// It asks for a name, unless this is the spectator who has one. Without room, the person waits.
    void addPerson() const;

private:
    Commands forFreeSeat(int team) const;
    Commands forPlayer(const net::Player& player) const;
    void chooseCharacter(const net::Player& player) const;
    Command kickCommand(net::ComputerId computer, const QString& name) const;
    /// Returns the first controls that nobody here has yet.
    std::optional<Seat> freeControls() const;
    std::string ownName() const;

    net::Client& m_client;
    const Devices& m_devices;
    QWidget& m_page;
};

} // namespace gridfire
