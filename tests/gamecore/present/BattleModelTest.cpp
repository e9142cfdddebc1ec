#include "gamecore/model/parts/Battles.h"
#include "gamecore/present/BattleSummary.h"
#include "gamecore/present/Cloaks.h"
#include "gamecore/present/ResultModel.h"
#include "tests/gamecore/present/StagedFeed.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;

void knockOut(StagedFeed& feed, Seat victim, std::optional<Seat> by, const char* fate) {
    SeatState& seat = feed.shown.seats.at(indexOf(victim));
    seat.alive = false;
    seat.character.reset();
    seat.fate = fate;
    feed.shown.parts.edit<part::KnockOuts>().all.push_back({victim, by, fate, feed.shown.tick});
}

std::vector<std::string> newsOf(const Feed& feed) {
    std::vector<std::string> texts;
    std::ranges::transform(recentKnockOuts(feed), std::back_inserter(texts),
                           [](const KnockOutLine& line) { return textOf(line.text); });
    return texts;
}

TEST(BattleModel, ATeamWinsByItsNameWithItsMembersAndALonerByTheirOwn) {
    StagedFeed feed({1, 2, 1});
    feed.standing.phase = MatchStatus::Phase::RoundOver;
    feed.standing.outcome = {Outcome::State::Won, {seat1, seat3}};
    const ResultModel result = ResultModel::of(feed);
    ASSERT_EQ(result.winners.size(), 1);
    EXPECT_EQ(textOf(result.winners[0].name), "Team 1");
    EXPECT_EQ(textOf(result.winners[0].memberNames.value_or(Phrase())), "Ann, Cy");
    EXPECT_EQ(textOf(result.sides.at(1).name), "Bob");
    EXPECT_EQ(textOf(Briefing::of(feed).goal), "Be the last team standing.");
    EXPECT_EQ(textOf(Briefing::of(feed).limits.at(0)), "Team 1: Ann, Cy");
}

TEST(BattleModel, TheScoreboardAddsUpEachTeamAndNobodyLeadsInATie) {
    StagedFeed feed({1, 2, 2});
    EXPECT_FALSE(Scoreboard::of(feed));
    feed.shown.parts.edit<part::Scoring>() = {"paint", "paint"};
    feed.shown.stats = {{"timeLeft", 42}};
    feed.shown.seats[0].stats = {{"paint", 5}};
    feed.shown.seats[1].stats = {{"paint", 3}};
    feed.shown.seats[2].stats = {{"paint", 2}};
    EXPECT_EQ(textOf(Scoreboard::of(feed).value().standing()), "Tied");
    feed.shown.seats[2].stats = {{"paint", 4}};
    const Scoreboard board = Scoreboard::of(feed).value();
    EXPECT_EQ(textOf(board.standing()), "Team 2 leads");
    EXPECT_EQ(board.rows[0].score, 7);
    EXPECT_EQ(board.secondsLeft, 42);
    EXPECT_EQ(Briefing::of(feed).goal, board.goal);
    EXPECT_EQ(ResultModel::of(feed).sides[0].score, 7);
    feed.standing.phase = MatchStatus::Phase::MatchOver;
    EXPECT_EQ(translateAll(ResultModel::of(feed).notes).join('|'), "Painted cells|Team 2: 7|Ann: 5");
}

TEST(BattleModel, TheNewsSaysWhoGotWhomForFiveSecondsAndTheCardKeepsIt) {
    StagedFeed feed({1, 2, 1, 4});
    knockOut(feed, seat2, seat1, "otherBomb");
    feed.shown.tick = 100;
    knockOut(feed, seat3, seat1, "otherBomb");
    knockOut(feed, seat1, {}, "ownBomb");
    knockOut(feed, seatNumbered(4), {}, "shrink");
    EXPECT_THAT(newsOf(feed),
                ElementsAre("Ann got Bob", "Ann got teammate Cy", "Ann fell to their own bomb", "The ring crushed Di"));
    feed.shown.tick = KnockOutLine::shownTicks;
    EXPECT_EQ(newsOf(feed).size(), 3);
    EXPECT_EQ(textOf(HudModel::of(feed).cards[1].absence()), "Knocked out by Ann");
    EXPECT_EQ(textOf(HudModel::of(feed).cards[0].absence()), "Out: Own bomb");
}

TEST(BattleModel, TheSecondKeyHasAHintOnlyWhileItDoesSomething) {
    StagedFeed feed({1, 2});
    const auto hints = [&] {
        std::string text;
        const HudModel hud = HudModel::of(feed);
        for (const KeyHint& hint : hud.cards[0].hints) {
            text += textOf(hint.label);
        }
        return text;
    };
    feed.shown.seats[0].stats = {{"obstacles", 0}, {"punch", 1}};
    EXPECT_EQ(hints(), "");
    feed.shown.seats[0].stats[0].value = 1;
    EXPECT_EQ(hints(), "Obstacle");
    feed.shown.seats[0].stats.push_back({"hare", 1});
    EXPECT_EQ(hints(), "Jump");
    feed.shown.entities.push_back({.id = EntityId{99}, .look = "bomb", .position = centreOf({1, 2})});
    EXPECT_EQ(hints(), "Punch");
    feed.shown.seats[0].alive = false;
    EXPECT_EQ(hints(), "LobReach");
}

