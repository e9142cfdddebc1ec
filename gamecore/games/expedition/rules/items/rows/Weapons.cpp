#include "gamecore/games/expedition/rules/items/rows/Rows.h"

namespace gridfire::expedition {
namespace {

ItemKind weapon(const char* id, int price, const ItemKind::Attack& attack, const char* rune, Gifts gifts, Phrase label,
                Phrase hint) {
    const Art art = attack.family < WeaponFamily::Bow
                        ? Art::Melee
                        : (attack.family < WeaponFamily::Staff ? Art::Ranged : Art::Magic);
    return {.id = id,
            .sort = Sort::Weapon,
            .price = price,
            .label = std::move(label),
            .hint = std::move(hint),
            .gifts = std::move(gifts),
            .attack = attack,
            .rating = art,
            .smeltsInto = rune};
}

/// A staff that does these things in place of a shot. Their amounts are percentages of its damage, if it has any.
ItemKind spell(const char* id, int price, const ItemKind::Attack& attack, const char* rune, Effects effects,
               Phrase label, Phrase hint) {
    ItemKind kind = weapon(id, price, attack, rune, {}, std::move(label), std::move(hint));
    kind.effects = std::move(effects);
    kind.weight = kind.does(Effect::Kind::Revive) ? kind.weight : 3;
    return kind;
}

} // namespace

std::vector<ItemKind> meleeRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Condition;
    using enum Trigger;
    using enum WeaponFamily;
    // clang-format off
    return {
        // id, price, {family, damage, cooldown, reach}, the rune that it is smelted into, gifts
        weapon("sword", 30, {Sword, 12, 22, 300}, "rune-damage", {},
               phrase("Expedition", "Sword"), phrase("Expedition", "A sound blade. Its blows stun.")),
        weapon("flame-blade", 60, {Sword, 12, 22, 300}, "rune-fire", when(OnHit, {afflict(victim, Burning, 3, 3)}),
               phrase("Expedition", "Flame blade"),
               phrase("Expedition", "Sets enemies on fire, and fire spreads in a crowd.")),
        weapon("ice-brand", 60, {Sword, 12, 22, 300}, "rune-frost", when(OnHit, {afflict(victim, Frozen, 3)}, 35),
               phrase("Expedition", "Ice brand"),
               phrase("Expedition", "Often freezes an enemy. The next blow shatters it.")),
        weapon("vampire-sword", 65, {Sword, 12, 22, 300}, "rune-leech", when(OnHit, {heal(self, 1)}) + with(Nourishment, -50),
               phrase("Expedition", "Vampire sword"),
               phrase("Expedition", "Each blow heals you, but food does only half as much.")),
        weapon("wave-blade", 65, {Sword, 11, 24, 300}, "rune-reach", when(OnAttack, {fan(Missile::Wave, 5, 1, 4)}),
               phrase("Expedition", "Wave blade"), phrase("Expedition", "Each swing sends a wave along your line.")),
        weapon("greatsword", 60, {Sword, 22, 36, 380}, "rune-spread", with(Spread),
               phrase("Expedition", "Greatsword"),
               phrase("Expedition", "Slow, but it sweeps the lines above and below too.")),
        weapon("dagger", 25, {Dagger, 8, 13, 230}, "rune-haste", {},
               phrase("Expedition", "Dagger"), phrase("Expedition", "Short, and very quick.")),
        weapon("venom-fang", 55, {Dagger, 7, 13, 230}, "rune-poison", when(OnHit, {afflict(victim, Poisoned, 6, 4)}),
               phrase("Expedition", "Venom fang"),
               phrase("Expedition", "One prick poisons for six seconds. Stab, and move on.")),
        weapon("cutpurse", 50, {Dagger, 8, 13, 230}, "rune-fortune", when(OnKill, {gold(2).shownAs(Sight::Steal)}),
               phrase("Expedition", "Cutpurse"), phrase("Expedition", "Whoever falls to it drops more gold.")),
        weapon("shadow-dirk", 60, {Dagger, 8, 13, 230}, "rune-dread", when(OnKill, {afflict(self, Unseen, 2)}) + with(DamageFromBehind, 50),
               phrase("Expedition", "Shadow dirk"),
               phrase("Expedition", "A kill hides you for a moment. It bites deeper from behind.")),
        weapon("rapier", 55, {Dagger, 8, 16, 370}, "rune-fortune", with(Critical, 30),
               phrase("Expedition", "Rapier"),
               phrase("Expedition", "Long and quick. Almost every third thrust does double damage.")),
        weapon("axe", 50, {Axe, 24, 34, 320}, "rune-damage", {},
               phrase("Expedition", "Axe"), phrase("Expedition", "Slow, and very heavy.")),
        weapon("blood-axe", 60, {Axe, 20, 34, 320}, "rune-fury", with(DamageWhenHurt, 150),
               phrase("Expedition", "Blood axe"),
               phrase("Expedition", "The less health you have, the harder it hits.")),
        weapon("scythe", 65, {Axe, 19, 32, 380}, "rune-dread", when(OnKill, {summon("risen", 1, 2, 12)}, 40),
               phrase("Expedition", "Scythe"),
               phrase("Expedition", "Some of those that it reaps rise again, and fight for you.")),
        weapon("pickaxe", 45, {Axe, 17, 29, 300}, "rune-pierce", with(Sunder),
               phrase("Expedition", "Pickaxe"),
               phrase("Expedition", "Goes through shields, and breaks rocks that hide loot.")),
        weapon("spear", 50, {Spear, 15, 25, 480}, "rune-reach", {},
               phrase("Expedition", "Spear"), phrase("Expedition", "Reaches two cells.")),
        weapon("trident", 65, {Spear, 14, 27, 460}, "rune-spread", with(Spread),
               phrase("Expedition", "Trident"), phrase("Expedition", "Reaches two cells, on three lines.")),
        weapon("storm-lance", 70, {Spear, 13, 25, 480}, "rune-storm", when(OnHit, {damage(others(3, 2), 6).shownAs(Sight::Zap)}),
               phrase("Expedition", "Storm lance"),
               phrase("Expedition", "Lightning leaps from its tip to two more enemies.")),
        weapon("pitchfork", 45, {Spear, 16, 27, 440}, "rune-force", with(Force, cells(1)),
               phrase("Expedition", "Pitchfork"), phrase("Expedition", "Tosses enemies away, and into pits.")),
        weapon("mace", 35, {Hammer, 15, 26, 310}, "rune-force", {},
               phrase("Expedition", "Mace"), phrase("Expedition", "Heavier than a sword, and slower.")),
        weapon("warhammer", 65, {Hammer, 28, 44, 320}, "rune-blast", when(OnHit, {knockDown(victim)}),
               phrase("Expedition", "Warhammer"), phrase("Expedition", "Very slow, but every blow knocks down.")),
        weapon("gorgon-club", 60, {Hammer, 16, 27, 310}, "rune-dread", when(OnHit, {afflict(victim, Petrified, 6)}, 25),
               phrase("Expedition", "Gorgon club"),
               phrase("Expedition", "May turn an enemy to stone. Your rage attack then smashes it.")),
        weapon("frying-pan", 50, {Hammer, 14, 24, 300}, "rune-mirror", with(Swat) + when(OnHit, {afflict(victim, Confused, 4)}, 20),
               phrase("Expedition", "Frying pan"),
               phrase("Expedition", "Bats shots back, and may leave an enemy confused.")),
        weapon("whip", 50, {Whip, 12, 24, cells(3)}, "rune-seeking", when(OnHit, {pull(victim)}),
               phrase("Expedition", "Whip"), phrase("Expedition", "Reaches three cells, and hauls enemies to you.")),
        weapon("flail", 55, {Whip, 17, 29, 380}, "rune-mirror", with(Mirror),
               phrase("Expedition", "Flail"), phrase("Expedition", "Hits in front of you and behind you.")),
        weapon("thorn-whip", 60, {Whip, 12, 26, 620}, "rune-poison", when(OnHit, {afflict(victim, Rooted, 3)}),
               phrase("Expedition", "Thorn whip"),
               phrase("Expedition", "Ties enemies to the spot, out of their own reach.")),
    };
    // clang-format on
}

