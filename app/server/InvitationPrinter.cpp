#include "app/server/InvitationPrinter.h"

#include "app/common/Program.h"
#include "gamecore/net/reach/OwnAddresses.h"

namespace gridfire::server {

InvitationPrinter::InvitationPrinter(const net::Server& server) : m_server(server) {
    print();
    QObject::connect(&server, &net::Server::reachChanged, &m_receiver, [this] {
        print();
        static_cast<void>(std::fflush(stdout));
    });
}

void InvitationPrinter::print() {
    using Verdict = net::Reach::Verdict;
    const net::Reach& reach = m_server.reach();
    const std::string invitation = m_server.invitation().text();
    if (reach.verdict != Verdict::Checking && std::exchange(m_invitation, invitation) != invitation) {
        // Scripts look for this prefix, so it is the same in every language.
        printRaw("Invitation: " + invitation + '\n');
    }
    if (std::exchange(m_summary, reach.summary) == reach.summary) {
        return;
    }
    printResult(reach.summary);
    if (reach.advice) {
        printResult(*reach.advice);
    }
    const bool isOnInternet =
        !reach.ways.direct.empty() && net::scopeOf(reach.ways.direct.front()) == net::Scope::Internet;
    if (reach.verdict == Verdict::LocalOnly && !isOnInternet) {
        printResult(phrase("Server", "To invite friends over the internet, add --internet, or --via and a relay."));
    } else if (reach.advice && !reach.ways.relay) {
        printResult(phrase("Server", "To use a relay, add --via and its address."));
    }
}

} // namespace gridfire::server
