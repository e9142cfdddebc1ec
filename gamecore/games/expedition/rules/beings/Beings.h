#pragma once

#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/games/expedition/rules/items/Items.h"

/// All that stands, lies or flies in a room. Every enum here is stored by number: append only.
namespace gridfire::expedition {

/// The kinds of hero.
enum class Calling : std::uint8_t { Knight, Archer, Mage, Healer };
inline constexpr std::array allCallings{Calling::Knight, Calling::Archer, Calling::Mage, Calling::Healer};

struct CallingKind {
    /// Its look.
    const char* id;
    int health;
    Skills skills;
    /// Ids of items; the first is in the hand.
    std::array<const char*, 2> weapons;
    Phrase label;
    Phrase hint;
};

const CallingKind& kindOf(Calling calling);

inline constexpr int longAgo = -1000;
/// Of runes on a weapon, and of a trait.
inline constexpr int maxStacked = 20;
inline constexpr int maxSpread = 2;
/// Of health, gold, damage and the like: far from overflowing when multiplied by a percentage.
inline constexpr int maxAmount = 999'999;

/// An item, and what has been done to it. That goes with a weapon when it changes hands.
struct Ware {
    Item item{};
    int might = 0;
    int spread = 0;
    bool mirrors = false;
    /// Until a life staff is ready again.
    int roomsToWait = 0;
};

/// What a hero was last told.
struct News {
    enum class Kind : std::uint8_t { None, Item, Gold, Food, NoMana, NotReady, NobodyFallen, SpecialReady, Setback };

    Kind kind = Kind::None;
    /// An item's row, or an amount.
    int number = 0;
    int since = longAgo;
};

struct Hero {
    /// Lines of the list from which a level's gain is chosen: the arts, and then health.
    static constexpr int gainCount = static_cast<int>(allArts.size()) + 1;

    Seat seat{};
    Calling calling{};
    Point position;
    Side side = Side::Right;
    bool isWalking = false;
    int health = 1;
    int maxHealth = 1;
    int mana = fullMana;
    int rage = 0;
    Skills skills;
    int level = 1;
    int experience = 0;
    /// Levels for which nothing has been chosen yet.
    int gainsOwed = 0;
    /// Set while the list of gains is open.
    std::optional<int> cursor;
    int score = 0;

    /// The first is in the hand.
    std::array<Ware, 2> weapons;
    std::optional<Item> pocket;
    int vigour = 0;
    int pride = 0;
    int greed = 0;
    bool wasHitHere = false;

    int swungAt = longAgo;
    int spunAt = longAgo;
    int readyAt = 0;
    /// A tap that came just before the weapon was ready.
    bool owesAttack = false;
    int stunnedUntil = 0;
    int safeUntil = 0;
    int fellAt = longAgo;
    bool hasQuit = false;
    int ticksInDoor = 0;
    News news;

    bool isUp() const { return health > 0; }
    bool isFallen() const { return !isUp() && !hasQuit; }
    void heal(int amount) { health = std::min(health + amount, maxHealth); }
    int experienceNeeded() const { return 10 + (20 * level); }
    /// Back to the beginning, as this kind of hero.
    void become(Calling newCalling);
    /// Of one blow or shot.
    int damageWith(const Ware& weapon) const;
};

struct Enemy {
    /// From Keg on it takes no blows, and from Calm on it is no longer part of the fight.
    enum class Mode : std::uint8_t { Waking, Walking, WindingUp, Attacking, Stunned, Down, Keg, Calm, Dying };

    int id = 0;
    Species species{};
    Point position;
    Side side = Side::Left;
    int health = 1;
    int maxHealth = 1;
    Mode mode = Mode::Waking;
    int since = 0;
    /// When every mode but Walking ends.
    int until = 0;
    /// The next or present one of its moves.
    int move = 0;
    int readyAt = 0;
    /// The middle row of a curtain's gap.
    int gapRow = 0;

    std::optional<Seat> target;
    Heading heading = Heading::West;
    bool isMoving = false;
    int turnsAt = 0;
    /// The way round the last obstacle: 1 for clockwise, or -1.
    int wayRound = 1;
    bool isGoingRound = false;
    int givesUpAt = longAgo;
    int sulksUntil = 0;

    int poisonedUntil = 0;
    int poisonDamage = 0;
    int chilledUntil = 0;
    /// Who gets the credit for it.
    Seat hurtBy{};
    /// For each seat, the last volley that went through it, which must not hit it again.
    std::array<int, maxSeats> piercedBy{};
    /// Nobody can get at it, so in a run it does not keep the doors shut.
    bool isCaged = false;
    /// It leaves nothing, or a lich could be milked for ever.
    bool isSummoned = false;

    const SpeciesKind& kind() const { return kindOf(species); }
    const Move& nextMove() const { return kind().moves[move]; }
    bool canBeHit() const { return mode < Mode::Keg; }
    bool isHostile() const { return mode < Mode::Calm; }
    /// A boss with half of its health gone hardly rests between its moves.
    bool isFurious() const { return kind().isBoss() && canBeHit() && 2 * health <= maxHealth; }
    void begin(Mode newMode, int tick, int ticks) {
        mode = newMode;
        since = tick;
        until = tick + ticks;
        isMoving = false;
    }
};

struct Shot {
    int id = 0;
    /// The id of the first that was loosed with it.
    int volley = 0;
    Missile missile{};
    Point position;
    Side side = Side::Right;
    /// Downwards, in units a tick.
    int drift = 0;
    int rangeLeft = 0;
    int damage = 0;
    /// None for an enemy's.
    std::optional<Seat> owner;
    int since = 0;
};

struct Turret {
    int id = 0;
    Point position;
    Side side = Side::Right;
    Seat owner{};
    Ware staff;
    int firedAt = longAgo;
    int until = 0;
};

/// Whatever stays in a room when the party leaves.
struct Thing {
    enum class Kind : std::uint8_t { Item, Gold, Food, Chest, OpenChest, Stall, EmptyStall, Statue, Stairs, Gone };

    int id = 0;
    Kind kind{};
    int chamber = 0;
    Point position;
    Ware ware;
    /// Gold, a price, or a statue's calling.
    int amount = 0;
    /// It hopped out from there, then.
    Point from;
    int since = longAgo;
};

/// Something that the last step did, for the scene's events.
struct Happening {
    enum class Kind : std::uint8_t {
        Hit,
        Prick,
        Hurt,
        Thud,
        Fire,
        Keg,
        Special,
        Slam,
        Splinters,
        Fall,
        Coin,
        Take,
        Buy,
        Refused,
        Heal,
        Drink,
        Level,
        Rise,
        Blink,
        Summon,
        Scroll,
        Cleared,
        Swap
    };

    Kind kind{};
    Point position;
};

} // namespace gridfire::expedition
