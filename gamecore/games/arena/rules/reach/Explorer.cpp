#include "gamecore/games/arena/rules/reach/Explorer.h"

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/reach/Repertoire.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

/// Counting stops here, which bounds how often a cell is looked at. So this many keys open any number of doors.
constexpr int maxToll = 8;

/// Any box may lengthen the blasts, but getting over walls counts only if no box can give anything else.
std::vector<Item> itemsOfBoxes(const Properties& options) {
    using enum Item;
    constexpr ItemSet waysOver{Throw, Ghost, Mount, Hare, Punch, Teleport};
    const ItemSet possible = dropsOf(options);
    const bool isSure =
        propertyOr(options, word::dropChance, usualDropPercent) == 100 && possible.without(waysOver).empty();
    std::vector<Item> items;
    std::ranges::copy(isSure ? possible : possible & ItemSet{Range, MaxRange}, std::back_inserter(items));
    return items;
}

} // namespace

Explorer::Explorer(const Level& level, const Plan& plan, std::span<const Cell> starts)
    : m_level(level), m_plan(plan), m_land(landOf(level)), m_notes(level.terrain.size()), m_prospects(level),
      m_boxItems(itemsOfBoxes(level.options)) {
    readLand();
    readOptions();
    m_meansUsed = m_means;
    for (const Cell start : starts) {
        enter(start, {});
    }
    for (const auto& [number, object] : numberedObjects(level)) {
        queue(object.at);
        if (object.kind == devices::word::gate && m_land[object.at].cover == Cover::Gate) {
            m_shutGates.emplace_back(object.at, devices::receiverIn(object.properties));
        }
    }
}

void Explorer::readLand() {
    m_isCertain = !Repertoire::ofChecks().strangerIn(m_level);
    for (const Patch& patch : m_land.values()) {
        m_hasKegs = m_hasKegs || patch.kegRange > 0;
        m_killsByItself = m_killsByItself || patch.isCrushed;
        // Such a wall may take a door or a block with it when it goes, or make a bridge for ghosts and phasers.
        m_isCertain =
            m_isCertain && (!patch.isCrushed || (!patch.toll && !patch.hasBlock && givesFooting(patch.surface)));
    }
}

void Explorer::readOptions() {
    // The sliding rules take a bomb nowhere that its owner could not put it, but they can do so with a keg.
    const BattleRules rules = BattleRules::of(m_level.options);
    const bool bendsKegs = m_hasKegs && (rules.slideHitsWall != Bump::Stop || rules.slideHitsBomb != Bump::Stop ||
                                         rules.slideHitsPlayer != Bump::Stop);
    m_isCertain = m_isCertain && !bendsKegs && propertyOr(m_level.options, word::kegChance, 0) == 0;
    m_means.range = propertyOr(m_level.options, word::startRange, firstRangeCells);
    gain(Item::Bomb, propertyOr(m_level.options, word::startBombs, firstBombCount));
    for (const auto& [name, count] : propertyOr(m_level.options, word::startItems, Weights())) {
        gain(named<Item>(name).value_or(Item::None), count);
    }
}

void Explorer::explore() {
    for (bool hasNews = true; hasNews; hasNews = openGates() || useNewMeans()) {
        for (; !m_queue.empty(); m_queue.pop()) {
            m_notes[m_queue.front()].isQueued = false;
            visit(m_queue.front());
        }
    }
}

void Explorer::gain(Item item, int count) {
    if (count <= 0) {
        return;
    }
    m_means.hasBombs = m_means.hasBombs || item == Item::Bomb;
    m_means.canKick = m_means.canKick || item == Item::Kick || item == Item::Mayhem;
    m_means.canThrow = m_means.canThrow || item == Item::Throw;
    m_means.canBeGhost = m_means.canBeGhost || item == Item::Ghost;
    m_means.canJump = m_means.canJump || item == Item::Hare || item == Item::Mount;
    m_means.canSmash = m_means.canSmash || item == Item::Ram || item == Item::Mount;
    m_means.canPunch = m_means.canPunch || item == Item::Punch;
    m_means.canTeleport = m_means.canTeleport || item == Item::Teleport;
    m_means.canIgnite = m_means.canIgnite || item == Item::IgniteAll;
    if (!Repertoire::ofChecks().items.contains(item) || (m_hasKegs && (item == Item::Punch || item == Item::Pump))) {
        m_isCertain = false;
    }
    if (item == Item::Range || item == Item::MaxRange) {
        m_means.range = item == Item::MaxRange ? maxLevelSide : std::min(m_means.range + count, maxLevelSide);
    } else if (isKey(item)) {
        addFunds(static_cast<std::size_t>(colourOf(item)), count);
    }
}

void Explorer::addFunds(std::size_t toll, int count) {
    m_means.funds[toll] = static_cast<std::uint8_t>(std::min(m_means.funds[toll] + count, maxToll));
}

