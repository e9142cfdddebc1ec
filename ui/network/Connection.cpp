#include "ui/network/Connection.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QLocale>

namespace gridfire {
namespace {

QString describeSilence(const net::Client& client) {
    QStringList names;
    for (const net::Player& player : client.lobby().players) {
        if (player.computer != client.computer() && delayOf(client, player.computer).value_or(Delay()).isSilent) {
            names.push_back(toQString(player.name));
        }
    }
    const QString list = shortened(QLocale().createSeparatedList(names));
    return names.isEmpty() ? QString() : translate(phrase("Connection", "Nothing is coming from %1.").arg(list));
}

} // namespace

std::optional<Delay> delayOf(const net::Client& client, net::ComputerId computer) {
    // What the server last said is out of date just when it matters. All that is known is who cannot be heard.
    if (!describeOwnLine(client).isEmpty()) {
        const net::ComputerId host = client.lobby().host;
        const net::ComputerId silent = host != net::ComputerId::None ? host : client.computer();
        return computer == silent ? std::optional(Delay{.isSilent = true}) : std::nullopt;
    }
    return client.lineOf(computer).transform(
        [](const net::LineQuality& line) { return Delay{line.milliseconds, line.isSilent}; });
}

Delays delaysOf(const net::Client& client) {
    Delays delays;
    for (const net::Player& player : client.lobby().players) {
        delays[player.seat] =
            player.presence == net::Presence::Missing ? Delay{.isSilent = true} : delayOf(client, player.computer);
    }
    return delays;
}

QString describeOwnLine(const net::Client& client) {
    if (client.state() == net::Client::State::Returning) {
        return translate(phrase("Connection", "The connection broke. Trying to get back…"));
    }
    return client.isStalled() ? translate(phrase("Connection", "Nothing is coming from the host. Waiting…"))
                              : QString();
}

QString describeHitch(const net::Client& client, SeatSet sittingOut) {
    if (QString own = describeOwnLine(client); !own.isEmpty()) {
        return own;
    }
    const std::optional<Phrase> absence = describeAbsence(client.lobby(), client.terms(), sittingOut);
    QString others = absence ? shortened(translate(*absence)) : describeSilence(client);
    // A host who has paused to wait for somebody needs to see when they are back, and the menu hides the cards.
    if (client.lobby().isPaused && (others.isEmpty() || !client.isHost())) {
        return translate(phrase("Connection", "The host has paused the match."));
    }
    return others;
}

} // namespace gridfire
