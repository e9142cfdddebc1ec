#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/proofs/Proofs.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QFileInfo>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

/// Calls `check` with each mission of the built-in campaign, and the name of its file without the ending.
void forEachShippedMission(const std::function<void(const Level&, const QString&)>& check) {
    constexpr int fewestMissions = 40;
    const QFileInfoList files = QDir(GRIDFIRE_SOURCE "/levels/campaign").entryInfoList({"[0-9]*.json"});
    ASSERT_GE(files.size(), fewestMissions);
    for (const QFileInfo& file : files) {
        SCOPED_TRACE(file.fileName().toStdString());
        const LoadedLevel loaded = must(readLevelJson(contentOf(file.filePath()), catalog()));
        EXPECT_TRUE(loaded.warnings.empty());
        check(loaded.level, file.completeBaseName());
    }
}

TEST(ShippedCampaign, NoMissionHasAProblem) {
    forEachShippedMission([](const Level& level, const QString& /*name*/) {
        for (const Problem& problem : arenaGame().validate(level)) {
            ADD_FAILURE() << textOf(problem.message);
        }
    });
}

TEST(ShippedCampaign, EveryProofEarnsThreeStars) {
    forEachShippedMission([](const Level& level, const QString& /*name*/) {
        const Judgement judgement = judgeProof(arenaGame(), level);
        EXPECT_EQ(judgement.stars, 3) << textOf(describeJudgement(judgement, level));
    });
}

/// Where the proof does not win while the other players stand still, scripts/prove_campaign.py has stored another
/// script.
TEST(ShippedCampaign, EveryMissionCanBeClearedByEveryPartyThatItOffers) {
    forEachShippedMission([](const Level& level, const QString& name) {
        const SeatRange party = missionOf(arenaGame(), level).value().party;
        for (int players = party.min; players <= party.max; ++players) {
            Level copy = level;
            Proof& proof = copy.proof.value();
            proof.players = players;
            const QString path = QString(GRIDFIRE_SOURCE "/tests/cases/campaign/%1.%2.script").arg(name).arg(players);
            if (QFileInfo::exists(path)) {
                proof.script.clear();
                for (const QByteArray& line : contentOf(path).trimmed().split('\n')) {
                    proof.script.push_back(line.toStdString());
                }
            }
            const Judgement judgement = judgeProof(arenaGame(), copy);
            EXPECT_TRUE(judgement.wins()) << players << " players: " << textOf(describeJudgement(judgement, copy));
        }
    });
}

} // namespace
} // namespace gridfire::test