bool Explorer::work(Cell cell) {
    const Patch& patch = patchAt(m_land, cell);
    if ((!patch.has(devices::word::plate) && !patch.has(devices::word::blastSwitch)) ||
        std::exchange(m_notes[cell].isWorked, true)) {
        return false;
    }
    m_prospects.work(devices::channelIn(patch.object->properties));
    return true;
}

bool Explorer::lightKeg(Cell cell) {
    if (patchAt(m_land, cell).kegRange == 0 || m_land[cell].isBombed) {
        return false;
    }
    blast(cell, m_land[cell].kegRange);
    return true;
}

bool Explorer::burnBox(Cell cell) {
    if (m_land[cell].cover != Cover::Box) {
        return false;
    }
    uncover(cell);
    return true;
}

bool Explorer::openGates() {
    const auto opens = [this](const auto& gate) {
        if (!m_prospects.canBeOn(gate.second)) {
            return false;
        }
        uncover(gate.first);
        return true;
    };
    return std::erase_if(m_shutGates, opens) > 0;
}

bool Explorer::useNewMeans() {
    if (std::exchange(m_meansUsed, m_means) == m_means) {
        return false;
    }
    for (const Cell cell : m_land.cells()) {
        const Patch& patch = m_land[cell];
        if (patch.isWalked || m_means.canTeleport || (m_means.canIgnite && patch.kegRange > 0)) {
            queue(cell);
        }
        if (!patch.isWalked && m_means.hasMortar && m_means.hasBombs && patch.isClear() &&
            givesFooting(patch.surface)) {
            blast(cell, m_means.range);
        }
    }
    return true;
}

void Explorer::queue(Cell cell) {
    if (m_land.contains(cell) && !std::exchange(m_notes[cell].isQueued, true)) {
        m_queue.push(cell);
    }
}

/// A player who pushes a block onto a cell is two steps from it.
void Explorer::queueAround(Cell cell) {
    queue(cell);
    for (const Direction way : allDirections) {
        queue(cell.next(way));
        queue(cell.next(way, 2));
    }
}

void Explorer::visit(Cell cell) {
    const Patch& patch = m_land[cell];
    if (m_means.canTeleport && patch.isClear() && givesFooting(patch.surface)) {
        enter(cell, {});
    }
    if (patch.kegRange > 0 && patch.isClear() && (patch.hasFuse || m_means.canIgnite)) {
        m_killsByItself = true;
        lightKeg(cell);
    }
    if (patch.isWalked) {
        walkOn(cell);
    }
    if (patch.isStoodOn()) {
        search(cell);
        useBombs(cell);
    }
    if (const std::optional<Direction> way = beltOn(patch.surface)) {
        ride(cell, *way);
    }
    if (const std::optional<Direction> way = arrowOn(patch.surface)) {
        rollKeg(cell, *way, maxLevelSide);
    }
    if (patch.kegRange > 0 && (patch.isBurnt || patch.isBombed)) {
        blast(cell, patch.kegRange);
    }
    if (patch.isClear() && (patch.isWalked || patch.hasBlock || patch.isBombed || patch.kegRange > 0)) {
        work(cell);
    }
}

void Explorer::search(Cell cell) {
    if (std::exchange(m_notes[cell].isSearched, true)) {
        return;
    }
    const Patch& patch = m_land[cell];
    m_means.hasMortar = m_means.hasMortar || patch.surface == Surface::Mortar;
    if (patch.has(word::key)) {
        gain(keyOf(colourIn(patch.object->properties)));
    } else if (patch.has(word::pickup)) {
        gain(named<Item>(propertyOr<std::string>(patch.object->properties, word::item, {})).value_or(Item::None));
    } else if (patch.object == nullptr && isBox(m_level.terrain[cell])) {
        for (const Item item : m_boxItems) {
            gain(item);
        }
    }
}

void Explorer::walkOn(Cell from) {
    for (const Direction way : allDirections) {
        shoveBlock(from.next(way), way);
        enter(from.next(way), m_land[from].tolls);
        rollKeg(from.next(way), way, m_means.canKick ? maxLevelSide : 0);
        if (m_means.canSmash && m_land.contains(from.next(way))) {
            burnBox(from.next(way));
        }
        const Cell landing = from.next(way, jumpCells);
        if (m_means.canJump && patchAt(m_land, landing).isClear() && givesFooting(m_land[landing].surface)) {
            enter(landing, m_land[from].tolls);
        }
    }
    if (const Fixture* warp = m_plan.fixtureOn(from); warp != nullptr && warp->partner) {
        enter(*warp->partner, m_land[from].tolls);
    }
}

