#pragma once

#include "app/terminal/glyphs/Glyphs.h"
#include "gamecore/net/Lobby.h"
#include "gamecore/present/HudModel.h"

/// The parts that several pages have, or that stand beside the board.
namespace gridfire::terminal {

/// What every page is drawn from.
struct PageContext {
    const GameInfo& game;
    const Glyphs& glyphs;
    net::Lobby lobby;
    net::ComputerId computer{};
    std::vector<net::LineQuality> lines;

    /// Returns null for a spectator.
    const net::Player* ownPlayer() const;
    bool mayChangeTeam() const {
        return ownPlayer() != nullptr && (lobby.hasTeams || lobby.hasFreeTeams) && !lobby.isResuming;
    }
    /// Returns null for a spectator, and in a game without heroes.
    const Keyword* ownHero() const;
    bool mayChangeHero() const { return ownHero() != nullptr && !lobby.isResuming; }
    /// Whether somebody at this computer waits for a seat.
    bool waitsForSeat() const { return std::ranges::count(lobby.waiting, computer, &net::WaitingPerson::computer) > 0; }
};

/// Draws the top row: what is played, and on the right what is happening.
void drawTitle(Canvas& canvas, const QString& title, const QString& news, bool isUrgent);

/// Lists who plays, as fully as the room allows. In the lobby the HUD has no cards, and the list says who is ready.
Lines rosterOf(const PageContext& context, const HudModel& hud, Size room);
/// Lists every player's delay after an empty line, since a crowded roster has no room for them.
Lines delaysOf(const PageContext& context, int width);

/// For each entry of the glyphs' legend, whether it is to be listed.
std::vector<bool> listedIn(const Scene& scene, const Glyphs& glyphs);
/// Returns an empty label if the game has no name for the entry.
QString labelOf(const LegendEntry& entry, const GameInfo& game);

Lines remarksOf(const GameInfo& game, std::span<const Remark::Line> remarks, int width);
Lines legendOf(const PageContext& context, const std::vector<bool>& listed, bool hasYou);

/// The stats that differ from `before` stand out.
Line statsOf(std::vector<ShownStat> stats, const std::vector<ShownStat>& before = {});

/// Lists the last moves, a row for each turn of the table.
Lines movesOf(const Glyphs& glyphs, std::span<const PastMove> moves, int seats, int rows);

/// Returns these lines about the goal, and then the game's guide.
Lines guideOf(const PageContext& context, Lines goal, int width);

} // namespace gridfire::terminal
