#include "gamecore/games/expedition/rules/beings/Callings.h"

#include "gamecore/games/expedition/rules/effects/Recipes.h"

namespace gridfire::expedition {

const CallingKind& kindOf(Calling calling) {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Bonus;
    using enum Condition;
    using enum Trigger;
    // clang-format off
    static const std::array<CallingKind, allCallings.size()> kinds{{
        // id, health, {melee, ranged, magic}, weapons, gifts, the ability's rest, the ability
        {"knight", 120, {{5, 2, 1}}, {"sword", "bow"},
         phrase("Expedition", "Knight"), phrase("Expedition", "Sturdy, and best up close."),
         with(Armour, 15), seconds(4),
         {"guard", {afflict(self, Guarding, 1)},
          phrase("Expedition", "Guard"),
          phrase("Expedition", "For a second, your shield stuns whoever strikes it, and sends shots back.")}},
        {"archer", 100, {{2, 5, 1}}, {"bow", "dagger"},
         phrase("Expedition", "Archer"), phrase("Expedition", "Best from afar, and hard to hit."),
         with(DamageFromAfar, 60) + with(Dodge, 25), seconds(3),
         {"roll", {fan(Missile::Arrow, 10, 3), dash(-2)},
          phrase("Expedition", "Roll"), phrase("Expedition", "Loose three arrows, and roll backwards out of harm.")}},
        {"mage", 90, {{1, 2, 5}}, {"fire", "dagger"},
         phrase("Expedition", "Mage"), phrase("Expedition", "Frail, and best with staves."),
         with(ManaFlow, 100) + with(Rocks, 2), seconds(7),
         {"cold-snap", {afflict(around(2), Frozen, 3).shownAs(Sight::Nova), clearShots(2), afflict(party, Shielded, 3)},
          phrase("Expedition", "Cold snap"),
          phrase("Expedition", "Freeze the enemies and shots near you, and shield the party for a moment.")}},
        {"healer", 135, {{3, 2, 3}}, {"mace", "frost"},
         phrase("Expedition", "Healer"),
         phrase("Expedition", "The easy choice: hardy, and makes food for everyone."),
         every(bakingTicks, {some(Effect::Kind::Food, 0).shownAs(Sight::Heal)}), seconds(24),
         {"blessing", {patch(Litter::Holy, 3, 1), deed(Effect::Kind::Cure, party)},
          phrase("Expedition", "Blessing"),
          phrase("Expedition", "End everyone's ailments, and bless the ground so that it heals in a fight.")}},
        {"rogue", 90, {{5, 3, 1}}, {"dagger", "knives"},
         phrase("Expedition", "Rogue"),
         phrase("Expedition", "Stabs from behind for triple damage, and picks locks."),
         with(DamageFromBehind, 200) + with(PicksLocks) + with(Speed, 10), seconds(8),
         {"shadow-step", {blink(2), deed(Effect::Kind::TurnAbout), afflict(self, Unseen, 2)},
          phrase("Expedition", "Shadow step"),
          phrase("Expedition", "Step through an enemy and turn round, unseen for two seconds.")}},
        {"revenant", 105, {{5, 1, 4}}, {"scythe", "poison"},
         phrase("Expedition", "Revenant"),
         phrase("Expedition", "Undead: cannot eat or be poisoned, and lives on kills."),
         with(Nourishment, -1000) + with(PoisonProof) + when(OnKill, {heal(self, 4)}), seconds(16),
         {"raise", {ahead(1), summon("risen", 2, 3, 12)},
          phrase("Expedition", "Raise the dead"), phrase("Expedition", "Two skeletons fight for you for a while.")}},
        {"mason", 125, {{5, 3, 2}}, {"pickaxe", "sling"},
         phrase("Expedition", "Mason"), phrase("Expedition", "Has a golem that draws the enemies' blows."),
         when(OnFight, {summon("golem", 1, 1, 0)}), seconds(15),
         {"golem-drop", {ahead(2), summon("golem", 1, 1, 0), damage(around(1), 18).shownAs(Sight::Slam), knockDown(around(1))},
          phrase("Expedition", "Golem drop"),
          phrase("Expedition", "Your golem lands ahead of you, as good as new, and flattens whoever is there.")}},
        {"berserker", 130, {{5, 2, 1}}, {"axe", "knives"},
         phrase("Expedition", "Berserker"),
         phrase("Expedition", "Hits harder when hurt, and each rage attack heals."),
         with(DamageWhenHurt, 80) + when(OnRage, {healShare(self, 5).inFight()}), seconds(8),
         {"blood-price", {deed(Effect::Kind::Bleed, self, 6), rage(fullRage)},
          phrase("Expedition", "Blood price"), phrase("Expedition", "Pay some health to fill your rage at once.")}},
        {"bard", 120, {{4, 5, 3}}, {"boomerang", "rapier"},
         phrase("Expedition", "Bard"), phrase("Expedition", "Haggles in shops, and sings the party on."),
         with(Discount, 20) + with(PetPace, 50), seconds(10),
         {"song", {afflict(party, Hasted, 4), healShare(party, 4).inFight(),
                   afflict(around(2), Confused, 4).shownAs(Sight::Song)},
          phrase("Expedition", "Song"),
          phrase("Expedition", "The party speeds up and takes heart, and the enemies near you turn on each other.")}},
        {"alchemist", 115, {{2, 4, 4}}, {"sticky-bombs", "poison"},
         phrase("Expedition", "Alchemist"),
         phrase("Expedition", "Knows every flask, shares each potion, and sips a tonic after a fight."),
         with(KnowsFlasks) + with(SharesPotions) + with(DamageToAiling, 50) + when(OnCleared, {healShare(self, 15)}), seconds(7),
         {"acid", {ahead(2), afflict(around(2), Weakened, 5).shownAs(Sight::Blast), patch(Litter::Poison, 5, 4)},
          phrase("Expedition", "Acid flask"),
          phrase("Expedition", "Weaken the enemies ahead, and leave a pool of poison.")}},
    }};
    // clang-format on
    return kinds[static_cast<std::size_t>(calling)];
}

std::optional<Calling> callingNamed(std::string_view id) {
    const auto* found = std::ranges::find(allCallings, id, [](Calling each) { return kindOf(each).id; });
    return found == allCallings.end() ? std::nullopt : std::optional(*found);
}

} // namespace gridfire::expedition
