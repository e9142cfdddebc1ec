#pragma once

#include "gamecore/games/expedition/rules/Record.h"
#include "gamecore/games/expedition/rules/Things.h"
#include "gamecore/games/expedition/rules/beings/Creature.h"
#include "gamecore/games/expedition/rules/beings/Hero.h"
#include "gamecore/games/expedition/rules/combat/Missiles.h"
#include "gamecore/games/expedition/rules/quests/Task.h"
#include "gamecore/games/expedition/rules/rooms/Fixture.h"
#include "gamecore/games/expedition/rules/rooms/FloorPlan.h"
#include "gamecore/games/expedition/rules/rooms/Itinerary.h"
#include "gamecore/games/expedition/rules/rooms/Roster.h"
#include "gamecore/games/expedition/rules/rooms/Wiring.h"
#include "gamecore/model/Game.h"

namespace gridfire::expedition {

/// Ids begin again after this.
inline constexpr int maxId = 1 << 20;

/// A cell that has lost its barrel or its rock, or has gained a barrel.
struct BarrelChange {
    int chamber = 0;
    Cell cell;

    bool operator==(const BarrelChange&) const = default;
};

struct State {
    // The lists have room for so many from the beginning, and never hold more, so that references into them last.
    static constexpr int maxListedEnemies = 2 * maxEnemies;
    static constexpr int maxAllies = 48;
    static constexpr int maxShots = 400;
    static constexpr int maxPatches = 64;
    static constexpr int maxBanes = 16;
    static constexpr int maxTurrets = 16;
    static constexpr int maxThings = 1000;
    static constexpr int maxFixtures = 400;
    static constexpr int maxHappenings = 128;

    explicit State(const RoundSetup& setup);
    /// A copy's lists would have no room to spare. Copy a round through a snapshot.
    State(const State&) = delete;
    State(State&&) = default;
    State& operator=(const State&) = delete;
    State& operator=(State&&) = default;
    ~State() = default;

    const Chamber& chamber() const { return plan[here]; }
    Chamber& chamber() { return plan[here]; }
    /// As it was drawn. `level` is this room as it was dealt.
    const Level& levelOf(const Chamber& place) const;
    /// Makes `level`, `room` and `ground` those of the chamber that the party is in.
    void layRoom();
    /// Sets the devices of one chamber, or of all, as they were drawn.
    void wireChamber(int place);
    void wireFloor();
    const Wiring& wiring() const { return wirings[here]; }
    Wiring& wiring() { return wirings[here]; }
    const Roster& roster() const;
    Cell middle() const { return {room.size().width / 2, room.size().height / 2}; }
    /// The endless mode passes to the next setting after each boss.
    Setting settingOfWave(int number) const;
    Setting setting() const { return mode == RunMode::Endless ? settingOfWave(wave) : floorSetting; }
    /// Returns the species with this id, or null.
    const SpeciesKind* findSpecies(std::string_view id) const;

    const Hero& heroOf(Seat seat) const { return *std::ranges::find(heroes, seat, &Hero::seat); }
    Hero& heroOf(Seat seat) { return *std::ranges::find(heroes, seat, &Hero::seat); }
    /// A different hero goes first each tick, so that no seat always gets what two reach for.
    Hero& heroInTurn(std::size_t turn) { return heroes[(turn + tick) % heroes.size()]; }
    /// Bots leave doors, stairs and the purse to the people, for as long as any are there.
    bool mayDecide(const Hero& hero) const;

    /// The heroes who have not quit.
    int playingCount() const { return static_cast<int>(std::ranges::count(heroes, false, &Hero::hasQuit)); }

    /// Whether an enemy stands between the party and a clear room.
    bool hasFoes() const;
    bool hasBoss() const;
    /// How many waves there are in this room.
    int waveCount() const;
    /// From 0: how much tougher than on the first floor things are.
    int depth() const;

    int newId() { return lastId = (lastId % maxId) + 1; }
    void note(Happening::Kind kind, Point position);
    void tell(Hero& hero, News::Kind kind, int number = 0) const { hero.news = {kind, number, tick}; }
    /// Breaks the barrel there, or puts one there.
    void toggleBarrel(Cell cell);
    /// Turns the rock there into floor.
    void removeRock(Cell cell);
    /// The nearest floor that can be walked to from the doors, and has nothing standing on it.
    Cell freeCellNear(Cell wanted) const;

    // What follows from the set-up.
    RunMode mode;
    Seed seed;
    SeatSet bots;
    std::vector<Level> deck;
    /// One for each room of the deck.
    std::vector<Roster> rosters;
    Itinerary itinerary;
    EnumSet<Calling> lockedHeroes;
    /// The items that this round deals.
    ItemSet pool;
    /// It is a client's guess at the next ticks, in which only what moves a hero or a shot is worked out.
    bool isForesight = false;

    int tick = 0;
    Random random;
    Outcome outcome;
    int lastId = 0;
    int floor = 0;
    Setting floorSetting{};
    FloorPlan plan;
    /// One for each chamber.
    std::vector<Wiring> wirings;
    std::vector<BarrelChange> barrelChanges;
    std::vector<BarrelChange> brokenRocks;
    /// The chart shows every room of this floor.
    bool isMapped = false;
    int here = 0;
    /// From 1; 0 unless there is a fight, for which the doors are shut.
    int wave = 0;
    /// Each counts down while it runs: to the next wave, to the loss of the fallen, and to the floor's restart.
    int restLeft = 0;
    int rescueLeft = 0;
    int setbackLeft = 0;
    /// For so long, every foe has been where nobody can walk, and none has been wounded.
    int standOffTicks = 0;
    /// When the party came into this room, or last fought in it.
    int calmSince = 0;
    /// What is being fought for behind shut doors, and the quest that leads through the floor.
    Task bout;
    Task journey;
    int gold = 0;
    int keys = 0;
    /// The party does double damage to these.
    std::vector<const SpeciesKind*> banes;
    /// The flasks that somebody has drunk from.
    ItemSet tasted;
    Record record;
    std::vector<Hero> heroes;
    std::vector<Creature> enemies;
    std::vector<Creature> allies;
    std::vector<Patch> patches;
    std::vector<Shot> shots;
    std::vector<Turret> turrets;
    std::vector<Thing> things;
    std::vector<Fixture> fixtures;
    std::vector<Happening> happenings;

    // What follows from the above.
    Level level;
    Room room;
    /// What can be walked to from the doors, if barrels are broken.
    DistanceField ground{maxRoom};
    /// The same for what flies.
    DistanceField air{maxRoom};
    /// The part of the ground that can be walked to from a door while every gate is shut.
    DistanceField ungated{maxRoom};
    /// This is room to work in, which means nothing from one use to the next.
    DistanceField nearby{maxRoom};

private:
    Level dealtLevelOf(int place) const;
    void exploreRoom();
};

/// Adds it if there is room.
template <typename T>
void addUpTo(int max, std::vector<T>& list, const std::type_identity_t<T>& element) {
    if (std::ssize(list) < max) {
        list.push_back(element);
    }
}

/// Lists what a save holds of a run, and within which bounds.
void stateFields(State& state, Archive& archive);

} // namespace gridfire::expedition
