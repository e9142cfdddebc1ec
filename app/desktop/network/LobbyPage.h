#pragma once

#include "app/desktop/Page.h"
#include "gamecore/net/Server.h"
#include "ui/network/Chat.h"
#include "ui/play/PlayContext.h"

class QComboBox;

namespace gridfire {

/// Before a match across computers: the level, who is there, and the chat.
class LobbyPage final : public Page {
    Q_OBJECT

public:
    /// `server` is null unless this computer is the host.
    LobbyPage(net::Client& client, Chat& chat, const PlayContext& context, const net::Server* server);

    /// `keep` puts the levels into the library, and gives a line that says so.
    void offerToKeep(const std::function<QString()>& keep);

private:
    QWidget* makeLevelPanel(const net::Server* server);
    QLayout* makeCommands();
    /// Returns the first controls that nobody here has yet.
    std::optional<Seat> freeControls() const;
    void askToAddPerson();
    bool isReady() const;
    void showLevels();
    void refresh();

    net::Client& m_client;
    PlayContext m_context;
    QVBoxLayout* m_levelColumn = nullptr;
    QComboBox* m_skill;
    QLabel* m_status;
    /// It is null unless several levels are played one by one.
    QLabel* m_levelList = nullptr;
    QPushButton* m_addPerson = nullptr;
    QPushButton* m_addBot = nullptr;
    /// It is Start for the host, and Ready for the others.
    QPushButton* m_main = nullptr;
    QTimer m_countdown;
};

} // namespace gridfire
