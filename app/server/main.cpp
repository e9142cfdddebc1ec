#include "app/catalog/SuiteCatalog.h"
#include "app/common/Program.h"
#include "app/server/Arguments.h"
#include "app/server/InvitationPrinter.h"
#include "app/server/RelayMode.h"
#include "app/signals/SignalPipe.h"
#include "gamecore/store/matches/Autosave.h"
#include "gamecore/store/text/Translate.h"

#include <QCoreApplication>
#include <QTimer>

namespace gridfire::server {
namespace {

/// Prints the line at once, since the output may be a pipe or a file that somebody is watching.
void tell(const Phrase& line) {
    printResult(line);
    static_cast<void>(std::fflush(stdout));
}

void narrate(const net::Server& server, const MatchTerms& terms) {
    using net::Server;
    QObject::connect(&server, &Server::noticed, [](const net::Notice& notice) { tell(describe(notice)); });
    QObject::connect(&server, &Server::turnedAway, [](const QString& who, net::Reason reason) {
        tell(phrase("Server", "%1 was turned away: %2").arg(who).arg(describe(reason)));
    });
    QObject::connect(&server, &Server::roundStarted,
                     [](int round) { tell(phrase("Server", "Round %1 starts").arg(round)); });
    QObject::connect(&server, &Server::roundEnded, [terms](const net::Lobby& lobby, const MatchStatus& status) {
        tell(describeResult(lobby, status, terms));
    });
}

/// Saves the match and its replay among the user's own, and returns the path of the save. That is empty if the match
/// has not begun or is over.
Result<QString> saveProgress(const net::Server& server, Autosave& autosave) {
    std::optional<Match> match = server.copyOfMatch();
    if (!match) {
        return QString();
    }
    const Result<> kept = autosave.isUpToDate(*match)
                              ? Result<>()
                              : autosave.keep(Checkpoint::of(*match, server.replay().value_or(Replay())));
    return kept ? Result<QString>(autosave.savePath()) : failure(kept.error());
}

/// Runs the event loop, and saves the match from time to time and at the end.
ExitStatus serve(const net::Server& server, Autosave& autosave) {
    QTimer timer;
    // The timer starts with the match, so that nothing wakes a server that is waiting for players.
    QObject::connect(&server, &net::Server::roundStarted, &timer, [&timer] {
        if (!timer.isActive()) {
            timer.start(autosaveInterval);
        }
    });
    timer.callOnTimeout([&] {
        if (const Result<QString> kept = saveProgress(server, autosave); !kept) {
            printMessage(kept.error());
        }
    });
    const auto status = static_cast<ExitStatus>(QCoreApplication::exec());
    if (const QString saved = orExit(saveProgress(server, autosave)); !saved.isEmpty()) {
        tell(phrase("Server", "The match is saved. To go on with it, give this as LEVEL: %1").arg(saved));
    }
    return status;
}

ExitStatus run(const QStringList& arguments) {
    if (asksForRelay(arguments)) {
        return runRelay(arguments);
    }
    const Catalog catalog = suiteCatalog();
    auto [options, savePath] = readArguments(arguments, catalog);
    const MatchSetup& setup = options.setup;
    const GameInfo& game = catalog.gameOf(setup.levels.front()).info();
    const MatchTerms terms = setup.terms(game);
    const Phrase title = titleOf(terms, setup.levels.front());
    const std::string sharedSeed = terms.sharesSeed ? std::to_string(setup.seed) : "";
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
    const net::Server& server = *opened;
    if (isToBeFound && !server.searchPort()) {
        printMessage(phrase("Server", "UDP port %1 cannot be opened, so a search will not find this server")
                         .arg(net::usualSearchPort));
    }
    printResult(phrase("Server", "%1 on \"%2\": listening on port %3, and waiting %4 s for players")
                    .arg(game.title)
                    .arg(title)
                    .arg(server.port())
                    .arg(seconds));
    if (!madeUpPassword.empty()) {
        printResult(phrase("Server", "Password: %1").arg(madeUpPassword));
    }
    if (!sharedSeed.empty()) {
        printResult(phrase("Server", "Seed %1").arg(sharedSeed));
    }
    const InvitationPrinter invitationPrinter(server);
    // The lines are flushed together, so that whoever has read the port can read the password too.
    static_cast<void>(std::fflush(stdout));
    narrate(server, terms);
    QObject::connect(&server, &net::Server::finished, [](net::Reason reason) {
        QCoreApplication::exit(reason == net::Reason::MatchOver ? Done : fail(describe(reason)));
    });
    Autosave autosave(catalog, savePath);
    return serve(server, autosave);
}

} // namespace
} // namespace gridfire::server

int main(int argc, char* argv[]) {
    using namespace gridfire;
    const QCoreApplication application(argc, argv);
    setUpProgram("gridfire-server");
    return runProgram([] { return server::run(QCoreApplication::arguments().mid(1)); });
}
