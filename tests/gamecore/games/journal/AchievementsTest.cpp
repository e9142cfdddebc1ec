#include "gamecore/games/expedition/journal/Chronicle.h"
#include "gamecore/games/expedition/journal/Measures.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/progress/JournalRecord.h"
#include "gamecore/store/progress/Unlocks.h"
#include "tests/gamecore/games/expedition/Keep.h"
#include "ui/theme/Theme.h"

namespace gridfire::expedition {
namespace {

using testing::Not;

const part::Journal& theJournal() {
    return expeditionGame().info().parts.get<part::Journal>();
}

void writeDown(JournalRecord& record, const Keep& keep) {
    record.add(keep.scene().parts.get<part::Chronicle>(), theJournal(), QDate(2027, 1, 1));
}

void winRun(Keep& keep) {
    keep.state().floor = floorCount - 1;
    descend(keep.state());
}

/// Brings a run to this much of what an achievement asks for.
using Doing = std::function<void(Keep&, int amount)>;

struct Attempt {
    const char* id;
    int goal;
    Doing doing;
    RunMode mode = RunMode::Roguelike;
    /// Each step towards the goal takes a run of its own, and `amount` is then the run's number.
    bool takesManyRuns = false;

    friend void PrintTo(const Attempt& attempt, std::ostream* stream) { *stream << attempt.id; }
};

Attempt tallying(const char* id, int goal, Tally tally) {
    return {id, goal, [tally](Keep& keep, int amount) { keep.state().record.count(tally, amount); }};
}

Attempt overRuns(const char* id, int goal, Doing doing) {
    return {id, goal, std::move(doing), RunMode::Roguelike, true};
}

template <typename Row>
const Row& nthRow(const std::vector<Row>& rows, int number, auto belongs) {
    return *std::ranges::find_if(rows, [&](const Row& row) { return belongs(row) && --number == 0; });
}

Doing keeping(Sort sort) {
    return [sort](Keep& keep, int number) {
        keep.find(nthRow(itemKinds(), number, [sort](const ItemKind& kind) { return kind.sort == sort; }).id);
    };
}

void slayNthBoss(Keep& keep, int number) {
    keep.state().record.slay(nthRow(bestiary(), number, std::mem_fn(&SpeciesKind::isBoss)));
}

void winAsNthHero(Keep& keep, int number) {
    keep.hero().become(allCallings[number - 1]);
    winRun(keep);
}

std::vector<Attempt> attempts() {
    using enum Tally;
    return {
        {"bigger-they-are", 1,
         [](Keep& keep, int amount) {
             amount > 0 ? keep.enter(Role::Boss).slayAll() : keep.enter(Role::Fight).slayAll();
         }},
        {"far-from-home", 3,
         [](Keep& keep, int amount) {
             for (int floor = 1; floor < amount; ++floor) {
                 descend(keep.state());
             }
         }},
        {"home-and-warm", 1, [](Keep& keep, int amount) { amount > 0 ? winRun(keep) : descend(keep.state()); },
         RunMode::Adventure},
        {"tea-for-one", 1,
         [](Keep& keep, int amount) {
             keep.state().mode = amount > 0 ? RunMode::Party : RunMode::Adventure;
             winRun(keep);
         }},
        {"nobody-left-behind", 1,
         [](Keep& keep, int amount) {
             keep.state().record.count(Falls, 1 - amount);
             winRun(keep);
         }},
        {"back-by-supper", 1,
         [](Keep& keep, int amount) {
             keep.state().tick = seconds(15 * 60) + 1 - amount;
             winRun(keep);
         }},
        {"still-standing", 10, [](Keep& keep, int amount) { keep.state().wave = amount; }, RunMode::Endless},
        tallying("untouchable", 1, BossesUnhurt),
        tallying("light-on-your-feet", 12, FightsUnhurt),
        tallying("mind-the-gap", 10, PitFalls),
        tallying("handle-with-care", 40, Shattered),
        tallying("well-done", 150, BurntDown),
        tallying("behind-you", 150, Backstabs),
        tallying("not-today", 40, Blocks),
        tallying("temper-temper", 150, RageAttacks),
        tallying("that-will-bruise", 250, HardestHit),
        tallying("coopers-despair", 80, Barrels),
        tallying("no-stone-unturned", 10, Rocks),
        tallying("valued-customer", 800, GoldSpent),
        tallying("bottoms-up", 1, FlasksTasted),
        tallying("up-you-get", 3, Revivals),
        overRuns("better-together", 5,
                 [](Keep& keep, int number) {
                     const auto isCombination = [](const ItemKind& kind) { return kind.sort == Sort::Combination; };
                     for (const char* part : nthRow(itemKinds(), number, isCombination).parts) {
                         keep.find(part);
                     }
                 }),
        overRuns("it-followed-me", 12, keeping(Sort::Pet)),
        overRuns("trophy-wall", 10, slayNthBoss),
        overRuns("nothing-larger", 20, slayNthBoss),
        overRuns("game-for-anything", 7,
                 [](Keep& keep, int number) { keep.state().record.challenges.insert(allChallenges[number - 1]); }),
        overRuns("good-neighbour", 8,
                 [](Keep& keep, int number) { keep.state().record.quests.insert(allQuests[number - 1]); }),
        overRuns("many-hats", 3, winAsNthHero),
        overRuns("whole-village", 10, winAsNthHero),
        overRuns("armoury", 40,
                 [](Keep& keep, int number) {
                     keep.state().record.taken.set(
                         rowOf(itemOf(nthRow(itemKinds(), number, std::mem_fn(&ItemKind::isWeapon)))));
                 }),
    };
}

class EveryAchievement : public testing::TestWithParam<Attempt> {};

TEST_P(EveryAchievement, IsEarnedAtItsGoalAndNotBefore) {
    const Attempt& attempt = GetParam();
    JournalRecord record;
    for (int amount = attempt.takesManyRuns ? 1 : attempt.goal - 1; amount <= attempt.goal; ++amount) {
        Keep keep(attempt.mode, 1);
        attempt.doing(keep, amount);
        writeDown(record, keep);
        // The same again adds nothing.
        writeDown(record, keep);
        EXPECT_EQ(record.earned.contains(attempt.id), amount == attempt.goal) << amount;
    }
    for (const std::string& id : theJournal().findFeat(attempt.id)->unlocks) {
        EXPECT_TRUE(record.isOpen(id, theJournal()) && !JournalRecord().isOpen(id, theJournal())) << id;
    }
}

INSTANTIATE_TEST_SUITE_P(Journal, EveryAchievement, testing::ValuesIn(attempts()),
                         [](const auto& each) { return toQString(each.param.id).remove('-').toStdString(); });

TEST(Journal, ThereAreThirtyAchievementsAndEachIsTried) {
    std::set<std::string> tried;
    for (const Attempt& attempt : attempts()) {
        tried.insert(attempt.id);
    }
    EXPECT_EQ(tried.size(), 30);
    EXPECT_EQ(theJournal().achievements.size(), 30);
}

TEST(Journal, AWinCountsOnlyForThePeoplesHeroesAndIsNotAloneWithABot) {
    Keep keep(RunMode::Roguelike, 2);
    keep.state().bots = {seat2};
    winRun(keep);
    JournalRecord record;
    writeDown(record, keep);
    EXPECT_TRUE(record.bests.contains(measure::wonAs("knight")));
    EXPECT_FALSE(record.bests.contains(measure::wonAs("archer")));
    EXPECT_FALSE(record.earned.contains("tea-for-one"));
}

TEST(Journal, FourHeroesAreOpenAtFirstAndEachOtherComesOfAQuest) {
    JournalRecord record;
    const auto countOpen = [&] {
        return std::ranges::count_if(allCallings,
                                     [&](Calling calling) { return record.isOpen(kindOf(calling).id, theJournal()); });
    };
    EXPECT_EQ(countOpen(), 4);
    for (const Quest quest : allQuests) {
        const auto before = countOpen();
        Keep keep(RunMode::Roguelike, 1);
        keep.state().record.quests.insert(quest);
        writeDown(record, keep);
        EXPECT_EQ(countOpen() - before, kindOf(quest).unlocks.empty() ? 0 : 1);
    }
    EXPECT_EQ(countOpen(), 10);
}

TEST(Journal, WhatIsLockedIsInNoRunsPoolAndInNoHerosHands) {
    const Home home;
    const std::vector<std::string> locked = lockedFor(expeditionGame().info(), ProfileId::First);
    EXPECT_THAT(locked, testing::SizeIs(testing::AllOf(testing::Ge(26), testing::Le(32))));
    for (Seed seed = 0; seed < 30; ++seed) {
        const State state({.level = expeditionDeck().front(),
                           .seats = {seat1},
                           .seed = seed,
                           .mode = "roguelike",
                           .deck = expeditionDeck(),
                           .locked = locked});
        for (const std::string& id : locked) {
            EXPECT_FALSE(findItem(id) && state.pool[rowOf(itemNamed(id))]) << id;
        }
    }
    for (const Calling calling : allCallings) {
        for (const char* weapon : kindOf(calling).weapons) {
            EXPECT_THAT(locked, Not(Contains(weapon)));
        }
    }
}

TEST(Journal, EveryItemOfTheBookIsInSomeRunsPool) {
    const std::vector deck{expeditionDeck().front()};
    ItemSet dealt;
    for (Seed seed = 0; seed < 400; ++seed) {
        dealt |= Keep(RunMode::Roguelike, 2, seed, deck).state().pool;
    }
    for (const ItemKind& kind : itemKinds()) {
        EXPECT_TRUE(dealt[rowOf(itemOf(kind))] || kind.sort == Sort::Combination) << kind.id;
    }
}

TEST(Journal, NoIdIsUsedTwiceAndWhatIsUnlockedIsInTheBook) {
    std::set<std::string> ids;
    for (const BookChapter& each : theJournal().chapters) {
        EXPECT_THAT(each.entries, Not(IsEmpty()));
        for (const Keyword& entry : each.entries) {
            EXPECT_TRUE(ids.insert(entry.id).second) << entry.id;
        }
    }
    for (const gridfire::Feat* feat : theJournal().feats()) {
        EXPECT_TRUE(ids.insert(feat->words.id).second) << feat->words.id;
        for (const std::string& id : feat->unlocks) {
            EXPECT_NE(theJournal().findEntry(id), nullptr) << id;
            EXPECT_EQ(theJournal().featThatUnlocks(id), feat) << id;
        }
    }
    for (const measure::Tallied& each : measure::tallies) {
        EXPECT_TRUE(ids.insert(each.id).second) << each.id;
    }
    for (const ItemKind& kind : itemKinds()) {
        EXPECT_NE(theJournal().findEntry(kind.id), nullptr) << kind.id;
    }
}

TEST(Journal, EverythingInItHasAPicture) {
    const auto expectPicture = [](const std::string& look, const std::string& pose) {
        EXPECT_GT(Theme::of(expeditionGame()).clip(look, pose, Direction::East, 1).frameCount(), 0)
            << look << '/' << pose;
    };
    std::vector<Keyword> things = theJournal().summary;
    for (const BookChapter& each : theJournal().chapters) {
        things.insert(things.end(), each.entries.begin(), each.entries.end());
    }
    for (const gridfire::Feat* feat : theJournal().feats()) {
        things.push_back(feat->words);
    }
    for (const Keyword& thing : things) {
        if (thing.look.empty()) {
            EXPECT_NE(findById(expeditionGame().info().schema.themes, thing.id), nullptr) << thing.id;
        } else {
            expectPicture(thing.look, thing.pose);
        }
    }
    for (const std::vector<StoryPanel>* story : {&theJournal().opening, &theJournal().ending}) {
        for (const StoryPanel& panel : *story) {
            for (const StoryPanel::Figure& figure : panel.figures) {
                expectPicture(figure.look, figure.pose);
            }
        }
    }
}

TEST(Journal, AChronicleOnlyGrowsAsBotsPlay) {
    const PerSeat<std::optional<Skill>> skills = [] {
        PerSeat<std::optional<Skill>> hard;
        hard[seat1] = hard[seat2] = Skill::Hard;
        return hard;
    }();
    Round round({expeditionDeck().front(), {seat1, seat2}, 3, {}, {seat1, seat2}, "adventure", expeditionDeck()});
    BotTeam bots(expeditionGame(), round, skills, 3);
    part::Chronicle before;
    for (Inputs inputs; round.state().tick < seconds(8 * 60) && !round.outcome().isOver(); round.step(inputs)) {
        bots.decide(inputs);
        if (round.state().tick % seconds(5) == 0) {
            const part::Chronicle now = chronicleOf(round.state());
            for (const std::string& id : before.found) {
                ASSERT_EQ(std::ranges::count(now.found, id), 1) << id;
            }
            for (const Stat& figure : before.figures) {
                const Stat* later = findById(now.figures, figure.id);
                ASSERT_TRUE(later != nullptr && later->value >= figure.value) << figure.id;
            }
            before = now;
        }
    }
    EXPECT_THAT(before.found, testing::IsSupersetOf({"knight", "archer", "sword"}));
    EXPECT_GT(before.found.size(), 20);
}

TEST(Journal, ADefeatIsPutDownToWhoeverStruckOrShotAndGivingUpToNobody) {
    for (const auto& [letter, id] : {std::pair('B', "brute"), {'s', "slinger"}}) {
        const std::vector deck{roomWith({{{10, 6}, letter}})};
        Keep keep(RunMode::Roguelike, 1, 1, deck);
        keep.enter(Role::Fight).hero().health = 1;
        keep.runUntil([&] { return keep.outcome() == Outcome::State::Lost; });
        EXPECT_EQ(chronicleOf(keep.state()).bane, id);
        keep.hero().hasQuit = true;
        EXPECT_EQ(chronicleOf(keep.state()).bane, "");
    }
}

TEST(Journal, OnlyARunThroughExactlyTheBuiltInRoomsCounts) {
    const auto counts = [](std::vector<Level> levels, const char* mode = "party") {
        return checkCountsForJournal({.levels = std::move(levels), .rules = {mode}}, catalog()).has_value();
    };
    std::vector<Level> deck = expeditionDeck();
    std::ranges::reverse(deck);
    EXPECT_TRUE(counts(deck));
    EXPECT_FALSE(counts({deck.front()}, "coop"));
    EXPECT_FALSE(counts({deck.begin() + 1, deck.end()}));
    deck.push_back(roomWith({{{5, 5}, 'C'}}, "treasure"));
    EXPECT_FALSE(counts(deck));
    deck.pop_back();
    deck.front().objects.push_back({"chest", {2, 2}});
    EXPECT_FALSE(counts(deck));
}

} // namespace
} // namespace gridfire::expedition
