#pragma once

#include "app/terminal/glyphs/Glyphs.h"
#include "gamecore/net/Lobby.h"

/// The parts that several pages have, or that stand beside the board.
namespace gridfire::terminal {

/// What every page is drawn from.
struct Setting {
    const GameInfo& game;
    const Glyphs& glyphs;
    net::Lobby lobby;
    net::ComputerId computer{};

    /// Null for a spectator.
    const net::Player* ownPlayer() const;
    /// What the player's team, or else the player, is called.
    QString sideOf(const net::Player& player) const;
};

/// The top row: what is played, and on the right what is happening.
void drawTitle(Canvas& canvas, const QString& title, const QString& news, bool isUrgent);

/// Who plays, as fully as the room allows. Without seats it tells who is ready, and with them who is out.
Lines rosterOf(const Setting& setting, const std::vector<SeatState>& seats, const PerSeat<int>& wins, Size room);

/// For each entry of the glyphs' legend, whether it is to be listed.
std::vector<bool> listedIn(const Scene& scene, const Glyphs& glyphs);
/// Empty if the game has no name for it.
QString labelOf(const LegendEntry& entry, const GameInfo& game);

Lines remarksOf(const GameInfo& game, std::span<const Remark::Line> remarks, int width);
Lines legendOf(const Setting& setting, const std::vector<bool>& listed, bool hasYou);

/// Those that differ from `before` stand out.
Line statsOf(const GameInfo& game, const std::vector<Stat>& stats, const std::vector<Stat>& before = {});

/// The last moves, a row for each turn of the table.
Lines movesOf(const Glyphs& glyphs, std::span<const PastMove> moves, int seats, int rows);

/// The game's goal and guide.
Lines guideOf(const Setting& setting, int width);

} // namespace gridfire::terminal
