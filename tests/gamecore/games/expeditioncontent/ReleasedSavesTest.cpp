#include "gamecore/store/matches/MatchStore.h"
#include "tests/gamecore/games/expedition/Keep.h"

// Rules version 1 wrote these saves of bots' runs, two of which were given extra gear. The values are as it had them.
namespace gridfire::expedition {
namespace {

Match releasedSave(const QString& name) {
    return must(loadMatch(GRIDFIRE_SOURCE "/tests/fixtures/save-1-expedition-" + name + ".gfsave", catalog()));
}

const State& stateIn(const Match& match) {
    return dynamic_cast<const Round&>(match.simulation().gameRound()).state();
}

std::string wordsFor(const Stacks<maxStackedKinds>& stacks) {
    std::string words;
    for (const auto& [item, count] : stacks) {
        words += ' ' + std::to_string(count) + ' ' + kindOf(item).id;
    }
    return words;
}

std::string wordsFor(const Ware& ware) {
    return kindOf(ware.item).id + wordsFor(ware.runes);
}

/// Lets the bots play on until this holds or the run is over. What they come to must be fit to save again.
void playOn(Match& match, const std::function<bool()>& isFarEnough) {
    for (int tick = 0; tick < seconds(1800) && !match.status().isRoundOver() && !isFarEnough(); ++tick) {
        match.step({});
    }
    EXPECT_TRUE(match.status().isRoundOver() || isFarEnough());
    EXPECT_EQ(hashOf(*match.copyOfRound()), match.hash());
}

TEST(ExpeditionReleasedSaves, AFightWithTheDragonKeepsItsBuildsItsFallenHeroAndItsTurret) {
    Match match = releasedSave("boss");
    const State& state = stateIn(match);
    EXPECT_EQ(std::tuple(state.mode, state.floor, state.gold, state.rescueLeft),
              std::tuple(RunMode::Party, 2, 667, 2379));
    EXPECT_EQ(state.level.name, "Dragon's Roost");
    const Hero& knight = state.heroOf(seat1);
    EXPECT_EQ(std::tuple(knight.calling, knight.health, knight.maxHealth, knight.rage, knight.level, knight.score),
              std::tuple(Calling::Knight, 118, 180, 87, 10, 18'610));
    EXPECT_THAT(knight.skills.values, ElementsAre(11, 2, 1));
    EXPECT_EQ(wordsFor(knight.weapons.front()), "axe 4 rune-damage 2 rune-spread 1 rune-mirror");
    EXPECT_EQ(wordsFor(knight.elixirs), " 4 potion-vigour 2 potion-pride 6 potion-greed");
    EXPECT_EQ(knight.bonus(Bonus::Damage), 100);
    EXPECT_TRUE(state.heroOf(seat2).isFallen());
    EXPECT_EQ(wordsFor(state.heroOf(seat2).weapons.front()), "knives 3 rune-damage");
    const Creature& dragon = state.enemies.at(0);
    EXPECT_EQ(std::tuple(dragon.kind().id, dragon.health, dragon.maxHealth), std::tuple("dragon", 2097, 4284));
    EXPECT_EQ(wordsFor(state.turrets.at(0).staff), "turret 1 rune-damage 1 rune-spread");
    EXPECT_EQ(std::ranges::count(state.shots, Missile::Flame, &Shot::missile), 6);
    const Thing& stall = state.things.at(2);
    EXPECT_EQ(std::tuple(stall.kind, wordsFor(stall.ware), stall.amount),
              std::tuple(Thing::Kind::Stall, "lightning 2 rune-damage", 150));
    playOn(match, [] { return false; });
}

TEST(ExpeditionReleasedSaves, TheEndlessModeKeepsItsWaveItsPoisonAndAPocketedScroll) {
    Match match = releasedSave("endless");
    const State& state = stateIn(match);
    EXPECT_EQ(std::tuple(state.mode, state.wave, state.gold), std::tuple(RunMode::Endless, 5, 120));
    const Hero& hero = state.heroOf(seat1);
    EXPECT_EQ(hero.pocket, itemNamed("scroll-barrels"));
    EXPECT_EQ(wordsFor(hero.weapons.front()), "poison 2 rune-damage 1 rune-spread 1 rune-mirror");
    EXPECT_EQ(wordsFor(hero.weapons.back()), "life");
    EXPECT_EQ(state.enemies.at(0).kind().id, "ogre");
    EXPECT_TRUE(state.enemies.at(0).conditions.active().empty());
    EXPECT_EQ(state.enemies.at(1).conditions[Condition::Poisoned].potency, 3);
    playOn(match, [&] { return state.wave == 7; });
}

TEST(ExpeditionReleasedSaves, AChallengeGoesOnWithItsThirdWave) {
    Match match = releasedSave("challenge");
    const State& state = stateIn(match);
    EXPECT_EQ(std::tuple(state.mode, state.floor, state.gold), std::tuple(RunMode::Roguelike, 2, 175));
    EXPECT_EQ(std::tuple(state.bout.isRunning(), state.bout.done), std::tuple(true, 2));
    EXPECT_EQ(wordsFor(state.heroOf(seat1).weapons.front()), "spear 10 rune-damage 2 rune-spread 1 rune-mirror");
    EXPECT_EQ(state.heroOf(seat2).weapons.back().roomsToWait, 5);
    EXPECT_EQ(wordsFor(state.heroOf(seat3).weapons.front()), "quake 1 rune-damage");
    playOn(match, [&] { return state.hasFoes(); });
    EXPECT_TRUE(state.bout.isRunning());
    playOn(match, [] { return false; });
}

} // namespace
} // namespace gridfire::expedition
