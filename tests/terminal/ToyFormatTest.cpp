#include "tests/support/ToyFormat.h"

#include "tests/net/support/Party.h"
#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST(ToyFormat, IsPlayedOnAServerAndShownInATerminal) {
    using testing::HasSubstr;
    net::ServerOptions options = optionsFor(arenaLevel({"1#2"}, "Duel"));
    options.setup.rules = {toyFormat, {{"length", 2}}};
    Party party(std::move(options), Party::Timing::LinesApart, catalogWithToyFormat());
    Guest& ann = party.host("Ann");
    Guest& bob = party.join("Bob");
    EXPECT_EQ(textOf(bob.client.terms().summary), "2 in a row");
    party.start();

    const GameInfo& game = bob.client.game().info();
    const terminal::Glyphs glyphs = must(terminal::loadGlyphs(game, terminal::Charset::Unicode));
    terminal::Display display(game, glyphs, terminal::Charset::Unicode);
    display.resize(terminal::usualScreen);
    display.setLobby(bob.client.lobby(), bob.client.computer(), 0);
    display.beginMatch(*bob.feed, 0);
    const auto screenAfterLossOf = [&](Guest& loser) {
        loser.client.resign();
        loser.sync();
        party.runTicks(3 * ticksPerSecond);
        bob.look();
        display.match()->takeIn(true, 0);
        display.draw(0);
        const std::string screen = textOn(display.canvas());
        ann.client.nextRound();
        ann.sync();
        bob.look();
        return screen;
    };

    EXPECT_THAT(screenAfterLossOf(bob), HasSubstr("Ann wins the round"));
    const std::string second = screenAfterLossOf(ann);
    EXPECT_THAT(second, HasSubstr("Bob wins the round"));
    EXPECT_THAT(second, testing::ContainsRegex("Ann.*★0")) << "her streak is broken";
    EXPECT_THAT(screenAfterLossOf(bob), HasSubstr("Ann wins the round")) << "two wins are not two in a row";
    EXPECT_THAT(screenAfterLossOf(bob), HasSubstr("Ann wins the match"));
}

} // namespace
} // namespace gridfire::test
