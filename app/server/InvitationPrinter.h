#pragma once

#include "gamecore/net/Server.h"

namespace gridfire::server {

/// Prints a server's invitation and what it is worth as soon as that is known, and again whenever either changes.
class InvitationPrinter {
public:
    /// It prints what is known already, and leaves the flushing of that to the caller. The server outlives it.
    explicit InvitationPrinter(const net::Server& server);

private:
    void print();

    const net::Server& m_server;
    std::string m_invitation;
    std::optional<Phrase> m_summary;
    QObject m_receiver;
};

} // namespace gridfire::server
