#pragma once

#include "gamecore/devices/Prospects.h"
#include "gamecore/games/arena/rules/reach/Land.h"

#include <queue>

namespace gridfire::arena {

/// Finds what the players and their blasts can get to, with all that they find and open on the way. It knows nothing of
/// monsters: Reach tells it what they add. A cell is looked at again only when something near it has changed, or when
/// the players have gained something.
class Explorer {
public:
    /// The starts are on the grid. The level and the plan must outlive this.
    Explorer(const Level& level, const Plan& plan, std::span<const Cell> starts);

    /// Goes on until nothing more can be reached.
    void explore();

    void gain(Item item, int count = 1);
    /// Presses the plate on this cell, or strikes the switch. Returns false if it has neither, or if that is no news.
    bool work(Cell cell);
    /// Sets off the keg on this cell. Returns false if it has none, or if that is no news.
    bool lightKeg(Cell cell);
    /// Takes away the box on this cell, as a monster's fire does. Returns false if it has none.
    bool burnBox(Cell cell);

    const Land& land() const { return m_land; }
    const devices::Prospects& prospects() const { return m_prospects; }
    /// Whether the players have bombs, or a keg or a timed wall can kill without any.
    bool canKill() const { return m_means.hasBombs || m_killsByItself; }
    /// It is false once the search has met something whose uses it does not know.
    bool isCertain() const { return m_isCertain; }

private:
    /// What the players can have.
    struct Means {
        /// Keys, and blocks that can be moved.
        Tolls funds{};
        int range = 0;
        bool hasBombs = false;
        bool canKick = false;
        bool canThrow = false;
        bool canBeGhost = false;
        bool hasMortar = false;
        bool canJump = false;
        bool canSmash = false;
        bool canPunch = false;
        bool canTeleport = false;
        bool canIgnite = false;

        bool operator==(const Means&) const = default;
    };

    /// The search's own notes on a cell.
    struct Notes {
        bool isQueued = false;
        bool isSearched = false;
        bool isWorked = false;
        /// For each direction, the most cells that a blast has had left to go from here.
        std::array<int, allDirections.size()> fireLeft{};
    };

    void readOptions();
    void readLand();
    void addFunds(std::size_t toll, int count);
    bool openGates();
    bool useNewMeans();

    void queue(Cell cell);
    void queueAround(Cell cell);
    void visit(Cell cell);
    void search(Cell cell);
    void walkOn(Cell from);
    void enter(Cell cell, Tolls tolls);
    void uncover(Cell cell);
    void shoveBlock(Cell from, Direction way);
    void ride(Cell from, Direction way);
    void rollKeg(Cell from, Direction way, int cells);
    void useBombs(Cell cell);
    void sendBomb(Cell from, Direction way, int cells);
    void blast(Cell centre, int range);
    void shine(Cell from, Direction way, int cells);

    const Level& m_level;
    const Plan& m_plan;
    Land m_land;
    Grid<Notes> m_notes;
    devices::Prospects m_prospects;
    std::queue<Cell> m_queue;
    std::vector<std::pair<Cell, devices::Receiver>> m_shutGates;
    /// What each box counts as giving.
    std::vector<Item> m_boxItems;
    Means m_means;
    /// What the players had when all their cells were last queued.
    Means m_meansUsed;
    bool m_hasKegs = false;
    bool m_killsByItself = false;
    bool m_isCertain = true;
};

} // namespace gridfire::arena
