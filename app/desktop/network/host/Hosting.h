#pragma once

#include "app/desktop/network/host/HostChoice.h"
#include "gamecore/net/Client.h"
#include "gamecore/net/Server.h"
#include "ui/play/PlayContext.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

namespace gridfire {

class RulesRow;

/// The server of whoever hosts from the launcher, with all that the host has decided: what is played, by which rules,
/// and how far the invitation reaches.
class Hosting final : public QObject {
    Q_OBJECT

public:
    /// `options` gives those of the server, apart from its port and what it plays. Without a `port` of the user's own,
    /// it takes the usual one, or any other if that is taken. The library outlives it.
    static Result<std::unique_ptr<Hosting>> open(HostChoice choice, const std::function<net::ServerOptions()>& options,
                                                 std::optional<std::uint16_t> port, const Library& library,
                                                 const PlayContext& context);
    ~Hosting() override;

    net::Server& server() { return *m_server; }
    const net::Server& server() const { return *m_server; }
    /// Returns what the host's own client joins with. A host who has no saved seat only watches.
    net::JoinRequest requestOf(const std::string& name) const;

    const HostChoice& choice() const { return m_choice; }
    /// Whoever shows it must look for a new one after choiceChanged.
    RulesRow& rules() const;
    /// On a failure, nothing changes.
    Result<> choose(HostChoice choice);
    /// Chooses all the battle levels of the present game that these seats fit, in a random order.
    Result<> chooseRandomLevels(SeatSet seats);
    /// Rules reach the server once the host has left them alone for a moment. This sends them now.
    void settleRules();
    /// Serves the same choice again if the host has unlocked something since that match began, and returns whether it
    /// did.
    bool serveUnlocks(const MatchSetup& played);

    bool isOverInternet() const { return m_isOverInternet; }
    void setOverInternet(bool isOverInternet);
    /// It is remembered, and used only while the host invites over the internet.
    static std::optional<net::HostAndPort> relay();
    /// An empty text means no relay.
    Result<> setRelay(const QString& text);

    /// The invitation may still change while the router or the relay is being asked.
    bool canCopyInvitation() const;
    /// Puts the invitation on the clipboard, if it can, and returns a line that says what came of that.
    QString copyInvitation();
    bool hasCopiedInvitation() const { return m_copied.has_value(); }
    /// Whether the invitation has changed since it was last copied.
    bool isCopyOutdated() const { return m_copied && *m_copied != m_server->invitation(); }

Q_SIGNALS:
    void choiceChanged();
    /// The reach, the invitation, or what the host has asked of them has changed.
    void reachChanged();
    void rulesRefused(const gridfire::Phrase& cause);

private:
    Hosting(std::unique_ptr<net::Server> server, const Library& library, const PlayContext& context);

    Result<> change(HostChoice choice, std::unique_ptr<RulesRow> rules);
    void adopt(HostChoice choice, std::unique_ptr<RulesRow> rules);
    Result<> serve(const HostChoice& choice, const RulesRow& rules);
    void sendRules();
    void applyReach();

    const Library& m_library;
    PlayContext m_context;
    std::unique_ptr<net::Server> m_server;
    HostChoice m_choice;
    /// The lobby that shows it may delete it first.
    QPointer<RulesRow> m_rules;
    QTimer m_settling;
    bool m_isOverInternet = false;
    std::optional<net::Invitation> m_copied;
};

} // namespace gridfire
