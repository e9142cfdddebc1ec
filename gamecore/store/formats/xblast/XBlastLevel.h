#pragma once

#include "gamecore/base/Grid.h"
#include "gamecore/base/Phrase.h"

#include <QStringList>

namespace gridfire::xblast {

inline constexpr Size mapSize{15, 13};
inline constexpr int framesPerSecond = 30;
inline constexpr int roundFrames = 2888;

/// The cells that turn to wall, or to floor, in one frame of the round.
struct Scramble {
    int frame = 0;
    std::vector<Cell> cells;

    bool has(Cell cell) const { return std::ranges::find(cells, cell) != cells.end(); }
};

/// The percentages of the boxes that hide each thing. They add up to 100 at most.
struct BoxShares {
    int bomb = 0;
    int range = 0;
    int virus = 0;
    int extra = 0;
    int liveBomb = 0;
};

/// A level as XBlast understands it, in XBlast's own words. A word is empty where the level has XBlast's default.
struct XBlastLevel {
    QString name;
    QString author;
    QString hint;
    QString floorPicture;

    Grid<char> cells{mapSize, 'B'};
    BoxShares shares;
    QString extraDistribution;
    int flameSlowness = 1;
    QString shrink;
    Scramble walls;
    Scramble floors;

    /// There is one for each player that the level allows.
    std::vector<Cell> starts;
    int bombs = 0;
    int range = 0;
    int specialBombs = 0;
    QString virus;
    QStringList kit;
    /// These two are what a player has after losing a life.
    QString reviveVirus;
    QStringList reviveKit;
    QString extra;
    QString key;

    int fuseFrames = 0;
    QString defaultBomb;
    QString specialBomb;
    QString hiddenBomb;
    QString wallClick;
    QString bombClick;
    QString playerClick;
    QString direction;
    QString haunt;
    /// The walls launch bombs of this range, and more seldom the gentler they are. At 0 they launch none.
    int nastyGentleness = 0;
    int nastyRange = 0;
    /// They launch from the top only, or at times of their own.
    bool hasOddNastyWalls = false;

    /// These are about how the file is written.
    std::vector<Phrase> warnings;
};

/// Throws a FormatError for a file that lacks what XBlast cannot do without.
XBlastLevel parse(const QString& text);

} // namespace gridfire::xblast
