#include "gamecore/codec/Snapshot.h"
#include "gamecore/model/parts/Remarks.h"
#include "tests/gamecore/games/expeditionrun/Scenery.h"

namespace gridfire::expedition {
namespace {

/// A run of two bots, which are hard to kill. At times it is saved, and a copy that is loaded must be the same.
class BotParty {
public:
    BotParty(std::vector<Level> deck, Seed seed, RunMode mode = RunMode::Roguelike)
        : m_deck(std::move(deck)),
          m_setup{m_deck.front(), firstSeats(2), seed, {}, firstSeats(2), nameOf(mode), m_deck}, m_round(m_setup),
          m_bots(expeditionGame(), m_round, skills(), seed) {
        for (Hero& hero : state().heroes) {
            hero.health = hero.maxHealth = 5000;
        }
    }

    State& state() { return m_round.state(); }

    bool playsUntil(const std::function<bool()>& isSo) {
        for (Inputs inputs; !isSo() && state().tick < seconds(600) && !state().outcome.isOver();) {
            m_bots.decide(inputs);
            m_round.step(inputs);
            if (state().tick % 499 == 0) {
                expectSavesWhole();
                expectKnownWords();
            }
        }
        return isSo();
    }

private:
    static PerSeat<std::optional<Skill>> skills() {
        PerSeat<std::optional<Skill>> all;
        all[seat1] = all[seat2] = Skill::Hard;
        return all;
    }

    void expectSavesWhole() {
        Round copy(m_setup);
        const Result<> loaded = restoreSnapshot(copy, takeSnapshot(m_round));
        ASSERT_TRUE(loaded) << textOf(loaded.error());
        EXPECT_EQ(hashOf(copy), hashOf(m_round));
        EXPECT_TRUE(copy.scene({}) == m_round.scene({})) << "at tick " << state().tick;
    }

    void expectKnownWords() {
        const std::vector<Keyword>& known = expeditionGame().info().parts.get<part::Sayings>().all;
        const Scene scene = m_round.scene({});
        for (const Objective& objective : scene.parts.get<part::Objectives>().all) {
            EXPECT_NE(findById(known, objective.saying), nullptr) << objective.saying;
        }
    }

    std::vector<Level> m_deck;
    RoundSetup m_setup;
    Round m_round;
    BotTeam m_bots;
};

/// With this room on the first floor.
BotParty partyWith(const Level& level, RunMode mode = RunMode::Roguelike) {
    const std::vector deck{level, roomWith({{{10, 6}, 'g'}})};
    Seed seed = 0;
    while (std::ranges::count(planFloor(deck, mode, 0, seed), roleOf(level), &Chamber::role) == 0) {
        ++seed;
    }
    return {deck, seed, mode};
}

TEST(ExpeditionLeaders, BotsWinEveryQuestInAFloorThatBranchesAndInALine) {
    for (const Quest quest : allQuests) {
        for (const RunMode mode : {RunMode::Roguelike, RunMode::Party}) {
            BotParty party = partyWith(roomHolding({{"giver", {10, 6}, {{"quest", kindOf(quest).id}}}}, "quest"), mode);
            EXPECT_TRUE(party.playsUntil([&] { return party.state().floor == 1; })) << kindOf(quest).id;
            EXPECT_TRUE(party.state().record.quests.contains(quest)) << kindOf(quest).id;
        }
    }
}

TEST(ExpeditionLeaders, BotsTryEveryChallengeAndWinThoseThatAllowHits) {
    for (const Challenge challenge : allChallenges) {
        Level level = roomHolding({}, "challenge");
        level.options["challenge"] = std::string(kindOf(challenge).id);
        BotParty party = partyWith(level);
        const Task& task = party.state().bout;
        EXPECT_TRUE(party.playsUntil([&] { return !task.quest && task.stage > Task::Stage::Running; }));
        EXPECT_TRUE(task.stage == Task::Stage::Won || challenge == Challenge::Flawless || challenge == Challenge::Storm)
            << task.id();
    }
}

TEST(ExpeditionLeaders, BotsOpenAVaultPickAPortraitHireAndSmelt) {
    BotParty vault = partyWith(roomHolding({}, "vault"));
    EXPECT_TRUE(vault.playsUntil([&] { return vault.state().chamber().role == Role::Vault; }));
    BotParty gallery = partyWith(roomHolding({}, "gallery"));
    EXPECT_TRUE(gallery.playsUntil([&] { return !gallery.state().banes.empty(); }));
    BotParty tavern = partyWith(roomHolding({}, "tavern"));
    tavern.state().gold = 2000;
    EXPECT_TRUE(tavern.playsUntil([&] { return tavern.state().record.hasMet(*speciesNamed("medic")); }));
    BotParty smithy = partyWith(roomHolding({{"smith", {10, 4}}}, "shop"));
    EXPECT_TRUE(smithy.playsUntil([&] { return smithy.state().record.people.contains(Fixture::Kind::Smith); }));
}

TEST(ExpeditionLeaders, AConfusedGhostCanBeShotOrAParrotWouldKeepTheDoorsShutForEver) {
    Keep keep(roomHolding({{"ghost", {8, 6}}}));
    afflict(keep.state(), keep.enemy(), Condition::Confused, seconds(10));
    EXPECT_GT(keep.wield("bow").attackOnce().damageTo(), 0);
}

TEST(ExpeditionLeaders, BotsWorkASwitchToGetAtAChest) {
    const Properties wired{{"channel", 1}};
    BotParty party = partyWith(roomHolding({{"gate", {4, 1}, wired}, {"switch", {10, 6}, wired}, {"chest", {1, 1}}},
                                           "treasure", {{{1, 2}, '#'}, {{2, 2}, '#'}, {{3, 2}, '#'}, {{4, 2}, '#'}}));
    const State& state = party.state();
    EXPECT_TRUE(party.playsUntil([&] {
        return state.chamber().role == Role::Treasure &&
               std::ranges::count(state.things, Thing::Kind::OpenChest, &Thing::kind) > 0;
    }));
    EXPECT_EQ(state.floor, 0);
}

TEST(ExpeditionLeaders, BotsLeaveWhatIsBehindAGateAndWaitForGatesThatHoldThemUp) {
    std::map<Cell, char> wall;
    for (int y = 1; y < 12; ++y) {
        wall[{7, y}] = y == 6 ? '.' : '#';
    }
    wall[{1, 2}] = '#';
    for (const Cell gate : {Cell{7, 6}, Cell{2, 1}}) {
        BotParty party = partyWith(roomHolding({{"gate", gate, {{"channel", 1}}}, {"chest", {1, 1}}}, "treasure", wall),
                                   RunMode::Party);
        EXPECT_TRUE(party.playsUntil([&] { return party.state().floor == 1; }));
    }
}

} // namespace
} // namespace gridfire::expedition
