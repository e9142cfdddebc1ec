#pragma once

#include "gamecore/net/Client.h"

#include <QWidget>

class QPushButton;

namespace gridfire {

class SeatCommands;

/// Those in a lobby who have no seat: first whoever waits for one, and then the spectators. It is hidden without any.
class Onlookers final : public QWidget {
    Q_OBJECT

public:
    Onlookers(const net::Client& client, const SeatCommands& commands, QWidget* parent);

private:
    struct Entry {
        net::ComputerId computer{};
        QString name;
        bool isWaiting = false;
    };

    std::vector<Entry> entries() const;
    QString textOf(const Entry& entry) const;
    void showCommands(int place);
    void refresh();

    const net::Client& m_client;
    const SeatCommands& m_commands;
    /// There are always equally many, so that none goes from under the mouse. The last may stand for several people.
    std::vector<QPushButton*> m_buttons;
};

} // namespace gridfire
