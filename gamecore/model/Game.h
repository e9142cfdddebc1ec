#pragma once

#include "gamecore/model/Bot.h"
#include "gamecore/model/Generator.h"
#include "gamecore/model/Problem.h"
#include "gamecore/model/Schema.h"
#include "gamecore/model/Simulation.h"

#include <memory>
#include <set>

namespace gridfire {

enum class Pacing {
    /// ticksPerSecond steps a second, whatever the players do.
    RealTime,
    /// One step for each choice that a player makes.
    OnInput
};

struct SeatRange {
    int min = 1;
    int max = 1;
};

/// What a game calls one of the controls.
struct NamedAction {
    Action action{};
    /// As scripts write it.
    std::string name;
    Phrase label;
};

/// One illustrated paragraph of a game's help page.
struct GuideEntry {
    std::string look;
    std::string pose;
    Phrase title;
    Phrase text;
    /// Small scenes that show it at work, all of one size.
    std::vector<Scene> examples;
    /// What it is listed under, with those next to it that have the same. The first ones need none.
    Phrase heading;
};

struct StatSpec {
    enum class Style {
        Count,
        /// Takes no room in the HUD while it is 0.
        CountIfAny,
        /// Has it or not: an icon alone.
        Badge,
        /// Seconds, shown as a clock.
        Countdown,
        /// A bar that is full at `max`, and warns from `low` down.
        Gauge,
        /// Points: a count that may be long.
        Score,
        /// A countdown that is shown large, over the board.
        Alarm,
        /// Something carried: one of `kinds`, from 1, or 0 for nothing.
        Item,
        /// Only for text output, or for a gauge's `maxFrom`.
        Unshown
    };

    std::string id;
    Phrase label;
    Style style = Style::Count;
    int max = 0;
    int low = 0;
    /// Unless this is empty, the figure with this id takes the place of `max`.
    std::string maxFrom;
    /// Their ids are poses of the look `item`.
    std::vector<Keyword> kinds;

    /// Where a gauge is full, given the figures that it stands among.
    int maxAmong(const std::vector<Stat>& among) const;
    /// Whether a seat's or a round's list of figures is the poorer without it.
    bool isShown(int value) const {
        return style != Style::Unshown &&
               (value != 0 || (style != Style::CountIfAny && style != Style::Badge && style != Style::Item));
    }
};

/// A way to play in which one round is dealt from all the levels of the match.
struct Mode {
    std::string id;
    Phrase label;
    Phrase hint;
};

struct GameInfo {
    std::string id;
    Phrase title;
    Phrase goal;
    /// Rises whenever the same inputs would give another round.
    int rulesVersion = 1;
    Pacing pacing = Pacing::RealTime;
    SeatRange seats;
    /// Without any, every viewer gets the same scene, so one serves all.
    bool hasSecrets = true;
    std::vector<NamedAction> actions;
    std::vector<StatSpec> stats;
    /// The ways to die.
    std::vector<Keyword> fates;
    /// Parts of the game that a match can go without.
    std::vector<Keyword> switches;
    std::vector<GuideEntry> guide;
    Schema schema;
    /// What players call the teams, from team 1 on; none if they are only numbers.
    std::vector<Phrase> teamNames;
    /// Set if a direction that is pressed lasts until this action is. A screen that sees keys come up taps it then.
    std::optional<Action> stopAction;
    /// All seats win or lose together. A match is then each of its levels once, and ends with the first that is lost.
    bool isCooperative = false;
    /// With a seat's figure in the style Score, high scores are kept for each keyword of this option of the level.
    std::string scoresBy;
    /// Unless this is 0, the HUD has a radar that reaches so many cells.
    int radarCells = 0;
    /// Why a round is drawn, where the scene does not show that.
    Phrase causeOfDraw;
    /// The first is the default. A match without a mode plays its levels in turn, as in any game.
    std::vector<Mode> modes;
    /// With a mode, the match needs a level for each keyword of this option. The first keyword is its default.
    std::string dealsBy;
    /// The texts of Scene::remarks.
    std::vector<Keyword> sayings;

    bool hasMoreSeatsThanTeams() const { return !teamNames.empty() && std::ssize(teamNames) < seats.max; }

    // Each is null if the game has none with this id.
    const Keyword* findFate(std::string_view fateId) const;
    const StatSpec* findStat(std::string_view statId) const;
    const Mode* findMode(std::string_view modeId) const;
    const Keyword* findSaying(std::string_view sayingId) const;
};

/// Ids from GameInfo::switches.
using Switches = std::set<std::string, std::less<>>;

struct RoundSetup {
    /// Has no errors. The simulation copies what it needs.
    const Level& level;
    /// No more than Game::seatsOn(level), and all within GameInfo::seats.
    SeatSet seats;
    Seed seed = 0;
    Switches switchedOff;
    /// The seats that bots play. Where they are companions, decisions are left to the people.
    SeatSet bots;
    /// One of GameInfo::modes, and the levels to deal from, which have no errors; or both are empty.
    std::string_view mode;
    std::span<const Level> deck;
};

/// A way from one cell to another.
struct Route {
    /// With both ends.
    std::vector<Cell> cells;
    /// 10 for a straight step, and 14 for a diagonal one.
    int cost = 0;

    bool operator==(const Route&) const = default;
};

/// The optional part of a game that shows designers how things get about.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Whose ways they are, such as "A chaser's path".
    virtual Phrase label() const = 0;
    /// On the level as designed, finished or not. None if there is no way, or a cell is off the grid.
    virtual std::optional<Route> route(const Level& level, Cell from, Cell to) const = 0;
};

/// All that the launcher, editor, views and files know of a game. It has no state, so any thread may use it.
class Game {
public:
    virtual ~Game() = default;

    virtual const GameInfo& info() const = 0;
    virtual Problems validate(const Level& level) const = 0;

    /// How many can play this level at most.
    virtual int seatsOn(const Level& level) const = 0;

    /// Fails, and says why, if these seats could never win a round of this level, which has no errors.
    virtual Result<> checkWinnable(const Level& /*level*/, SeatSet /*seats*/) const { return {}; }

    /// From 1, or 0 if the level has no place for this seat. Seats of one team win together.
    virtual int teamOf(const Level& /*level*/, Seat seat) const { return numberOf(seat); }

    /// The level as designed, finished or not. The editor asks after every change, so it must be quick.
    virtual Scene preview(const Level& level) const = 0;

    virtual std::unique_ptr<Simulation> start(const RoundSetup& setup) const = 0;

    /// Null if the game has no bots.
    virtual const BotMaker* bots() const { return nullptr; }

    /// Null if the game cannot make up levels.
    virtual const Generator* generator() const { return nullptr; }

    /// Null if nothing in the game finds its way.
    virtual const Navigator* navigator() const { return nullptr; }
};

/// An empty room with a border, or the game's empty board.
Level blankLevel(const Game& game, std::string name, Size size);

} // namespace gridfire
