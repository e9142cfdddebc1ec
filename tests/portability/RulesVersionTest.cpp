// A replay is verified, and a network match is joined, only under the same rulesVersion. These tests fail when a game
// plays differently while its version stays. They hash only what players can see of scripted rounds, so bots, built-in
// levels and the way in which a state is stored are all free to change.
#include "gamecore/games/AllGames.h"
#include "tests/portability/Scenarios.h"
#include "tests/portability/ScriptedPlayers.h"
#include "tests/support/MissionLevels.h"
#include "tests/support/PartyLevels.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

struct RulesSignature {
    std::string_view game;
    int rulesVersion = 0;
    std::string_view hash;
};

/// Append only. The one reason to edit a row is a change to the scenarios, the scripted players or the names in a
/// scene, and such a commit must change no rule.
constexpr auto rulesSignatures = std::to_array<RulesSignature>({
    {"arena", 1, "f1fead44637ffb24"},
    {"arena", 2, "470209921d79a668"},
    {"expedition", 1, "10584e616eb136f6"},
    {"expedition", 2, "659a89e7856d70eb"},
    {"lasers", 1, "2db2b7119a9d1657"},
    {"squads", 1, "6d9ec4df75416f29"},
    {"tanks", 1, "804f68c0a862cfd3"},
    {"tanks", 2, "a3cfb44fc147e1d0"},
});

/// What the scenarios must come across, or the hash would say little: looks, events, fates, stats and outcomes.
std::vector<std::string> landmarksOf(const std::string& gameId) {
    const std::map<std::string, std::vector<std::string>> landmarks{
        {"arena",
         {"bomb fall", "debris burst", "sparkle burst", "ring slam", "walker death", "stalker death", "hunter death",
          "phaser", "fate ownBomb", "fate otherBomb", "fate monster", "fate pit", "fate shrink", "fate wall", "won",
          "draw", "lost"}},
        {"expedition",
         {"burst special",     "burst fall",     "burst slam",  "glow buy",   "glow drink", "glow scroll",
          "glow level",        "glow rise",      "ogre",        "lich",       "dragon",     "roguelike floor 4",
          "roguelike won",     "roguelike lost", "burst roar",  "glow mount", "party lost", "adventure fate fallen",
          "adventure running", "endless wave 2", "endless lost"}},
        {"lasers", {"fate ownBeam", "fate otherBeam", "won"}},
        {"squads",
         {"unlit", "defuse defuse", "gain capacity-up", "gain shields-down", "gain skill-up", "fate ownBomb",
          "fate teamBomb", "fate otherBomb", "won", "draw"}},
        {"tanks",
         {"hatch hatch", "refuel refuel", "spark armour", "warning wave", "maze 2", "fate base", "fate mine",
          "fate rammed", "fate shot", "blast missile", "debris burst", "effect gem", "effect unlock", "won", "lost"}},
    };
    return landmarks.at(gameId);
}

/// FNV-1a over numbers and texts, with a final mix so that sums of hashes stay well spread.
class Hasher {
public:
    template <typename... Values>
    static std::uint64_t of(const Values&... values) {
        Hasher hasher;
        (hasher.add(values), ...);
        return Random(hasher.m_hash).next();
    }

private:
    void add(std::integral auto number) { m_hash = (m_hash ^ static_cast<std::uint64_t>(number)) * 0x100000001b3U; }
    void add(Point point) {
        add(point.x);
        add(point.y);
    }
    void add(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
        add(text.size());
    }

    std::uint64_t m_hash = 0xcbf29ce484222325U;
};

std::uint64_t visibleHash(const Status& status) {
    return Hasher::of(status.look);
}

std::uint64_t visibleHash(const Stat& stat) {
    return Hasher::of(stat.id, stat.value);
}

std::uint64_t visibleHash(const Event& event) {
    return Hasher::of(event.look, event.pose, event.position, event.team);
}

std::uint64_t visibleHash(const Entity& entity);
std::uint64_t visibleHash(const SeatState& seat);

/// A sum, since the order of a scene's lists only reflects how the game stores things.
template <typename T>
std::uint64_t visibleHash(const std::vector<T>& list) {
    std::uint64_t sum = 0;
    for (const T& element : list) {
        sum += visibleHash(element);
    }
    return sum;
}

std::uint64_t visibleHash(const Entity& entity) {
    return Hasher::of(entity.look, entity.pose, entity.position, entity.team,
                      entity.facing ? compassName(*entity.facing, entity.veers) : "", visibleHash(entity.statuses));
}

std::uint64_t visibleHash(const SeatState& seat) {
    return Hasher::of(numberOf(seat.seat), seat.team, seat.alive, seat.position, seat.fate, visibleHash(seat.stats));
}

std::uint64_t visibleHash(const Scene& scene) {
    const std::span<const char> terrain = scene.terrain.values();
    return Hasher::of(scene.terrain.width(), std::string_view(terrain.data(), terrain.size()),
                      visibleHash(scene.entities), visibleHash(scene.seats), visibleHash(scene.stats),
                      visibleHash(scene.events));
}

/// Plays scenarios, and keeps the hash of all their scenes and the landmarks that they came across.
struct Playthrough {
    std::uint64_t hash = 0;
    std::set<std::string> landmarks;

