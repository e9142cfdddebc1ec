#include "app/terminal/pages/LobbyPage.h"

#include "gamecore/match/HousePresets.h"
#include "gamecore/present/Heroes.h"

namespace gridfire::terminal {
namespace {

Phrase outlookOf(const net::Lobby& lobby, const Waiting& waiting) {
    if (lobby.isStarting) {
        return phrase("Terminal", "The match starts as soon as everybody has the levels.");
    }
    if (!waiting.secondsToStart) {
        return phrase("Terminal", "Waiting for the host to start.");
    }
    if (lobby.canStart) {
        return phrase("Terminal", "The match starts in %1 s, or once it is full.").arg(*waiting.secondsToStart);
    }
    return (lobby.playsInTeams() ? phrase("Terminal", "The match starts in %1 s, if there are two teams by then.")
                                 : phrase("Terminal", "The match starts in %1 s, if there are players enough by then."))
        .arg(*waiting.secondsToStart);
}

Lines howToPlay(const PageContext& context, const Waiting& waiting, int width) {
    Lines lines = paragraph(waiting.goal.isEmpty() ? translate(context.game.goal) : waiting.goal, width, style::strong);
    append(lines, waiting.rules.isEmpty() ? Lines() : paragraph(waiting.rules, width));
    const net::Player* own = context.ownPlayer();
    if (const auto* handicap = own != nullptr ? findHandicap(context.game, own->handicap) : nullptr) {
        append(lines, paragraph(translate(phrase("Terminal", "Your handicap: %1").arg(handicap->hint)), width));
    }
    if (const Keyword* hero = context.mayChangeHero() ? context.ownHero() : nullptr) {
        lines.push_back({{translate(phrase("Terminal", "Your hero: %1").arg(hero->label)), style::good}});
        append(lines, paragraph(translate(hero->hint), width));
    }
    lines.emplace_back();
    append(lines, linesOf(hintsForPlay(context.game), width));
    const bool isRealTime = !context.game.isTurnBased();
    if (isRealTime) {
        append(lines, paragraph(translate(adviceOnSteering()), width, style::faint));
    }
    lines.emplace_back();
    append(lines, legendOf(context, listedIn({}, context.glyphs), isRealTime && context.ownPlayer() != nullptr));
    return lines;
}

/// Lists as many of the levels as there is room for, after an empty line.
Lines levelList(const QStringList& levels, Size room) {
    Lines lines(1);
    for (qsizetype index = 0; index < levels.size(); ++index) {
        const Lines entry = paragraph(QString("%1. %2").arg(index + 1).arg(levels[index]), room.width);
        const bool isLast = index + 1 == levels.size();
        if (std::ssize(lines) + std::ssize(entry) + (isLast ? 0 : 1) > room.height) {
            lines.push_back({{translate(phrase("Terminal", "and %1 more").arg(levels.size() - index)), style::faint}});
            break;
        }
        append(lines, entry);
    }
    return std::ssize(lines) <= room.height ? lines : Lines();
}

} // namespace

void drawLobby(Canvas& canvas, int bottom, const PageContext& context, const Waiting& waiting) {
    const net::Lobby& lobby = context.lobby;
    const int width = canvas.size().width;
    drawTitle(canvas, translate(phrase("Terminal", "%1 · %2").arg(context.game.title).arg(waiting.level)),
              translate(phrase("Terminal", "Connected to %1").arg(waiting.address)), false);
    canvas.write({1, 2, width - 1, 1}, {{{' ' + translate(outlookOf(lobby, waiting)) + ' ', style::alert}}});

    const Area left{1, 4, (width * 2 / 5) - 2, bottom - 4};
    Lines players{
        {{translate(phrase("Terminal", "Players: %1 of %2").arg(std::ssize(lobby.players)).arg(lobby.capacity))}}};
    if (!lobby.spectators.empty()) {
        players.front().push_back(
            {"  " + translate(phrase("Terminal", "Watching: %1").arg(std::ssize(lobby.spectators))), style::faint});
    }
    if (context.waitsForSeat()) {
        append(players,
               paragraph(translate(phrase("Terminal", "You are waiting for a seat.")), left.width, style::strong));
    }
    players.emplace_back();
    append(players, rosterOf(context, {}, {left.width, left.height - static_cast<int>(players.size())}));
    append(players, levelList(waiting.levels, {left.width, left.height - static_cast<int>(players.size())}));
    canvas.write(left, players);

    const Area right{left.right() + 4, left.y, width - left.right() - 5, left.height};
    canvas.write(right, howToPlay(context, waiting, right.width));
}

Hints hintsForLobby(const PageContext& context) {
    Hints hints;
    if (const net::Player* own = context.ownPlayer()) {
        hints.push_back(
            hintFor(key::ready, own->isReady ? phrase("Terminal", "Not ready") : phrase("Terminal", "Ready")));
    }
    if (context.mayChangeTeam()) {
        hints.push_back(hintForSideArrows(phrase("Terminal", "Team")));
    }
    if (context.mayChangeHero()) {
        hints.push_back(hintForSideArrows(phrase("Terminal", "Hero")));
    }
    append(hints, hintsForAnyTime());
    return hints;
}

} // namespace gridfire::terminal