void Explorer::enter(Cell cell, Tolls tolls) {
    if (patchAt(m_land, cell).cover == Cover::Border || m_land[cell].surface == Surface::Water) {
        return;
    }
    Patch& patch = m_land[cell];
    if (patch.toll && (*patch.toll == pitToll || !m_means.canBeGhost)) {
        std::uint8_t& paid = tolls[*patch.toll];
        paid = static_cast<std::uint8_t>(std::min(paid + 1, maxToll));
        if (paid > m_means.funds[*patch.toll] || (*patch.toll == pitToll && !patch.hasBlock)) {
            return;
        }
        patch.surface = patch.surface == Surface::Pit ? Surface::Plain : patch.surface;
        uncover(cell);
    } else if (!patch.isClear() && !m_means.canBeGhost) {
        return;
    }
    if (patch.isWalked) {
        std::ranges::transform(tolls, patch.tolls, tolls.begin(), std::ranges::min);
    }
    if (!patch.isWalked || tolls != patch.tolls) {
        patch.isWalked = true;
        patch.tolls = tolls;
        queue(cell);
    }
}

void Explorer::uncover(Cell cell) {
    if (std::exchange(m_land[cell].cover, Cover::None) == Cover::None) {
        return;
    }
    queueAround(cell);
    // The blasts that stopped in front of it now go on.
    for (const Direction way : allDirections) {
        if (const Cell before = cell.next(opposite(way)); m_land.contains(before)) {
            shine(before, way, std::exchange(m_notes[before].fireLeft[static_cast<std::size_t>(way)], 0));
        }
    }
}

void Explorer::shoveBlock(Cell from, Direction way) {
    if (!patchAt(m_land, from).hasBlock) {
        return;
    }
    const Cell to = from.next(way);
    if (const Patch& ahead = patchAt(m_land, to);
        !ahead.isClear() || ahead.surface == Surface::Water || ahead.has(word::exit) || ahead.has(word::warp)) {
        return;
    }
    if (m_land[from].cover == Cover::Block) {
        addFunds(pitToll, 1);
        uncover(from);
    }
    if (!std::exchange(m_land[to].hasBlock, true)) {
        queueAround(to);
    }
}

void Explorer::ride(Cell from, Direction way) {
    shoveBlock(from, way);
    rollKeg(from, way, 1);
}

/// A keg that moves may be stopped on any cell of its way.
void Explorer::rollKeg(Cell from, Direction way, int cells) {
    const int range = patchAt(m_land, from).kegRange;
    for (int steps = 1; steps <= cells && range > 0; ++steps) {
        const Cell to = from.next(way, steps);
        if (const Patch& ahead = patchAt(m_land, to); !ahead.isClear() || !givesFooting(ahead.surface)) {
            return;
        }
        if (m_land[to].kegRange < range) {
            m_land[to].kegRange = range;
            queueAround(to);
        }
    }
}

void Explorer::useBombs(Cell cell) {
    if (!m_means.hasBombs) {
        return;
    }
    m_land[cell].isBombed = true;
    for (const Direction way : allDirections) {
        // A bomb on the next cell gets further than this blast would.
        if (!patchAt(m_land, cell.next(way)).isStoodOn()) {
            shine(cell, way, m_means.range);
        }
        if (m_means.canThrow) {
            sendBomb(cell, way, throwCells);
        }
        if (m_means.canPunch) {
            sendBomb(cell, way, punchCells);
        }
    }
}

/// The bomb flies so far, and then on to the first cell that takes it.
void Explorer::sendBomb(Cell from, Direction way, int cells) {
    const auto isThrownOver = [](const Patch& patch) { return !patch.isClear() || patch.surface == Surface::Water; };
    Cell landing = from.next(way, cells);
    while (m_land.contains(landing) && isThrownOver(m_land[landing])) {
        landing = landing.next(way);
    }
    if (m_land.contains(landing) && !m_land[landing].isWalked && m_land[landing].surface != Surface::Pit) {
        blast(landing, m_means.range);
    }
}

void Explorer::blast(Cell centre, int range) {
    if (!std::exchange(m_land[centre].isBombed, true)) {
        queue(centre);
    }
    for (const Direction way : allDirections) {
        shine(centre, way, range);
    }
}

/// A box does not stop it, since the next bomb finds that gone.
void Explorer::shine(Cell from, Direction way, int cells) {
    for (Cell cell = from; cells > m_notes[cell].fireLeft[static_cast<std::size_t>(way)]; --cells) {
        m_notes[cell].fireLeft[static_cast<std::size_t>(way)] = cells;
        cell = cell.next(way);
        const Cover cover = patchAt(m_land, cell).cover;
        if (cover == Cover::Switch) {
            work(cell);
        }
        if (cover > Cover::Box) {
            return;
        }
        if (Patch& patch = m_land[cell]; !std::exchange(patch.isBurnt, true)) {
            patch.cover = Cover::None;
            queueAround(cell);
        }
    }
}

} // namespace gridfire::arena
