// What is promised of Expedition's built-in rooms.
#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"
#include "gamecore/games/expedition/rules/rooms/Layouts.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"
#include "gamecore/match/BotTeam.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::expedition {
namespace {

using test::expeditionDeck;
using test::expeditionGame;

auto roomsOf(Role role, std::optional<Setting> setting) {
    return expeditionDeck() |
           std::views::filter([=](const Level& room) { return roleOf(room) == role && settingOf(room) == setting; });
}

/// One for each enemy that can come, from an object, a set or a nest.
std::vector<const SpeciesKind*> enemiesIn(const Level& room) {
    std::vector<const SpeciesKind*> all;
    const auto add = [&](std::string_view id, int count) {
        if (const SpeciesKind* kind = speciesNamed(id)) {
            all.insert(all.end(), count, kind);
        }
    };
    for (const LevelObject& object : room.objects) {
        if (object.kind == devices::word::nest) {
            add(propertyOr<std::string>(object.properties, devices::word::monster, {}),
                propertyOr(object.properties, devices::word::count, 0));
        } else {
            add(object.kind, 1);
        }
    }
    for (const MonsterSet& set : room.monsters) {
        add(set.kind, set.count);
    }
    return all;
}

/// The share of the cells that are not plain ground in one room or the other, in which the two agree.
int likenessPercent(const Grid<char>& one, const Grid<char>& other) {
    int drawn = 0;
    int same = 0;
    for (const Cell cell : one.cells()) {
        if (!one.size().hasOnEdge(cell) && (one[cell] != symbol::floor || other[cell] != symbol::floor)) {
            ++drawn;
            same += one[cell] == other[cell] ? 1 : 0;
        }
    }
    return drawn == 0 ? 100 : 100 * same / drawn;
}

TEST(ExpeditionDeck, EachSettingHasTwelveFightsAndARoomForEachOfItsBosses) {
    for (const Setting setting : allSettings) {
        SCOPED_TRACE(kindOf(setting).id);
        EXPECT_GE(std::ranges::distance(roomsOf(Role::Fight, setting)), 12);
        std::vector<const SpeciesKind*> bosses;
        for (const Level& room : roomsOf(Role::Boss, setting)) {
            std::ranges::copy(enemiesIn(room), std::back_inserter(bosses));
        }
        EXPECT_THAT(bosses, testing::UnorderedElementsAreArray(kindOf(setting).bosses));
    }
}

TEST(ExpeditionDeck, ThereAreSeveralRoomsOfEachOtherRoleForAnySetting) {
    EXPECT_GE(expeditionDeck().size(), 120);
    const std::map<Role, int> least{{Role::Treasure, 7}, {Role::Shop, 7},    {Role::Challenge, 8}, {Role::Vault, 4},
                                    {Role::Smithy, 2},   {Role::Gallery, 2}, {Role::Tavern, 2},    {Role::Quest, 8}};
    for (const auto& [role, count] : least) {
        EXPECT_GE(std::ranges::distance(roomsOf(role, std::nullopt)), count) << nameOf(role);
    }
}

TEST(ExpeditionDeck, EveryChallengeAndEveryQuestHasARoom) {
    std::set<std::string> named;
    for (const Level& room : expeditionDeck()) {
        named.insert(propertyOr<std::string>(room.options, word::challenge, {}));
        for (const LevelObject& object : room.objects) {
            named.insert(propertyOr<std::string>(object.properties, word::quest, {}));
        }
    }
    for (const Challenge challenge : allChallenges) {
        EXPECT_THAT(named, testing::Contains(kindOf(challenge).id));
    }
    for (const Quest quest : allQuests) {
        EXPECT_THAT(named, testing::Contains(kindOf(quest).id));
    }
}

TEST(ExpeditionDeck, EveryEnemyIsMetInItsOwnSetting) {
    for (const Setting setting : allSettings) {
        std::set<const SpeciesKind*> met;
        for (const Level& room : roomsOf(Role::Fight, setting)) {
            std::ranges::copy(enemiesIn(room), std::inserter(met, met.end()));
        }
        for (const SpeciesKind* kind : kindOf(setting).enemies) {
            EXPECT_TRUE(met.contains(kind)) << kind->id;
        }
    }
}

TEST(ExpeditionDeck, AllFightsAreOfAboutTheSameWorth) {
    for (const Level& room : expeditionDeck()) {
        int worth = 0;
        for (const SpeciesKind* kind : enemiesIn(room)) {
            worth += kind->worth;
        }
        EXPECT_TRUE(roleOf(room) != Role::Fight || (worth >= 18 && worth <= 26)) << room.name << ": " << worth;
    }
}

TEST(ExpeditionDeck, EachRoomIsDescribedAndHasAStartItsSettingsLookAndNoWarning) {
    std::set<std::string> names;
    for (const Level& room : expeditionDeck()) {
        SCOPED_TRACE(room.name);
        EXPECT_TRUE(names.insert(room.name).second);
        EXPECT_FALSE(room.description.empty());
        EXPECT_EQ(std::ranges::count(room.objects, word::start, &LevelObject::kind), 1);
        EXPECT_EQ(room.theme, kindOf(settingOf(room).value_or(Setting::Castle)).theme);
        for (const Problem& problem : expeditionGame().validate(room)) {
            ADD_FAILURE() << test::textOf(problem.message);
        }
    }
}

TEST(ExpeditionDeck, TheTwoCellsInsideEachDoorAreClearHoweverARoomIsMirrored) {
    for (const Level& room : expeditionDeck()) {
        const Size size = room.terrain.size();
        // Only then does a mirror put each door where a door was.
        EXPECT_TRUE(size.width % 2 == 1 && size.height % 2 == 1) << room.name;
        for (const Direction wall : allDirections) {
            for (const Cell cell : {doorstep(size, wall), doorstep(size, wall).next(opposite(wall))}) {
                const auto isInTheWay = [cell](const LevelObject& each) {
                    return each.at == cell && each.kind != word::start;
                };
                EXPECT_EQ(room.terrain[cell], symbol::floor) << room.name;
                EXPECT_TRUE(std::ranges::none_of(room.objects, isInTheWay)) << room.name;
            }
        }
    }
}

TEST(ExpeditionDeck, NoTwoRoomsAreAlikeEvenWhenMirrored) {
    const std::vector<Level>& deck = expeditionDeck();
    for (std::size_t index = 0; index < deck.size(); ++index) {
        for (const Flip flip :
             {Flip{}, Flip{.reversesX = true}, Flip{.reversesY = true}, Flip{.reversesX = true, .reversesY = true}}) {
            const Grid<char> image = mirrored(deck[index], flip).terrain;
            for (const Level& other : std::span(deck).first(index)) {
                EXPECT_TRUE(other.terrain.size() != image.size() || likenessPercent(image, other.terrain) <= 60)
                    << deck[index].name << " and " << other.name;
            }
        }
    }
}

TEST(ExpeditionDeck, APartyOfNormalBotsClearsEachFightAndBossRoom) {
    constexpr int maxTicks = 3 * 60 * ticksPerSecond;
    const SeatSet seats = firstSeats(3);
    PerSeat<std::optional<Skill>> skills;
    for (const Seat seat : seats) {
        skills[seat] = Skill::Normal;
    }
    const auto isCleared = [&](const Level& room, Seed seed) {
        const auto round = expeditionGame().start({room, seats, seed, {}, seats});
        BotTeam bots(expeditionGame(), *round, skills, seed);
        Inputs inputs;
        for (int tick = 0; tick < maxTicks && !round->outcome().isOver(); ++tick) {
            bots.decide(inputs);
            round->step(inputs);
        }
        return !round->outcome().winners.empty();
    };
    for (const Level& room : expeditionDeck()) {
        // A boss may win now and then.
        if (roleOf(room) == Role::Fight || roleOf(room) == Role::Boss) {
            EXPECT_TRUE(isCleared(room, 1) || isCleared(room, 2) || isCleared(room, 3)) << room.name;
        }
    }
}

} // namespace
} // namespace gridfire::expedition
