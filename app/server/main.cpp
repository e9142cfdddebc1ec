#include "app/catalog/SuiteCatalog.h"
#include "app/common/Program.h"
#include "app/server/Arguments.h"
#include "app/server/Console.h"
#include "app/server/InputLines.h"
#include "app/server/InvitationPrinter.h"
#include "app/server/RelayMode.h"
#include "app/signals/SignalPipe.h"
#include "gamecore/store/text/Translate.h"

#include <QCoreApplication>

namespace gridfire::server {
namespace {

ExitStatus run(const QStringList& arguments) {
    if (asksForRelay(arguments)) {
        return runRelay(arguments);
    }
    const Catalog catalog = suiteCatalog();
    auto [options, plan, wishes] = readArguments(arguments, catalog);
    const Billing billing = Billing::of(options.setup, options.pack, catalog);
    const auto seconds = options.lobbyTime->count();
    const bool isToBeFound = options.searchPort.has_value();
    std::string madeUpPassword;
    if (options.password.empty() && !options.isOpen) {
        options.password = madeUpPassword = net::newPassword();
    }

    const SignalPipe stopSignals(SignalPipe::stopSignals(), [](const std::set<int>& /*numbers*/) {
        tell(phrase("Server", "Stopped"));
        QCoreApplication::exit(Done);
    });
    const std::unique_ptr<net::Server> opened = orExit(net::Server::open(catalog, std::move(options)));
    net::Server& server = *opened;
    if (isToBeFound && !server.searchPort()) {
        printMessage(phrase("Server", "UDP port %1 cannot be opened, so a search will not find this server")
                         .arg(net::usualSearchPort));
    }
    printResult(phrase("Server", "%1 on \"%2\": listening on port %3, and waiting %4 s for players")
                    .arg(billing.game)
                    .arg(billing.title)
                    .arg(server.port())
                    .arg(seconds));
    if (!madeUpPassword.empty()) {
        printResult(phrase("Server", "Password: %1").arg(madeUpPassword));
    }
    billing.printDetails();
    const InvitationPrinter invitationPrinter(server);
    // The lines are flushed together, so that whoever has read the port can read the password too.
    static_cast<void>(std::fflush(stdout));

    Evening evening(server, catalog, std::move(plan), billing);
    Console console(server, evening, catalog, wishes);
    const InputLines input([&console](const QString& line) { console.obey(line); });
    const auto status = static_cast<ExitStatus>(QCoreApplication::exec());
    const Result<> closed = evening.close();
    return closed ? status : fail(closed.error());
}

} // namespace
} // namespace gridfire::server

int main(int argc, char* argv[]) {
    using namespace gridfire;
    server::InputLines::reserveInput();
    const QCoreApplication application(argc, argv);
    setUpProgram("gridfire-server");
    return runProgram([] { return server::run(QCoreApplication::arguments().mid(1)); });
}
