#include "app/common/Password.h"
#include "app/terminal/Session.h"
#include "gamecore/games/AllGames.h"

#include <QCoreApplication>

namespace gridfire::terminal {
namespace {

Options readArguments(const QStringList& arguments, Charset ofLocale) {
    CommandLine line("PORT TEAM NAME [--host HOST]",
                     phrase("Terminal",
                            "Plays in a terminal, at a gridfire-server or a match that is hosted in a window.\n"
                            "Those who give the same TEAM play together; a game without teams ignores it."));
    line.addOption({"host"}, phrase("Terminal", "The server's name or address; localhost unless given."), "HOST");
    addPasswordOptions(line, phrase("Terminal", "For a server on another computer. Without it, a host is asked."));
    line.addOption({"watch"}, phrase("Terminal", "Only watch. TEAM, or TEAM and NAME, may be left out."));
    line.addOption({"ascii"}, phrase("Terminal", "Draw in ASCII, even where the locale is UTF-8."));
    line.addOption({"no-colour", "no-color"}, phrase("Terminal", "Draw without colour, as when NO_COLOR is set."));
    line.parse(arguments);
    const QStringList operands = line.operands(line.has("watch") ? 1 : 3, 3);
    const std::uint16_t port = operands.front().toUShort();
    if (port == 0) {
        throw UsageError(
            phrase("Terminal", "PORT is a whole number from 1 to 65535, not \"%1\"").arg(operands.front()));
    }
    QString host = line.has("host") ? line.text("host").trimmed() : "localhost";
    if (host.startsWith('[') && host.endsWith(']')) {
        host = host.sliced(1, host.size() - 2);
    }
    if (host.isEmpty() || host.count(':') == 1) {
        throw UsageError(phrase("Terminal", "--host takes a name or an address with no port, not \"%1\"").arg(host));
    }
    Options options{
        .request = {.address = host, .port = port, .password = readPassword(line), .skipsStillScenes = true},
        .charset = line.has("ascii") ? Charset::Ascii : ofLocale,
        .mayUseColour = !line.has("no-colour") && qEnvironmentVariableIsEmpty("NO_COLOR")};
    if (!line.has("watch")) {
        options.request.people = {{.name = operands[2].toStdString(), .team = operands[1].toStdString()}};
    } else if (operands.size() > 1) {
        options.request.spectatorName = operands.back().toStdString();
    }
    return options;
}

} // namespace
} // namespace gridfire::terminal

int main(int argc, char* argv[]) {
    using namespace gridfire;
    const terminal::Charset charset = terminal::charsetOfLocale();
    const QCoreApplication application(argc, argv);
    setUpProgram("gridfire-term");
    return runProgram([charset] {
        // NOLINTNEXTLINE(misc-const-correctness): the event loop changes it
        terminal::Session session(allGames(), terminal::readArguments(QCoreApplication::arguments().mid(1), charset));
        return static_cast<ExitStatus>(QCoreApplication::exec());
    });
}
