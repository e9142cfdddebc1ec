#include "app/terminal/Options.h"

#include "app/common/Password.h"
#include "gamecore/store/io/Files.h"

namespace gridfire::terminal {
namespace {

void addTerminalOptions(CommandLine& line) {
    line.addOption({"host"},
                   phrase("Terminal", "The server's name or address; the invitation's or localhost unless given."),
                   "HOST");
    line.addOption({"invitation"},
                   phrase("Terminal", "The host's gridfire:// line, which finds the server and lets you in. PORT may "
                                      "then be 0. The variable GRIDFIRE_INVITATION keeps it out of the process list."),
                   "TEXT");
    addPasswordOptions(line, phrase("Terminal", "For a server on another computer. Without it, a host is asked."));
    line.addOption({"watch"}, phrase("Terminal", "Only watch. TEAM, or TEAM and NAME, may be left out."));
    line.addOption({"wait"}, phrase("Terminal", "If the match is full or has begun, watch it and wait for a seat."));
    line.addOption({"ascii"}, phrase("Terminal", "Draw in ASCII, even where the locale is UTF-8."));
    line.addOption({"no-colour", "no-color"}, phrase("Terminal", "Draw without colour, as when NO_COLOR is set."));
}

/// A message about such an argument would repeat the secret, and a name would even be sent to the other players.
void refuseStrayInvitation(const QStringList& arguments) {
    if (std::ranges::any_of(arguments, [](const QString& text) { return net::Invitation::parse(text).has_value(); })) {
        throw UsageError(phrase("Terminal", "an invitation follows --invitation, as in: gridfire-term 0 TEAM NAME "
                                            "--invitation TEXT"));
    }
}

std::optional<net::Invitation> readInvitation(const CommandLine& line) {
    if (line.has("invitation")) {
        return orExit(net::Invitation::parse(line.text("invitation")));
    }
    const char* variable = "GRIDFIRE_INVITATION";
    if (qEnvironmentVariableIsEmpty(variable)) {
        return std::nullopt;
    }
    const Result<net::Invitation> invitation = net::Invitation::parse(qEnvironmentVariable(variable));
    return orExit(invitation ? invitation : failure(inFile(variable, invitation.error())));
}

QString readHost(const CommandLine& line) {
    QString host = line.has("host") ? line.text("host").trimmed() : "localhost";
    if (host.startsWith('[') && host.endsWith(']')) {
        host = host.sliced(1, host.size() - 2);
    }
    if (host.isEmpty() || host.count(':') == 1) {
        throw UsageError(phrase("Terminal", "--host takes a name or an address with no port, not \"%1\"").arg(host));
    }
    return host;
}

/// Returns the port of the invitation's way to this host, or else that of its first way.
std::uint16_t invitedPortAt(const QString& host, const std::vector<net::Endpoint>& ways) {
    if (ways.empty()) {
        throw UsageError(phrase("Terminal", "the invitation names no port of the server, so --host needs a PORT"));
    }
    const auto way = std::ranges::find(ways, net::Endpoint::of(QHostAddress(host), 0).bytes, &net::Endpoint::bytes);
    return (way != ways.end() ? *way : ways.front()).port;
}

std::uint16_t readPort(const QString& text, const net::JoinRequest& request) {
    if (request.invitation && text == "0") {
        return invitedPortAt(request.address, request.invitation->ways.direct);
    }
    const std::uint16_t port = text.toUShort();
    if (port == 0) {
        throw UsageError(phrase("Terminal", "PORT is a whole number from 1 to 65535, not \"%1\"").arg(text));
    }
    return port;
}

} // namespace

Options readOptions(const QStringList& arguments, Charset ofLocale) {
    CommandLine line("PORT TEAM NAME [--host HOST] [--invitation TEXT]",
                     phrase("Terminal",
                            "Plays in a terminal, at a gridfire-server or a match that is hosted in a window.\n"
                            "Those who give the same TEAM play together; a game without teams ignores it."));
    addTerminalOptions(line);
    line.parse(arguments);
    refuseStrayInvitation(line.operands(0) << (line.has("host") ? line.text("host") : QString()));
    const QStringList operands = line.operands(line.has("watch") ? 1 : 3, 3);

    net::JoinRequest request{.invitation = readInvitation(line), .skipsStillScenes = true, .mayWait = line.has("wait")};
    if (line.has("host") || !request.invitation) {
        request.address = readHost(line);
        request.port = readPort(operands.front(), request);
    }
    request.password = readPassword(line);
    request.computerKey = net::ownComputerKey();
    if (!line.has("watch")) {
        request.people = {{.name = operands[2].toStdString(), .team = operands[1].toStdString()}};
    } else if (operands.size() > 1) {
        request.spectatorName = operands.back().toStdString();
    }
    return {.request = std::move(request),
            .charset = line.has("ascii") ? Charset::Ascii : ofLocale,
            .mayUseColour = !line.has("no-colour") && qEnvironmentVariableIsEmpty("NO_COLOR")};
}

} // namespace gridfire::terminal
