// A slow line for trials by hand: it passes a port of loopback on to another.
#include "tests/net/support/Proxy.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QTimer>

#include <cstdio>

int main(int argc, char* argv[]) {
    using namespace gridfire;
    using std::chrono::milliseconds;
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Passes datagrams to a server on loopback, slowly. It prints the port to join.");
    parser.addHelpOption();
    parser.addPositionalArgument("PORT", "The server's port.");
    parser.addOptions({{"round-trip", "The round trip in milliseconds.", "MS", "150"},
                       {"jitter", "Each datagram takes up to so much more or less.", "MS", "20"},
                       {"loss", "The percentage of datagrams that are lost each way.", "PERCENT", "2"}});
    parser.process(application);
    const std::uint16_t port = parser.positionalArguments().value(0).toUShort();
    if (port == 0) {
        parser.showHelp(2);
    }
    test::Proxy proxy(port, net::realClock());
    proxy.setConditions({.delay = net::Duration(milliseconds(parser.value("round-trip").toUShort())) / 2,
                         .jitter = milliseconds(parser.value("jitter").toUShort()),
                         .lossPerMille = qRound(10 * std::clamp(parser.value("loss").toDouble(), 0.0, 100.0))});
    std::puts(("Join 127.0.0.1:" + std::to_string(proxy.port())).c_str());
    static_cast<void>(std::fflush(stdout));
    // The proxy keeps all that it passes until that is taken.
    QTimer timer;
    timer.callOnTimeout([&] { proxy.takeCapture(); });
    timer.start(std::chrono::seconds(1));
    return QCoreApplication::exec();
}
