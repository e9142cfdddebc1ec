#pragma once

#include "gamecore/net/RemoteFeed.h"
#include "ui/network/Chat.h"
#include "ui/play/PlayScreen.h"

namespace gridfire {

/// A match that runs on a server. It goes on behind menus, unless the host pauses it. On a fast line the server's ticks
/// are its clock. On a slow one its feed predicts, and its own metronome keeps the pace.
class RemoteScreen final : public PlayScreen {
    Q_OBJECT

public:
    RemoteScreen(net::RemoteFeed& feed, net::Client& client, Chat& chat, const PlayContext& context, Menus menus);

    /// Call this when the screen is about to go. If the match has ended in scenes that are still to be shown, its
    /// result comes now, so that scores and progress are kept. No tick follows.
    void finish();

protected:
    int ticksDue(int counted) override;
    void setPaused(bool isPaused) override;
    bool canStopMatch() const override;
    void stopForResult() override {}
    void lostAttention() override {}
    void inputNoted() override;
    bool mayHurry() const override { return false; }
    void showMenu(const Menu& usual) override;
    bool useOwnKey(const QKeyEvent& event) override;

private:
    static constexpr int chatWidth = 280;
    static constexpr int chatStripHeight = 124;

    bool isPacedByServer() const;
    void followLobby();
    void showConnection();

    net::RemoteFeed& m_feed;
    net::Client& m_client;
    Chat& m_chat;
    /// This label lies over the board for as long as the match is paused or somebody is missing.
    QLabel* m_state;
    bool m_wasPaused = false;
};

} // namespace gridfire
