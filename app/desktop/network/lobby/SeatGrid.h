#pragma once

#include "gamecore/net/Client.h"
#include "ui/input/Devices.h"

#include <QWidget>

#include <map>

class QLabel;

namespace gridfire {

class SeatCommands;

/// The seats of a lobby as cards, in a column for each team if it has teams. A click on one opens its commands. The
/// cards stay for as long as the seats and teams do, and only show other things.
class SeatGrid final : public QWidget {
    Q_OBJECT

public:
    SeatGrid(const net::Client& client, const Devices& devices, const SeatCommands& commands);

private:
    class Card;
    /// Has the seats of each team.
    using Shape = std::map<int, std::vector<Seat>>;

    Shape shape() const;
    void rebuild();
    Card* makeCard(Seat seat, int team);
    QString nameOf(int team) const;
    void refresh();

    const net::Client& m_client;
    const Devices& m_devices;
    const SeatCommands& m_commands;
    Shape m_shape;
    bool m_hasTeams = false;
    std::vector<Card*> m_cards;
    std::map<int, QLabel*> m_teamNames;
};

} // namespace gridfire
