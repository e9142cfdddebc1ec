#include "app/terminal/pages/LobbyPage.h"

namespace gridfire::terminal {
namespace {

Phrase outlookOf(const net::Lobby& lobby, const Waiting& waiting) {
    if (!waiting.secondsToStart) {
        return phrase("Terminal", "Waiting for the host to start.");
    }
    if (lobby.canStart) {
        return phrase("Terminal", "The match starts in %1 s, or once it is full.").arg(*waiting.secondsToStart);
    }
    return (lobby.hasTeams ? phrase("Terminal", "The match starts in %1 s, if there are two teams by then.")
                           : phrase("Terminal", "The match starts in %1 s, if there are players enough by then."))
        .arg(*waiting.secondsToStart);
}

Lines howToPlay(const Setting& setting, int width) {
    Lines lines = paragraph(translate(setting.game.goal), width, style::strong);
    lines.emplace_back();
    append(lines, linesOf(hintsForPlay(setting.game), width));
    const bool isRealTime = setting.game.pacing == Pacing::RealTime;
    if (isRealTime) {
        append(lines, paragraph(translate(adviceOnSteering()), width, style::faint));
    }
    lines.emplace_back();
    append(lines, legendOf(setting, listedIn({}, setting.glyphs), isRealTime && setting.ownPlayer() != nullptr));
    return lines;
}

} // namespace

void drawLobby(Canvas& canvas, int bottom, const Setting& setting, const Waiting& waiting) {
    const net::Lobby& lobby = setting.lobby;
    const int width = canvas.size().width;
    drawTitle(canvas, translate(phrase("Terminal", "%1 · %2").arg(setting.game.title).arg(waiting.level)),
              translate(phrase("Terminal", "Connected to %1").arg(waiting.address)), false);
    canvas.write({1, 2, width - 1, 1}, {{{' ' + translate(outlookOf(lobby, waiting)) + ' ', style::alert}}});

    const Area left{1, 4, (width * 2 / 5) - 2, bottom - 4};
    Lines players{
        {{translate(phrase("Terminal", "Players: %1 of %2").arg(std::ssize(lobby.players)).arg(lobby.capacity))}}};
    if (!lobby.spectators.empty()) {
        players.front().push_back(
            {"  " + translate(phrase("Terminal", "Watching: %1").arg(std::ssize(lobby.spectators))), style::faint});
    }
    players.emplace_back();
    append(players, rosterOf(setting, {}, {}, {left.width, left.height - 2}));
    canvas.write(left, players);

    const Area right{left.right() + 4, left.y, width - left.right() - 5, left.height};
    canvas.write(right, howToPlay(setting, right.width));
}

Hints hintsForLobby(const Setting& setting) {
    Hints hints;
    if (const net::Player* own = setting.ownPlayer()) {
        hints.push_back(
            hintFor(key::ready, own->isReady ? phrase("Terminal", "Not ready") : phrase("Terminal", "Ready")));
    }
    append(hints, hintsForAnyTime());
    return hints;
}

} // namespace gridfire::terminal
