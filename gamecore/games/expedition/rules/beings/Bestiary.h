#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/games/expedition/rules/effects/Effect.h"

namespace gridfire::expedition {

/// One attack: a wind-up that shows it coming, the deed, and a rest. Threats.h says where each kind hits.
struct Move {
    enum class Kind : std::uint8_t {
        // These need the quarry on the attacker's line.
        Strike,
        /// In `count` rows, `spacing` apart.
        Shoot,
        /// The same, over and over while it lasts.
        Stream,
        /// `count` shots that spread out.
        Fan,
        /// It hits `count` whole rows at once.
        Beam,
        Charge,
        /// It hauls whoever it hits to the attacker.
        Drag,
        // These hit all round the attacker.
        Slam,
        /// The same, and it is the attacker's end.
        Explode,
        // These work from anywhere within reach.
        /// Shots in every row but a gap.
        Curtain,
        /// `count` shots in all directions.
        Ring,
        /// It hits where the quarry stood, and `count` - 1 places near that.
        Lob,
        /// The attacker lands where the quarry stood.
        Leap,
        /// It hits `count` whole columns, `spacing` apart.
        Columns,
        /// It hits the quarry's row and column.
        Cross,
        /// It hits every other square round the quarry.
        Chequer,
        // These hurt nobody.
        /// The attacker appears behind the quarry.
        Vanish,
        /// It calls up `count` minions.
        Summon,
        /// It heals the others.
        Mend,
        /// It hastens the others.
        Rally,
        /// It puts barrels round the quarry.
        Barricade
    };

    Kind kind{};
    int windupTicks = 0;
    int activeTicks = 0;
    int restTicks = 0;
    int damage = 0;
    int reach = 0;
    /// Of a strike or a charge, and half the side of what a lob or a leap hits.
    int halfHeight = 0;
    Missile missile{};
    int count = 1;
    int spacing = 0;
    /// What it gives whoever it hits.
    std::optional<Condition> ailment;
    /// What it leaves where it lands, or along a charge.
    std::optional<Litter> litter;
    /// A boss has a pose for each move. The others share `windup` and `attack`.
    const char* pose = "strike";
    /// A boss makes it from this phase on, counted from 0.
    int phase = 0;

    bool needsLine() const { return kind <= Kind::Drag; }
    bool isClose() const { return kind == Kind::Strike || kind == Kind::Slam || kind == Kind::Explode; }
    bool isHarmless() const { return kind >= Kind::Vanish; }
    bool shoots() const {
        return EnumSet{Kind::Shoot, Kind::Stream, Kind::Fan, Kind::Curtain, Kind::Ring}.contains(kind);
    }
};

/// What sets a species apart, besides its moves.
enum class Nature : std::uint8_t {
    Boss,
    /// It fights for the party.
    Ally,
    Flies,
    /// It stays behind those who brawl.
    KeepsBack,
    /// Blows and shots from the front barely hurt it, except while it attacks or rests.
    Shielded,
    /// Blows do not stun it.
    Armoured,
    /// Shots go through it, except while it attacks or rests.
    Phantom,
    /// It cannot be hit while it moves.
    Burrows,
    /// It waits in disguise until somebody comes near.
    Lurks,
    /// Two small ones take its place when it dies.
    Splits,
    /// It dies in a ring of shards.
    Bursts,
    /// It gets up once more, unless it dies burning or knocked down.
    Undying,
    /// Its blow takes gold, with which it runs.
    Steals,
    /// It heals while it is left alone, unless it burns or is poisoned.
    Regrows,
    /// A blow against it hurts the hero.
    Spiky,
    /// It sends a shot back, and then cannot for a while.
    Mirrored,
    /// It vanishes when it is hit, and then cannot for a while.
    Flickers,
    /// It heals by what its blows take.
    Drains,
    /// It cannot be hurt for a while after it has summoned, as long as its minions live.
    Wards
};

struct SpeciesKind {
    /// Its kind in a level and in a save.
    std::string id;
    EnumSet<Nature> natures;
    int health = 1;
    /// Without any, it never leaves its place.
    Pace pace;
    /// Of its body, for blows and for keeping apart.
    int radius = 85;
    /// What it gives in experience, and about what it leaves in gold.
    int worth = 0;
    /// Made in turn. An ally without any only follows.
    std::vector<Move> moves;
    Phrase label;
    Phrase hint;
    /// The id of what it summons.
    std::string minion;
    /// Where a run deals it. Without one, it comes only where something calls for it.
    std::optional<Setting> setting;
    /// If this is empty, its id is its look.
    std::string look;
    /// As 0xRRGGBB.
    std::optional<int> tint;
    int sizePercent = 100;
    /// The id of an item that it leaves besides the usual, or empty.
    std::string drops;

    bool is(Nature nature) const { return natures.contains(nature); }
    bool isBoss() const { return is(Nature::Boss); }
    bool isAlly() const { return is(Nature::Ally); }
    bool flies() const { return is(Nature::Flies); }
    bool isFixed() const { return pace.straight == 0; }
};

/// Lists the enemies, the bosses and the allies. Saves hold their ids, so rows may be added anywhere.
const std::vector<SpeciesKind>& bestiary();

/// Returns null if the bestiary has none such.
const SpeciesKind* speciesNamed(std::string_view id);

} // namespace gridfire::expedition
