#include "app/server/ReachArguments.h"

#include "gamecore/net/Addresses.h"

namespace gridfire::server {

void addReachOptions(CommandLine& line) {
    line.addOption({"internet"}, phrase("Server", "Ask the router to let in friends from the internet."));
    line.addOption({"via"},
                   phrase("Server", "Let friends come by way of this relay. Its port is %1 unless given.")
                       .arg(net::usualRelayPort),
                   "HOST[:PORT]");
    line.addOption({"relay"},
                   phrase("Server", "Be a relay for other people's games, and serve none. For its own options, add "
                                    "--help."),
                   "PORT");
}

net::ReachOptions readReachOptions(const CommandLine& line) {
    net::ReachOptions options{.asksRouter = line.has("internet")};
    if (line.has("via")) {
        const Result<net::HostAndPort> relay = net::HostAndPort::parse(line.text("via"), net::usualRelayPort);
        if (!relay) {
            throw UsageError(inFile("--via", relay.error()));
        }
        options.relay = *relay;
    }
    return options;
}

QHostAddress readListenAddress(const CommandLine& line) {
    if (!line.has("listen")) {
        return QHostAddress::Any;
    }
    const QString text = line.text("listen");
    const QHostAddress address = text == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(text);
    if (address.isNull()) {
        throw UsageError(phrase("Server", "--listen takes an address such as 127.0.0.1, not \"%1\"").arg(text));
    }
    return net::unmapped(address);
}

} // namespace gridfire::server
