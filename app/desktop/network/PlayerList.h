#pragma once

#include "gamecore/net/Client.h"
#include "ui/input/Devices.h"

#include <QScrollArea>

class QPushButton;

namespace gridfire {

/// The seats of a lobby, by team if it has teams, and its spectators, with what this computer may do to each.
class PlayerList final : public QScrollArea {
    Q_OBJECT

public:
    PlayerList(net::Client& client, const Devices& devices);

Q_SIGNALS:
    void botRequested(int team);

private:
    void rebuild();
    QWidget* makeTeam(int team, const std::vector<Seat>& seats);
    QWidget* makeSeat(Seat seat, int team, bool isRoomy);
    QString stateOf(const net::Player& player) const;
    /// Returns null if this computer may not take the player out.
    QPushButton* makeRemover(const net::Player& player);
    QWidget* makeSpectators();

    net::Client& m_client;
    const Devices& m_devices;
};

} // namespace gridfire
