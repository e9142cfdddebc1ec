#include "app/common/Program.h"
#include "app/server/Arguments.h"
#include "app/server/ServerAutosave.h"
#include "app/signals/SignalPipe.h"
#include "gamecore/games/AllGames.h"
#include "gamecore/store/text/Translate.h"

#include <QCoreApplication>

namespace gridfire::server {
namespace {

/// At once, since the output may be a pipe or a file that somebody is watching.
void tell(const Phrase& line) {
    printResult(line);
    static_cast<void>(std::fflush(stdout));
}

void narrate(const net::Server& server, const GameInfo& game) {
    using net::Server;
    QObject::connect(&server, &Server::noticed, [](const net::Notice& notice) { tell(describe(notice)); });
    QObject::connect(&server, &Server::turnedAway, [](const QString& who, net::Reason reason) {
        tell(phrase("Server", "%1 was turned away: %2").arg(who).arg(describe(reason)));
    });
    QObject::connect(&server, &Server::roundStarted,
                     [](int round) { tell(phrase("Server", "Round %1 starts").arg(round)); });
    QObject::connect(&server, &Server::roundEnded, [&game](const net::Lobby& lobby, const MatchStatus& status) {
        tell(describeResult(lobby, status, game));
    });
}

ExitStatus run(const QStringList& arguments) {
    Result<std::optional<Request>> request = readArguments(arguments, allGames());
    if (!request || !*request) {
        return request ? Done : fail(request.error());
    }
    auto& [options, savePath] = **request;
    const MatchSetup& setup = options.setup;
    const GameInfo& game = allGames().gameOf(setup.levels.front()).info();
    const Phrase title = titleOf(setup.mode, setup.levels.front(), game);
    const std::string sharedSeed = setup.mode.empty() ? "" : std::to_string(setup.seed);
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
    const auto opened = net::Server::open(allGames(), std::move(options));
    if (!opened) {
        return fail(opened.error());
    }
    const net::Server& server = **opened;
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
    // Together, so that whoever has read the port can read the password too.
    static_cast<void>(std::fflush(stdout));
    narrate(server, game);
    QObject::connect(&server, &net::Server::finished, [](net::Reason reason) {
        QCoreApplication::exit(reason == net::Reason::MatchOver ? Done : fail(describe(reason)));
    });
    ServerAutosave autosave(server, allGames(), savePath);
    const auto status = static_cast<ExitStatus>(QCoreApplication::exec());
    const Result<QString> saved = autosave.keep();
    if (saved && !saved->isEmpty()) {
        tell(phrase("Server", "The match is saved. To go on with it, give this as LEVEL: %1").arg(*saved));
    }
    return saved ? status : fail(saved.error());
}

} // namespace
} // namespace gridfire::server

int main(int argc, char* argv[]) {
    using namespace gridfire;
    const QCoreApplication application(argc, argv);
    setUpProgram("gridfire-server");
    try {
        return finishOutput(server::run(QCoreApplication::arguments().mid(1)));
    } catch (const UsageError& error) {
        return reportUsageError(error);
    }
}
