#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/network/join/Destination.h"
#include "gamecore/net/Client.h"
#include "ui/play/PlayContext.h"

class QLineEdit;

namespace gridfire {

class NameCard;

/// Who joins, and where: by an invitation, at an address, or at a game that a search has found.
class JoinPage final : public Page {
    Q_OBJECT

public:
    /// With a destination, it asks only for what is missing: a name, or consent to follow a link.
    JoinPage(net::Client& client, const Catalog& catalog, const PlayContext& context,
             const std::optional<Destination>& destination);

    /// Call this once the client is in. Only an address that has worked is kept, so that not even a mistyped invitation
    /// gets into the settings.
    void rememberAddress() const;
    /// Returns where the last try went, and under which name.
    const Destination& destination() const { return m_destination; }

private:
    QWidget* makeOptions();
    QWidget* makeAddressPanel();
    QWidget* makeProgress();
    void catchPastedInvitations();
    void goTo(const Destination& destination);
    void paste();
    /// Returns what the field says, or else tells what is wrong with it.
    std::optional<net::JoinRequest> readAddress();
    void join(bool plays);
    void noteEnd(net::Reason reason);

    enum class News : std::uint8_t { Plain, Busy, Trouble };
    void tell(const QString& text, News kind);

    net::Client& m_client;
    NameCard* m_name;
    QLineEdit* m_address;
    QLineEdit* m_password;
    QLineEdit* m_team;
    QLabel* m_news;
    QLabel* m_trouble;
    QPushButton* m_more;
    QPushButton* m_enter;
    QPushButton* m_cancel = nullptr;
    QWidget* m_progress = nullptr;
    /// It holds for as long as the field has the destination's text.
    QString m_host;
    Destination m_destination;
    /// It is empty unless an address is being tried.
    QString m_addressToKeep;
    /// A match that is going on is joined, in case a seat is waiting there, and else watched.
    bool m_watchesIfLate = false;
};

} // namespace gridfire