    void playRound(const Game& game, const Scenario& scenario, Seed roundSeed) {
        const SeatSet seats = firstSeats(scenario.seatCount);
        for (const Level& level : scenario.levels) {
            must(checkPlayable(game, level, seats));
        }
        const auto deck = scenario.mode.empty() ? std::span<const Level>() : scenario.levels;
        const auto round = game.start(
            {.level = scenario.levels.front(), .seats = seats, .seed = roundSeed, .mode = scenario.mode, .deck = deck});
        const std::string prefix = scenario.mode.empty() ? "" : scenario.mode + " ";
        ScriptedPlayers players(~roundSeed, scenario.firePercent);
        for (int step = 0;; ++step) {
            const Scene scene = round->scene({seats});
            hash = Hasher::of(hash, visibleHash(scene));
            noteLandmarks(scene, prefix);
            if (step == scenario.maxSteps || round->outcome().isOver()) {
                break;
            }
            round->step(players.decide(scene));
        }
        const Outcome outcome = round->outcome();
        const char* ending = std::array{"running", "won", "draw", "lost"}[static_cast<std::size_t>(outcome.state)];
        hash = Hasher::of(hash, ending, outcome.winners.bits());
        landmarks.insert(prefix + ending);
    }

    /// What tells how far a run has come is prefixed with its mode.
    void noteLandmarks(const Scene& scene, const std::string& prefix) {
        for (const Entity& entity : scene.entities) {
            landmarks.insert(entity.look);
        }
        for (const Event& event : scene.events) {
            landmarks.insert(event.look + " " + event.pose);
        }
        for (const SeatState& seat : scene.seats) {
            landmarks.insert(prefix + "fate " + seat.fate);
        }
        for (const Stat& stat : scene.stats) {
            if (stat.id == "floor" || stat.id == "wave" || stat.id == "maze") {
                landmarks.insert(prefix + stat.id + " " + std::to_string(stat.value));
            }
        }
    }
};

std::vector<std::string> gameIds() {
    std::vector<std::string> ids;
    std::ranges::transform(allGames().games(), std::back_inserter(ids),
                           [](const Game* game) { return game->info().id; });
    return ids;
}

class RulesVersion : public testing::TestWithParam<std::string> {};

TEST_P(RulesVersion, RisesWheneverPlayChanges) {
    const Game& game = *allGames().find(GetParam());
    const std::vector<Scenario> scenarios = scenariosOf(GetParam());
    ASSERT_FALSE(scenarios.empty()) << "Add scenarios for this game to Scenarios.cpp.";
    Playthrough played;
    for (const Scenario& scenario : scenarios) {
        for (int round = 1; round <= scenario.rounds; ++round) {
            played.playRound(game, scenario, round);
        }
    }
    EXPECT_THAT(played.landmarks, testing::IsSupersetOf(landmarksOf(GetParam())));

    const int version = game.info().rulesVersion;
    const std::string hash = QString::number(played.hash, 16).toStdString();
    const auto rowFor = [&](int rowVersion) {
        return "{\"" + GetParam() + "\", " + std::to_string(rowVersion) + ", \"" + hash + "\"}";
    };
    std::vector<RulesSignature> rows;
    std::ranges::copy_if(rulesSignatures, std::back_inserter(rows),
                         [](const RulesSignature& row) { return row.game == GetParam(); });
    ASSERT_TRUE(!rows.empty() && rows.back().rulesVersion == version)
        << "The game's last row is not for its rulesVersion. Add a row: " << rowFor(version);
    EXPECT_EQ(std::ranges::adjacent_find(rows, std::greater_equal(), &RulesSignature::rulesVersion), rows.end())
        << "Each row of a game must have a higher rulesVersion than the one before.";
    EXPECT_EQ(hash, rows.back().hash) << "The rules of " << GetParam() << " have changed. If that is intended, "
                                      << "raise rulesVersion and add a row: " << rowFor(version + 1);
}

/// The scenarios above are battles, so missions have a hash of their own.
TEST(RulesOfMissions, StayAsTheyAreUntilArenasVersionRises) {
    Playthrough played;
    for (int round = 1; round <= 60; ++round) {
        Random random(round);
        played.playRound(arenaGame(), {{randomArenaMission(random)}, 1 + (round % 4), 1, 900, 10}, round);
    }
    EXPECT_THAT(played.landmarks,
                testing::IsSupersetOf({"effect gem", "effect key", "effect crumble", "effect warp", "effect wreck",
                                       "effect hit", "effect gulp", "effect appear", "won", "lost"}));
    EXPECT_EQ(arenaGame().info().rulesVersion, 2);
    EXPECT_EQ(QString::number(played.hash, 16).toStdString(), "5cbf8853f5223627")
        << "The rules of missions have changed, or randomArenaMission() has. Recorded proofs may no longer win.";
}

TEST(RulesOfParties, StayAsTheyAreUntilArenasVersionRises) {
    Playthrough played;
    for (int round = 1; round <= 60; ++round) {
        Random random(round);
        const Level level = randomPartyLevel(random);
        played.playRound(arenaGame(), {{level}, arenaGame().seatsOn(level), 1, 900, 10}, round);
    }
    EXPECT_THAT(played.landmarks, testing::IsSupersetOf({"effect heartLost", "effect dismount", "effect stun",
                                                         "effect bounce", "crown"}));
    EXPECT_EQ(arenaGame().info().rulesVersion, 2);
    EXPECT_EQ(QString::number(played.hash, 16).toStdString(), "41b1460b21c9b90b")
        << "The rules of modes or items have changed, or randomPartyLevel() has.";
}

INSTANTIATE_TEST_SUITE_P(Games, RulesVersion, testing::ValuesIn(gameIds()),
                         [](const auto& each) { return each.param; });

} // namespace
} // namespace gridfire::test
