#pragma once

#include "gamecore/net/Server.h"
#include "ui/network/Chat.h"
#include "ui/play/PlayContext.h"

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace gridfire {

/// Before a match across computers: the level, who is there, and the chat.
class LobbyPage final : public QWidget {
    Q_OBJECT

public:
    /// `server` is null unless this computer is the host.
    LobbyPage(net::Client& client, Chat& chat, const PlayContext& context, const net::Server* server);

    /// `keep` puts the levels into the library, and gives a line that says so.
    void offerToKeep(const std::function<QString()>& keep);

Q_SIGNALS:
    void closed();

private:
    QWidget* makeLevelPanel(const net::Server* server);
    QLayout* makeCommands();
    /// The first controls that nobody here has yet.
    std::optional<Seat> freeControls() const;
    void askToAddPerson();
    bool isReady() const;
    void refresh();

    net::Client& m_client;
    PlayContext m_context;
    QVBoxLayout* m_levelColumn = nullptr;
    QComboBox* m_skill;
    QLabel* m_status;
    QPushButton* m_addPerson = nullptr;
    QPushButton* m_addBot = nullptr;
    /// Start for the host, and Ready for the others.
    QPushButton* m_main = nullptr;
    QTimer m_countdown;
};

} // namespace gridfire