std::vector<ItemKind> rangedRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Condition;
    using enum Trigger;
    using enum WeaponFamily;
    // clang-format off
    return {
        // id, price, {family, damage, cooldown, reach, mana, missile}, the rune that it is smelted into, gifts
        weapon("bow", 30, {Bow, 10, 21, cells(12), 0, Missile::Arrow}, "rune-reach", {},
               phrase("Expedition", "Bow"), phrase("Expedition", "Shoots over fences and pits.")),
        weapon("longbow", 55, {Bow, 12, 27, cells(20), 0, Missile::Arrow}, "rune-reach", with(DamageFromAfar, 80),
               phrase("Expedition", "Longbow"),
               phrase("Expedition", "Does far more damage from four cells away or more.")),
        weapon("fire-bow", 60, {Bow, 10, 22, cells(12), 0, Missile::FireArrow}, "rune-fire", {},
               phrase("Expedition", "Fire bow"), phrase("Expedition", "Its arrows set enemies on fire.")),
        weapon("triple-bow", 65, {Bow, 11, 25, cells(10), 0, Missile::Arrow}, "rune-spread", with(Spread),
               phrase("Expedition", "Triple bow"), phrase("Expedition", "Looses three arrows in a fan.")),
        weapon("hunters-bow", 60, {Bow, 8, 21, cells(12), 0, Missile::Arrow}, "rune-fortune", when(OnHit, {afflict(victim, Marked, 4)}),
               phrase("Expedition", "Hunter's bow"),
               phrase("Expedition", "Marks its prey, which then takes more damage from everyone.")),
        weapon("seeker-bow", 65, {Bow, 11, 22, cells(12), 0, Missile::Seeker}, "rune-seeking", {},
               phrase("Expedition", "Seeker bow"),
               phrase("Expedition", "Its arrows bend towards enemies, so you need not line up.")),
        weapon("crossbow", 55, {Crossbow, 22, 40, cells(14), 0, Missile::Bolt}, "rune-pierce", {},
               phrase("Expedition", "Crossbow"),
               phrase("Expedition", "Its bolts go through a whole line of enemies.")),
        weapon("repeater", 60, {Crossbow, 6, 10, cells(9), 0, Missile::Arrow}, "rune-haste", with(Speed, -15),
               phrase("Expedition", "Repeater"),
               phrase("Expedition", "A hail of small bolts, but it is heavy to carry.")),
        weapon("harpoon", 55, {Crossbow, 26, 42, cells(9), 0, Missile::Harpoon}, "rune-force", {},
               phrase("Expedition", "Harpoon"), phrase("Expedition", "Hauls an enemy to you, and pins it there.")),
        weapon("blunderbuss", 60, {Crossbow, 26, 44, cells(4), 0, Missile::Pellet}, "rune-blast", with(Spread, 2),
               phrase("Expedition", "Blunderbuss"),
               phrase("Expedition", "A short, wide blast that throws enemies back.")),
        weapon("knives", 45, {Thrown, 7, 12, cells(5), 0, Missile::Knife}, "rune-haste", {},
               phrase("Expedition", "Throwing knives"), phrase("Expedition", "Many, but they do not fly far.")),
        weapon("boomerang", 50, {Thrown, 9, 32, cells(5), 0, Missile::Boomerang}, "rune-mirror", {},
               phrase("Expedition", "Boomerang"),
               phrase("Expedition", "Hits everything on its way out, and again on its way back.")),
        weapon("chakram", 60, {Thrown, 13, 34, cells(20), 0, Missile::Chakram}, "rune-pierce", {},
               phrase("Expedition", "Chakram"),
               phrase("Expedition", "Cuts through enemies, and bounces back from walls.")),
        weapon("blowpipe", 50, {Thrown, 13, 36, cells(8), 0, Missile::Dart}, "rune-poison", {},
               phrase("Expedition", "Blowpipe"),
               phrase("Expedition", "Its darts put enemies to sleep for a moment. A hit wakes them.")),
        weapon("sticky-bombs", 65, {Thrown, 4, 40, cells(6), 0, Missile::Sticky}, "rune-blast", {},
               phrase("Expedition", "Sticky bombs"),
               phrase("Expedition", "Each sticks to an enemy, and blows up the crowd around it.")),
        weapon("sling", 40, {Thrown, 9, 22, cells(9), 0, Missile::Pebble}, "rune-storm", {},
               phrase("Expedition", "Sling"),
               phrase("Expedition", "Its pebble glances off one enemy, and hits another.")),
    };
    // clang-format on
}

