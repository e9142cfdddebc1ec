#include "tests/app/CommandLineFixture.h"
#include "tests/support/ExpeditionRooms.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST_F(CommandLineTest, HeroesGoToTheFirstSeatsAndWrongOnesAreNamed) {
    home.write("room.json", bytesOf(expeditionRoom({"###########", "#.1.......#", "#.2.......#", "#.3....g..#",
                                                    "#.4.......#", "#.........#", "###########"})));
    const QString simulate = "simulate room.json --players 2 --seed 1 --at 0 ";
    const Ran chosen = cli(simulate + "--heroes Mage");
    EXPECT_EQ(chosen.status, 0);
    EXPECT_NE(chosen.out, cli(simulate).out);
    EXPECT_EQ(chosen.out, cli(simulate + "--heroes mage,archer").out);
    for (const auto& [command, cause] : std::vector<std::pair<QString, std::string>>{
             {simulate + "--heroes jester", "no hero \"jester\"; it has knight, archer"},
             {simulate + "--heroes mage,mage,mage", "2 play, and the list has 3"},
             {"simulate \"Pillar Garden\" --players 2 --seed 1 --at 0 --heroes owl", "Arena has no heroes"}}) {
        const Ran ran = cli(command);
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, testing::HasSubstr(cause));
    }
}

} // namespace
} // namespace gridfire::test
