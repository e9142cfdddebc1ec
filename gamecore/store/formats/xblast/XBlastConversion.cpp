#include "gamecore/store/formats/xblast/XBlastConversion.h"

#include "gamecore/store/formats/battle/BattleDraft.h"
#include "gamecore/store/formats/xblast/XBlastUse.h"

namespace gridfire::xblast {
namespace {

constexpr int ticksPerFrame = 2;
constexpr int liveBombRange = 3;
constexpr int safeFrames = 64;

/// A word of XBlast's, and Arena's for the same thing.
using Pair = std::pair<const char*, const char*>;

constexpr auto itemsOfPowers = std::to_array<Pair>({{"air", "pump"},
                                                    {"airpump", "pump"},
                                                    {"cloak", "cloak"},
                                                    {"ghost", "ghost"},
                                                    {"holyGrail", "grail"},
                                                    {"igniteAll", "igniteAll"},
                                                    {"invincible", "invincible"},
                                                    {"kick", "kick"},
                                                    {"life", "heart"},
                                                    {"mayhem", "mayhem"},
                                                    {"poison", "poison"},
                                                    {"rc", "detonator"},
                                                    {"specialBomb", "specialBomb"},
                                                    {"speed", "skates"},
                                                    {"stunOthers", "thunder"},
                                                    {"teleport", "teleport"}});
/// These play differently, but are better than nothing.
constexpr auto standIns = std::to_array<Pair>({{"slow", "slow"}, {"speed2", "skates"}, {"phantom", "ghost"}});
constexpr auto curses = std::to_array<Pair>({{"bomb", "dropper"},
                                             {"empty", "jammed"},
                                             {"mini", "weak"},
                                             {"reverse", "reversed"},
                                             {"run", "hasty"},
                                             {"slow", "slow"}});
constexpr auto bombKinds = std::to_array<Pair>({{"", ""},
                                                {"close", ""},
                                                {"snipe", ""},
                                                {"construction", "builder"},
                                                {"destruction", "wrecker"},
                                                {"firecracker", "firecracker"},
                                                {"fungus", "fungus"},
                                                {"grenade", "grenade"},
                                                {"napalm", "napalm"},
                                                {"pyro", "pyro"},
                                                {"random", "surprise"},
                                                {"renovation", "shover"},
                                                {"threebombs", "triple"},
                                                {"trianglebombs", "triangle"}});
constexpr auto bumps = std::to_array<Pair>({{"", ""},
                                            {"null", ""},
                                            {"snooker", ""},
                                            {"anticlockwise", "left"},
                                            {"clockwise", "right"},
                                            {"contact", "explode"},
                                            {"randomdir", "random"},
                                            {"rebound", "rebound"}});
constexpr auto directions = std::to_array<Pair>({{"up", "n"}, {"right", "e"}, {"down", "s"}, {"left", "w"}});
constexpr auto themes = std::to_array<Pair>({{"iron_floor", "foundry"},
                                             {"button_floor", "foundry"},
                                             {"hole_floor", "foundry"},
                                             {"chess_floor", "manor"},
                                             {"karo_dark", "manor"},
                                             {"dark_way", "manor"},
                                             {"ghost", "manor"},
                                             {"karo_light", "glacier"},
                                             {"sphere_half", "glacier"},
                                             {"check", "glacier"},
                                             {"hex", "lagoon"},
                                             {"lego_floor", "lagoon"},
                                             {"mr_beam_free", "lagoon"}});

/// The second at which each kind of shrinking begins, unless that is half time. Those that take a row at a time begin
/// when they have taken about as many cells as a ring has.
constexpr auto ringStarts = std::to_array<std::pair<const char*, int>>({{"circle", 12},
                                                                        {"compound", 16},
                                                                        {"compoundExtra", 16},
                                                                        {"compoundF", 16},
                                                                        {"compoundSolid", 16},
                                                                        {"diag", 33},
                                                                        {"down", 26},
                                                                        {"downF", 26},
                                                                        {"earlySpiral", 36},
                                                                        {"horizontal", 12},
                                                                        {"istySpiral", 8},
                                                                        {"lazyCompoundF", 32},
                                                                        {"outwardSpiral", 25},
                                                                        {"savageCompound", 16},
                                                                        {"spiral5", 24},
                                                                        {"spiralLego", 72},
                                                                        {"spiralPlus", 55}});

template <typename Table>
auto lookUp(const Table& table, const QString& word) {
    const auto* found =
        std::ranges::find_if(table, [&](const auto& row) { return word == QLatin1StringView(row.first); });
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

int secondOf(int frame) {
    return std::max((frame + (framesPerSecond / 2)) / framesPerSecond, 1);
}

char terrainOf(char cell) {
    switch (cell) {
    case 'B':
    case 'R':
        return BattleDraft::wall;
    case 'X':
        return BattleDraft::box;
    case 'v':
        return BattleDraft::water;
    case 'V':
        return BattleDraft::outside;
    default:
        return BattleDraft::floor;
    }
}

class Converter {
public:
    Converter(const XBlastLevel& source, const Game& arena, std::string fallbackName)
        : m_source(source), m_use(source), m_draft(arena, std::move(fallbackName), mapSize), m_cells(source.cells) {
        for (const Phrase& warning : source.warnings) {
            m_draft.warn(warning);
        }
        m_draft.setTexts(source.name, source.author, source.hint);
        m_draft.level.theme = lookUp(themes, source.floorPicture).value_or("meadow");
        m_extra = itemFor(source.extra, m_use.hasExtra);
        setKit();
        setVirus();
        setBombKinds();
        setSliding();
        placeStarts();
        layCells();
        addTimedWalls();
        fillBoxes();
        setRing();
    }

    LoadedLevel finish() && { return std::move(m_draft).finish(); }

private:
    /// Returns the item for an extra or a part of the kit. It is empty if that does nothing, or is lost.
    std::string itemFor(const QString& power, bool isInPlay) {
        const QString key = keyNeededBy(power);
        const bool needsBombs = power == "rc" || power == "specialBomb" || power == "choicebombtype";
        if (power.isEmpty() || (!key.isEmpty() && key != m_source.key) || (power == "stop" && !m_use.hasSlidingBombs)) {
            return {};
        }
        const std::optional<const char*> item = lookUp(itemsOfPowers, power);
        if (isInPlay && (!needsBombs || m_use.hasOwnBombs)) {
            if (power == "rc" && m_source.key != "rc") {
                m_draft.warn(
                    phrase("Store", "XBlast's remote control has no key here, but Gridfire's detonator works"));
            } else if (power == "stop") {
                m_draft.warn(
                    phrase("Store", "everybody can stop their sliding bombs, without XBlast's extra \"stop\""));
            } else if (!item) {
                m_draft.warn(phrase("Store", "Gridfire has nothing that plays like XBlast's extra \"%1\"").arg(power));
            }
        }
        return item.value_or(lookUp(standIns, power).value_or(""));
    }

    void setKit() {
        // XBlast counts bombs down until it has exactly none, so a negative number never runs out.
        m_draft.setNumber("startBombs", m_source.bombs < 0 ? std::numeric_limits<int>::max() : m_source.bombs);
        m_draft.setNumber("startRange", m_source.range);
        m_draft.setNumber("fuseTicks", ticksPerFrame * m_source.fuseFrames);
        m_draft.setNumber("safeTicks", ticksPerFrame * safeFrames);
        for (const QString& power : m_source.kit) {
            // In Arena, every player can stop their bombs.
            if (const std::string item = power == "stop" ? "" : itemFor(power, true); !item.empty()) {
                m_draft.addToKit(item);
            }
        }
        if (m_source.kit.contains("cloak")) {
            m_draft.warn(phrase("Store", "players are not cloaked for the whole round, as they are in XBlast"));
        }
        if (m_source.key == "rc" && (m_source.kit.contains("rc") || m_extra == "detonator")) {
            m_draft.setNumber("secondKeyDetonates", 1);
        }
        if (m_use.hasExtra && m_extra == "heart" &&
            (m_source.reviveKit != m_source.kit || m_source.reviveVirus != m_source.virus)) {
            m_draft.warn(
                phrase("Store", "a player who loses a heart keeps their kit and curse, which XBlast would change"));
        }
    }

    void setVirus() {
        if (m_source.virus.isEmpty()) {
            return;
        }
        if (const std::optional<const char*> curse = lookUp(curses, m_source.virus)) {
            m_draft.setKeyword("lastingCurse", *curse);
        } else if (m_source.virus != "malfunction" || m_use.hasOwnBombs) {
            m_draft.warn(
                phrase("Store", "Gridfire has no curse like XBlast's lasting virus \"%1\"").arg(m_source.virus));
        }
        if (m_use.hasExtra && m_source.virus != "run" && (m_source.extra == "speed" || m_source.extra == "mayhem")) {
            m_draft.warn(phrase("Store", "the extra does not cure the lasting virus, as it does in XBlast"));
        }
    }

    void setBombKind(const char* option, const QString& type, bool isInPlay) {
        const std::optional<const char*> kind = lookUp(bombKinds, type);
        if (isInPlay && kind) {
            m_draft.setKeyword(option, *kind);
        } else if (isInPlay && (type != "search" || m_use.hasSlidingBombs)) {
            m_draft.warn(phrase("Store", "XBlast's bombs of the type \"%1\" become plain ones").arg(type));
        }
    }

    void setBombKinds() {
        const auto resolved = [this](const QString& type) {
            const QString& named = type == "default" ? m_source.defaultBomb : type;
            return named == "default" ? QString() : named;
        };
        setBombKind("bombKind", resolved(m_source.defaultBomb), m_use.hasOwnBombs);
        setBombKind("specialBombKind", resolved(m_source.specialBomb), m_use.hasSpecialBombs);
        if (m_use.hasSpecialBombs) {
            m_draft.level.options.emplace("specialBombKind", "plain");
            m_draft.setNumber("specialBombs", m_source.specialBombs);
        }
        const QString hidden = resolved(m_source.hiddenBomb);
        m_liveFuseTicks = ticksPerFrame * m_source.fuseFrames;
        if (hidden == "short") {
            m_liveFuseTicks /= 4;
        } else if (hidden == "blastnow") {
            m_liveFuseTicks = 1;
        } else {
            setBombKind("kegKind", hidden, m_use.hasLiveBombs);
        }
        if (m_source.flameSlowness > 1 && m_use.hasAnyBombs) {
            m_draft.warn(phrase("Store", "blasts do not spread in slow motion, as they do in XBlast"));
        }
    }

    /// `own` is the click that only this kind of obstacle has.
    void setBump(const char* option, const QString& click, Pair own) {
        std::optional<const char*> bump = click == own.first ? own.second : lookUp(bumps, click);
        if (click == "initial" && m_source.direction.isEmpty()) {
            bump = "";
        }
        if (bump) {
            m_draft.setKeyword(option, *bump);
        } else if (m_use.hasSlidingBombs) {
            m_draft.warn(phrase("Store", "a sliding bomb stops where XBlast's would do \"%1\"").arg(click));
        }
    }

    void setSliding() {
        setBump("slideHitsWall", m_source.wallClick, {"", ""});
        setBump("slideHitsBomb", m_source.bombClick, {"snooker", "push"});
        setBump("slideHitsPlayer", m_source.playerClick, {"thru", "pass"});
        if (m_use.hasSlidingBombs) {
            m_draft.setNumber("slideStuns", 1);
        }
        m_draft.setKeyword("bombsSlide", lookUp(directions, m_source.direction).value_or(""));
        if (!m_source.haunt.isEmpty()) {
            // XBlast wakes a bomb in one frame out of this many.
            m_draft.setNumber("hauntTicks", ticksPerFrame * (m_source.haunt == "fast" ? 10 : 35));
        }
        if (m_source.nastyGentleness > 0) {
            m_draft.setNumber("wallBombChance", std::max(100 / m_source.nastyGentleness, 1));
            m_draft.setNumber("wallBombRange", m_source.nastyRange);
            if (m_source.hasOddNastyWalls) {
                m_draft.warn(phrase(
                    "Store", "the walls launch their bombs from other sides, or at other times, than in XBlast"));
            }
        }
        if (m_use.wraps) {
            m_draft.warn(phrase("Store", "the edge of the map stops what XBlast would bring back at the other edge"));
        }
    }

    /// It is empty unless an item lies on such a cell.
    std::string itemOn(char cell) const {
        constexpr auto plainItems = std::to_array<Pair>({{"b", "bomb"}, {"r", "range"}, {"s", "curse"}});
        return cell == 'q' ? m_extra : lookUp(plainItems, QChar::fromLatin1(cell)).value_or("");
    }

    /// A player takes an item under their start at once, unless it is a virus. If all do, it is a part of the kit.
    void placeStarts() {
        const std::vector<Cell>& starts = m_source.starts;
        const std::string item = itemOn(m_cells[starts.front()]);
        const bool isKit = !item.empty() && item != "curse" &&
                           std::set(starts.begin(), starts.end()).size() == starts.size() &&
                           std::ranges::all_of(starts, [&](Cell start) { return itemOn(m_cells[start]) == item; });
        if (isKit) {
            m_draft.addToKit(item);
        }
        for (int seat = 0; const Cell start : starts) {
            const char cell = std::exchange(m_cells[start], '_');
            if (!isKit && (cell == 'e' || !itemOn(cell).empty() || terrainOf(cell) != BattleDraft::floor)) {
                m_draft.warn(phrase("Store", "what a start stands on in XBlast is cleared away"));
            }
            m_draft.addStart(start, ++seat);
        }
    }

    void layCells() {
        for (const Cell cell : m_cells.cells()) {
            m_draft.level.terrain[cell] = terrainOf(m_cells[cell]);
            if (const std::string item = itemOn(m_cells[cell]); !item.empty()) {
                m_draft.addPickup(cell, item);
            } else if (m_cells[cell] == 'e') {
                m_draft.level.objects.push_back(
                    {"keg", cell, {{"range", liveBombRange}, {"fuseTicks", m_liveFuseTicks}}});
            }
        }
    }

    /// In a frame that has both, XBlast builds its walls first.
    void addTimedWalls() {
        const bool buildsFirst = m_source.walls.frame <= m_source.floors.frame;
        int comeSecond = secondOf(m_source.walls.frame);
        int goSecond = secondOf(m_source.floors.frame);
        for (const Cell cell : m_cells.cells()) {
            const char terrain = m_draft.level.terrain[cell];
            const bool isListedTwice = m_source.walls.has(cell) && m_source.floors.has(cell);
            const bool comes =
                m_source.walls.has(cell) && (terrain != BattleDraft::wall || (isListedTwice && !buildsFirst));
            const bool isBuilt = isListedTwice && buildsFirst;
            const bool goes = m_source.floors.has(cell) && (terrain != BattleDraft::floor || isBuilt);
            if (m_source.floors.has(cell) && !isBuilt && !itemOn(m_cells[cell]).empty()) {
                m_draft.warn(phrase("Store", "an item stays that XBlast would take away at a set time"));
            }
            if ((!comes && !goes) || terrain == BattleDraft::outside) {
                continue;
            }
            if (comes && goes && comeSecond == goSecond) {
                ++(buildsFirst ? goSecond : comeSecond);
            }
            Properties times;
            if (comes) {
                times["comeSeconds"] = comeSecond;
            }
            if (goes) {
                times["goSeconds"] = goSecond;
            }
            m_draft.level.objects.push_back({"timedWall", cell, std::move(times)});
        }
    }

    void fillBoxes() {
        const BoxShares& shares = m_source.shares;
        Weights drops{{"bomb", shares.bomb}, {"range", shares.range}, {"curse", shares.virus}};
        int percent = shares.bomb + shares.range + shares.virus;
        if (!m_extra.empty()) {
            drops[m_extra] = shares.extra;
            percent += shares.extra;
        }
        m_draft.hideItems(std::move(drops), percent);
        if (shares.liveBomb > 0) {
            const int rest = 100 - percent;
            m_draft.setNumber("kegChance", ((100 * shares.liveBomb) + (rest / 2)) / rest);
            m_draft.setNumber("kegRange", liveBombRange);
            m_draft.setNumber("kegFuseTicks", m_liveFuseTicks);
        }
        // XBlast always scatters the bombs and ranges of the dead.
        m_draft.setNumber("scatter", 1);
        if (m_use.hasViruses) {
            m_draft.setNumber("contagious", 1);
            m_draft.setNumber("moreCurses", 1);
        }
        if (m_source.extraDistribution == "get" || m_source.extraDistribution == "double") {
            m_draft.setKeyword("returningItem", m_extra);
        }
        if (m_source.extraDistribution == "double" && m_use.hasExtra && !m_extra.empty()) {
            m_draft.warn(phrase("Store", "an extra that is taken returns once, and not twice as in XBlast"));
        }
    }

    /// With or without shrinking, everybody dies when XBlast's time is up.
    void setRing() {
        const QString& shrink = m_source.shrink;
        const int seconds = secondOf(roundFrames);
        m_draft.setNumber("timeLimit", seconds);
        m_draft.setNumber("shrinkSeconds", shrink.isEmpty() ? 0 : lookUp(ringStarts, shrink).value_or(seconds / 2));
        m_draft.setKeyword("ringShape", shrink.contains("spiral", Qt::CaseInsensitive) ? "spiral" : "");
    }

    const XBlastLevel& m_source;
    Use m_use;
    BattleDraft m_draft;
    /// The source's cells, with the starts cleared.
    Grid<char> m_cells;
    /// The item that stands for the level's extra, if any does.
    std::string m_extra;
    int m_liveFuseTicks = 0;
};

} // namespace

LoadedLevel convert(const XBlastLevel& source, const Game& arena, std::string fallbackName) {
    return Converter(source, arena, std::move(fallbackName)).finish();
}

} // namespace gridfire::xblast