TEST(Cloaks, FriendsAndWatchersSeeItFaintRivalsNothingAndASharedScreenAShimmer) {
    StagedFeed feed({1, 2, 1, 4});
    Scene& scene = feed.shown;
    EXPECT_EQ(visibilityOf(scene, scene.seats[0], {seat2}), Visibility::Plain);
    scene.entities[0].statuses = {{"curse", 99}, {"cloak", 99}};
    scene.entities[0].styling = Styling{.isFaint = true, .decorations = {{"crown", "worn"}}};
    for (const SeatSet friends : {SeatSet(), SeatSet{seat1}, SeatSet{seat3}}) {
        EXPECT_EQ(visibilityOf(scene, scene.seats[0], friends), Visibility::Faint);
        EXPECT_FALSE(veiled(scene, friends));
    }
    EXPECT_EQ(veiled(scene, {seat2}).value().entities.size(), 3);
    EXPECT_EQ(visibilityOf(scene, scene.seats[0], {seat1, seat2}), Visibility::Shimmer);
    const Entity shimmer = veiled(scene, {seat1, seat2}).value().entities[0];
    EXPECT_EQ(shimmer.statuses.size(), 1);
    EXPECT_TRUE(shimmer.styling.value().decorations.empty());

    knockOut(feed, seat2, seat1, "otherBomb");
    EXPECT_EQ(visibilityOf(scene, scene.seats[0], {seat1, seat2}), Visibility::Faint);
    EXPECT_EQ(visibilityOf(scene, scene.seats[0], {seat2}), Visibility::Hidden);
}

TEST(Awards, TiesShareAnAwardUnlessAllTieAndASecondPlaceConsoles) {
    const std::vector<Keyword> kinds{{"a"}, {"b"}, {"c"}, {"d"}};
    PerSeat<std::vector<Stat>> tallies;
    tallies[seat1] = {{"a", 3}, {"b", 2}, {"c", 9}};
    tallies[seat2] = {{"a", 3}, {"b", 2}};
    tallies[seat3] = {{"b", 2}, {"c", 4}};
    const PerSeat<std::vector<Award>> awards = giveAwards(kinds, firstSeats(3), tallies);
    EXPECT_THAT(awards[seat1], ElementsAre(Award{kinds.data(), 3}, Award{&kinds[2], 9}));
    EXPECT_THAT(awards[seat2], ElementsAre(Award{kinds.data(), 3}));
    EXPECT_THAT(awards[seat3], ElementsAre(Award{&kinds[2], 4, true}));
}

TEST(Awards, EveryAwardIsTrueAndMostPlayersGetOne) {
    const std::vector<Keyword>& kinds = arenaGame().info().parts.get<part::Awards>().all;
    Random random(7);
    int players = 0;
    int honoured = 0;
    for (int match = 0; match < 200; ++match) {
        const SeatSet seats = firstSeats(random.between(2, 8));
        PerSeat<std::vector<Stat>> tallies;
        for (const Seat seat : seats) {
            for (const Keyword& kind : kinds) {
                tallies[seat].push_back({kind.id, random.below(12)});
            }
        }
        const PerSeat<std::vector<Award>> awards = giveAwards(kinds, seats, tallies);
        for (const Seat seat : seats) {
            ++players;
            honoured += awards[seat].empty() ? 0 : 1;
            EXPECT_LE(awards[seat].size(), BattleSummary::maxAwardsEach);
            for (const Award& award : awards[seat]) {
                const auto hasMore = [&](Seat other) {
                    return findById(tallies[other], award.kind->id)->value > award.count;
                };
                EXPECT_GT(award.count, 0);
                EXPECT_EQ(std::ranges::any_of(seats, hasMore), award.isRunnerUp);
            }
        }
    }
    EXPECT_GT(honoured, players * 8 / 10);
}

TEST(Awards, TheSummaryComesWithTheEndOfTheMatchAndListsTheWinnersFirst) {
    StagedFeed feed({1, 2, 2});
    feed.match.rules = firstTo(1);
    feed.standing.outcome = {Outcome::State::Won, {seat2, seat3}};
    feed.standing.wins[seat2] = feed.standing.wins[seat3] = 1;
    feed.standing.tallies[seat3] = {{Tally::knockOuts, 2}};
    feed.standing.phase = MatchStatus::Phase::RoundOver;
    EXPECT_FALSE(BattleSummary::of(feed));
    feed.standing.phase = MatchStatus::Phase::MatchOver;
    const std::vector<BattleSummary::Row> rows = BattleSummary::of(feed).value().rows;
    ASSERT_EQ(rows.size(), 3);
    EXPECT_EQ(textOf(rows[0].name), "Cy");
    EXPECT_EQ(textOf(rows[0].awards.at(0).reason()), "Most knock-outs: 2");
    EXPECT_TRUE(rows[1].isChampion);
    EXPECT_FALSE(rows[2].isChampion);
}

} // namespace
} // namespace gridfire::test