std::vector<ItemKind> staffRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Condition;
    using enum WeaponFamily;
    // clang-format off
    return {
        // id, price, {family, damage, cooldown, reach, mana, missile}, the rune that it is smelted into, effects
        weapon("poison", 45, {Staff, 7, 24, cells(9), 6, Missile::Poison}, "rune-poison", {},
               phrase("Expedition", "Poison staff"), phrase("Expedition", "Goes on hurting for four seconds.")),
        weapon("fire", 50, {Staff, 15, 28, cells(9), 5, Missile::Fire}, "rune-fire", {},
               phrase("Expedition", "Fire staff"), phrase("Expedition", "Bursts, and hurts all who are near.")),
        weapon("frost", 40, {Staff, 11, 22, cells(9), 5, Missile::Frost}, "rune-frost", {},
               phrase("Expedition", "Frost staff"), phrase("Expedition", "Slows whoever it hits.")),
        weapon("lightning", 60, {Staff, 19, 30, cells(16), 8, Missile::Lightning}, "rune-storm", {},
               phrase("Expedition", "Lightning staff"), phrase("Expedition", "Strikes a whole line at once.")),
        weapon("staff-ice", 55, {Staff, 14, 36, cells(9), 10, Missile::Ice}, "rune-frost", {},
               phrase("Expedition", "Ice staff"),
               phrase("Expedition", "Freezes an enemy solid. A melee blow then does double damage.")),
        weapon("staff-madness", 55, {Staff, 8, 36, cells(9), 14, Missile::Madness}, "rune-dread", {},
               phrase("Expedition", "Staff of madness"),
               phrase("Expedition", "Confuses an enemy, which turns on its friends.")),
        weapon("staff-gorgon", 60, {Staff, 8, 40, cells(9), 16, Missile::Gaze}, "rune-dread", {},
               phrase("Expedition", "Gorgon staff"),
               phrase("Expedition", "Turns an enemy to stone. Knock it down to smash it.")),
        weapon("staff-gale", 50, {Staff, 13, 32, cells(6), 7, Missile::Gust}, "rune-force", when(Trigger::OnAttack, {ahead(2), clearShots(2)}),
               phrase("Expedition", "Gale staff"), phrase("Expedition", "Blows shots away, and enemies into pits.")),
        spell("quake", 60, {Staff, 12, 70, 0, 40}, "rune-force",
              {damage(allEnemies, 100), knockDown(around(maxRoom.width)).shownAs(Sight::Quake), some(Effect::Kind::BreakRocks, 1)},
              phrase("Expedition", "Quake staff"),
              phrase("Expedition", "Knocks every enemy down, and breaks a rock that hides loot. A mage breaks three.")),
        spell("staff-meteor", 70, {Staff, 34, 60, cells(8), 22}, "rune-blast",
              {aim(8), damage(around(1), 100).shownAs(Sight::Meteor), patch(Litter::Fire, 3, 10)},
              phrase("Expedition", "Meteor staff"),
              phrase("Expedition", "Drops a burning rock on the nearest enemy, on any line.")),
        spell("turret", 60, {Staff, 8, 40, cells(10), 30, Missile::Arrow}, "rune-seeking", {deed(Effect::Kind::Turret)},
              phrase("Expedition", "Turret staff"),
              phrase("Expedition", "Sets up a turret that shoots for ten seconds.")),
        spell("teleport", 30, {Staff, 0, 24, 0, 15}, "rune-haste", {blink(4)},
              phrase("Expedition", "Teleport staff"),
              phrase("Expedition", "Takes you four cells ahead, past anything.")),
        spell("life", 45, {Staff, 0, 40, 0, 20}, "rune-leech", {deed(Effect::Kind::Revive)},
              phrase("Expedition", "Life staff"),
              phrase("Expedition", "Revives everyone. Ready again after five rooms or a mana potion.")),
        spell("staff-bones", 60, {Staff, 0, 40, 0, 30}, "rune-dread", {ahead(1), summon("risen", 1, 3, 25)},
              phrase("Expedition", "Staff of bones"),
              phrase("Expedition", "Raises up to three skeletons that fight for you.")),
        spell("staff-wolf", 60, {Staff, 0, 40, 0, 45}, "rune-fury", {ahead(1), summon("wolf", 1, 1, 0)},
              phrase("Expedition", "Wolf staff"),
              phrase("Expedition", "Calls a wolf that stays with you until it falls.")),
        spell("staff-wisp", 55, {Staff, 0, 40, 0, 35}, "rune-seeking", {summon("wisp", 1, 2, 20)},
              phrase("Expedition", "Wisp staff"),
              phrase("Expedition", "Lights up to two wisps that shoot sparks from behind you.")),
        spell("staff-haste", 45, {Staff, 0, 40, 0, 40}, "rune-haste", {afflict(party, Hasted, 8).shownAs(Sight::Ability)},
              phrase("Expedition", "Staff of haste"),
              phrase("Expedition", "The whole party walks and attacks faster for eight seconds.")),
        spell("staff-venom", 45, {Staff, 0, 30, 0, 30}, "rune-poison", {afflict(party, Venomous, 15).shownAs(Sight::Ability)},
              phrase("Expedition", "Staff of venom"),
              phrase("Expedition", "Poisons everybody's weapon for fifteen seconds.")),
        spell("staff-rampart", 35, {Staff, 0, 30, 0, 15}, "rune-force", {ahead(2), some(Effect::Kind::Obstacle, 3)},
              phrase("Expedition", "Rampart staff"),
              phrase("Expedition", "Raises a wall of barrels that stops enemies and their shots.")),
        spell("staff-mending", 55, {Staff, 0, 50, 0, 50}, "rune-leech",
              {healShare(party, 8).inFight().shownAs(Sight::Heal), deed(Effect::Kind::Cure, party)},
              phrase("Expedition", "Staff of mending"),
              phrase("Expedition", "In a fight, heals everyone a little and ends their ailments.")),
    };
    // clang-format on
}

} // namespace gridfire::expedition
