#include "gamecore/games/arena/Vocabulary.h"
#include "tests/gamecore/foresight/Recording.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST(KindsOfBombs, NoFlameIsForeseenThatDoesNotCome) {
    for (const std::string_view kind : arena::namesOf<arena::BombKind>) {
        Level level =
            arenaLevel({"#########", "#.......#", "#..#....#", "#..1....#", "#.....#.#", "#......2#", "#########"});
        level.options["bombKind"] = std::string(kind);
        level.options["startRange"] = 3;
        level.options["safeTicks"] = 3600;
        const Recording recording(level, firstSeats(2), firstSeats(2), 1, 260,
                                  scriptedKeys({{30, {Action::Primary}}, {31, {Action::Right}}, {50, {}}}));
        int flames = 0;
        for (int tick = 0; const Scene& frame : framesOf(recording)) {
            const std::vector<Entity> truth = withLook(recording.scene(tick).entities, "flame");
            for (const Entity& flame : withLook(frame.entities, "flame")) {
                ++flames;
                ASSERT_EQ(std::ranges::count(truth, flame.position, &Entity::position), 1) << kind << ", tick " << tick;
            }
            ++tick;
        }
        EXPECT_EQ(flames == 0, kind == "builder") << kind;
    }
}

} // namespace
} // namespace gridfire::test
