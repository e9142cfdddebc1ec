#include "gamecore/games/expedition/rules/items/rows/Rows.h"

namespace gridfire::expedition {
namespace {

/// A pet has one perk, which happens where the pet is. After it has worked, the pet rests for `rest` seconds.
ItemKind petRow(const char* id, ItemKind::Habit habit, Trigger trigger, int rest, Effects effects, Phrase label,
                Phrase hint) {
    return {.id = id,
            .sort = Sort::Pet,
            .price = 50,
            .label = std::move(label),
            .hint = std::move(hint),
            .gifts = recipe::every(seconds(rest), std::move(effects), trigger),
            .habit = habit};
}

} // namespace

std::vector<ItemKind> petRows() {
    using namespace recipe; // NOLINT(google-build-using-namespace)
    using enum Condition;
    using enum ItemKind::Habit;
    using enum Trigger;
    // clang-format off
    return {
        // id, habit, trigger, seconds of rest, effects
        petRow("puppy", Hunts, Timed, 1, {aim(1), damage(victim, 6).shownAs(Sight::Hit)},
               phrase("Expedition", "Puppy"), phrase("Expedition", "Runs at enemies, and bites them.")),
        petRow("kitten", Hunts, Timed, 3, {aim(1), afflict(victim, Marked, 3).shownAs(Sight::Slash)},
               phrase("Expedition", "Kitten"),
               phrase("Expedition", "Scratches an enemy, which then takes more damage.")),
        petRow("bee", Hunts, Timed, 2, {aim(1), afflict(victim, Poisoned, 5, 2).shownAs(Sight::Prick)},
               phrase("Expedition", "Bee"), phrase("Expedition", "Stings enemies, and poisons them.")),
        petRow("goat", Hunts, Timed, 6, {aim(1), knockDown(victim).shownAs(Sight::Hit)},
               phrase("Expedition", "Goat"), phrase("Expedition", "Butts an enemy over, and into a pit if it can.")),
        petRow("snail", Hunts, Timed, 3, {aim(2), patch(Litter::Frost, 6)},
               phrase("Expedition", "Snail"), phrase("Expedition", "Leaves slime under enemies, which slows them.")),
        petRow("skunk", Follows, Timed, 9, {afflict(around(2), Scared, 3).shownAs(Sight::Gust)},
               phrase("Expedition", "Skunk"),
               phrase("Expedition", "Scares off the enemies that come close to you.")),
        petRow("dragonling", Follows, Timed, 2, {shotAtNearest(Missile::Fire, 10)},
               phrase("Expedition", "Dragonling"), phrase("Expedition", "Spits fire at the nearest enemy.")),
        petRow("penguin", Follows, Timed, 6, {shotAtNearest(Missile::Ice, 4)},
               phrase("Expedition", "Penguin"), phrase("Expedition", "Throws ice that freezes an enemy.")),
        petRow("spiderling", Follows, Timed, 4, {aim(5), afflict(victim, Rooted, 3)},
               phrase("Expedition", "Spiderling"), phrase("Expedition", "Ties an enemy to the spot.")),
        petRow("parrot", Follows, Timed, 9, {aim(5), afflict(victim, Confused, 5).shownAs(Sight::Song)},
               phrase("Expedition", "Parrot"),
               phrase("Expedition", "Talks at an enemy until it attacks its friends.")),
        petRow("sheep", Follows, Timed, 10, {afflict(around(3), Asleep, 4).shownAs(Sight::Song)},
               phrase("Expedition", "Sheep"),
               phrase("Expedition", "Enemies near it start counting, and fall asleep.")),
        petRow("basilisk", Follows, Timed, 9, {shotAtNearest(Missile::Gaze, 2)},
               phrase("Expedition", "Basilisk chick"), phrase("Expedition", "Stares an enemy into stone.")),
        petRow("cloudlet", Follows, Timed, 3, {aim(5), damage(victim, 8).shownAs(Sight::Zap), damage(others(3, 2), 8).shownAs(Sight::Zap)},
               phrase("Expedition", "Cloudlet"),
               phrase("Expedition", "Strikes up to three enemies with lightning.")),
        petRow("monkey", Follows, Timed, 4, {shotAtNearest(Missile::Sticky, 4)},
               phrase("Expedition", "Monkey"), phrase("Expedition", "Throws sticky bombs.")),
        petRow("octopus", Follows, Timed, 5, {aim(5), afflict(around(2), Weakened, 4).shownAs(Sight::Gust)},
               phrase("Expedition", "Octopus"),
               phrase("Expedition", "Squirts ink, which halves the damage that enemies do.")),
        petRow("beaver", Follows, Timed, 8, {aim(5), some(Effect::Kind::Obstacle, 3)},
               phrase("Expedition", "Beaver"), phrase("Expedition", "Dams the nearest enemy's way with barrels.")),
        petRow("moonlet", Circles, Timed, 1, {damage(others(1), 9).shownAs(Sight::Hit)},
               phrase("Expedition", "Moonlet"), phrase("Expedition", "Circles you, and bumps whoever it meets.")),
        petRow("frog", Follows, Timed, 2, {clearShots(2).shownAs(Sight::Gulp)},
               phrase("Expedition", "Frog"), phrase("Expedition", "Swallows the shots that come near you.")),
        petRow("turtle", Follows, Timed, 25, {afflict(self, Shielded, 24).shownAs(Sight::Ability)},
               phrase("Expedition", "Turtle"), phrase("Expedition", "Lends you its shell, which takes one hit.")),
        petRow("fairy", Circles, Timed, 6, {heal(self, 4).shownAs(Sight::Heal)},
               phrase("Expedition", "Fairy"), phrase("Expedition", "Heals you during a fight.")),
        petRow("firefly", Circles, Timed, 3, {mana(18).shownAs(Sight::Mana)},
               phrase("Expedition", "Firefly"), phrase("Expedition", "Tops up your mana.")),
        petRow("imp", Follows, Timed, 3, {rage(14).shownAs(Sight::Ability)},
               phrase("Expedition", "Imp"), phrase("Expedition", "Needles you, which builds your rage.")),
        petRow("hen", Follows, Timed, 14, {some(Effect::Kind::Food, 1)},
               phrase("Expedition", "Hen"), phrase("Expedition", "Lays food during a fight.")),
        petRow("hedgehog", Follows, OnHurt, 1, {ring(Missile::Spine, 16, 16)},
               phrase("Expedition", "Hedgehog"), phrase("Expedition", "Shoots spines all round when you are hit.")),
        petRow("hare", Follows, OnFight, 1, {afflict(party, Hasted, 6).shownAs(Sight::Ability)},
               phrase("Expedition", "Hare"),
               phrase("Expedition", "Gives the whole party a fast start to each fight.")),
        petRow("chick", Follows, OnFall, 240, {deed(Effect::Kind::Rise)},
               phrase("Expedition", "Phoenix chick"),
               phrase("Expedition", "Raises you when you fall, and then sleeps for four minutes.")),
        petRow("owl", Follows, OnCleared, 1, {deed(Effect::Kind::Learn, party, 10).shownAs(Sight::Scroll)},
               phrase("Expedition", "Owl"),
               phrase("Expedition", "Goes over each fight with the party, which gains experience.")),
        petRow("piglet", Follows, OnCleared, 1, {gold(8).shownAs(Sight::Rubble)},
               phrase("Expedition", "Piglet"), phrase("Expedition", "Digs up gold after each fight.")),
        petRow("mole", Follows, OnCleared, 1, {some(Effect::Kind::BreakRocks, 2), some(Effect::Kind::Food, 1)},
               phrase("Expedition", "Mole"),
               phrase("Expedition", "After each fight, digs up food and breaks the rocks that hide loot.")),
        petRow("magpie", Follows, OnCleared, 100, {deed(Effect::Kind::Key).shownAs(Sight::Key)},
               phrase("Expedition", "Magpie"),
               phrase("Expedition", "Now and then, turns up with a key after a fight.")),
    };
    // clang-format on
}

} // namespace gridfire::expedition
