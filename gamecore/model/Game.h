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

/// How a view frames a level.
enum class Camera : std::uint8_t {
    /// Shows the whole level, and follows the players only if the cells would be too small.
    Overview,
    /// Follows the players, unless the whole level fits at about the same size.
    Close,
    /// Shows the whole board, and follows nobody.
    Board
};

class MatchFormat;
class Missions;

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
    /// Unless this is empty, the stat with this id takes the place of `max`.
    std::string maxFrom;
    /// Their ids are poses of the look `item`.
    std::vector<Keyword> kinds;
    /// The players are told when this stat of the round rises, as it does when the next maze begins.
    bool announcesRise = false;
    /// A gauge that is of use only once it is full, and so must look different then.
    bool isCharge = false;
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
    std::vector<GuideEntry> guide;
    Schema schema;
    Camera camera = Camera::Overview;
    /// The formats that the game can be played in (gamecore/match/format). The first is the default.
    std::vector<std::shared_ptr<const MatchFormat>> formats;
    /// What only some games have. The folder `parts` has a header for each.
    Parts parts;

    bool isTurnBased() const { return pacing == Pacing::OnInput; }
    // Each of these returns null if the game has nothing with this id.
    const Keyword* findFate(std::string_view fateId) const { return findById(fates, fateId); }
    const StatSpec* findStat(std::string_view statId) const { return findById(stats, statId); }
};

/// Ids from the game's part::OptionalRules.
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
    /// The id of the match's format, if that changes how a round is played. Otherwise it is empty.
    std::string_view mode;
    /// The levels of a round that is dealt from many. They have no errors.
    std::span<const Level> deck;
    /// Values for the options of the game's part::HouseRules. Each fits its option, and other keys are ignored.
    Properties houseRules;
    /// In a game with part::FreeTeams, seats with one number are a team, and wear that number's colours. It is at most
    /// the number of the game's seats. If all are 0, the level decides.
    PerSeat<int> teams;
    /// Each is 0, or one of part::HouseRules::handicaps.
    PerSeat<int> handicaps;
    /// Ids from the game's part::Characters, if those differ in play. For an empty or unknown one, the game chooses.
    PerSeat<std::string> characters;
    /// The ids of what the players have yet to unlock, which the round leaves out. Unknown ones are ignored.
    std::span<const std::string> locked;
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

    /// Null if none of the game's levels can be a mission (parts/Missions.h).
    virtual const Missions* missions() const { return nullptr; }
};

/// An empty room with a border, or the game's empty board.
Level blankLevel(const Game& game, std::string name, Size size);

} // namespace gridfire
