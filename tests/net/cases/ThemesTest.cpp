#include "tests/support/Themes.h"

#include "gamecore/store/import/Import.h"
#include "gamecore/store/themes/PictureSlots.h"
#include "tests/net/support/Party.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST(NetworkThemes, PlayersAndLateSpectatorsGetEachLevelWithItsTheme) {
    const Level pink =
        inTheme(roomyArena(), themeWith({{"wall", plainPng(magenta)}}, {.name = "Pink", .tune = "keep"}));
    net::ServerOptions options = optionsFor(pink);
    const std::vector levels{pink, roomyArena(), inTheme(roomyArena(), themeWith({{"box", plainPng(cyan)}})), pink};
    options.setup.levels = levels;
    Party party(std::move(options));
    party.host("Ann");
    const Guest& bob = party.join("Bob");
    EXPECT_EQ(bob.client.levels(), levels);
    party.start();
    party.runTicks(5);
    Guest& late = party.watch();
    late.sync();
    EXPECT_EQ(late.client.levels(), levels);
    EXPECT_EQ(bob.feed->level().packTheme, pink.packTheme);
}

TEST(NetworkThemes, AGuestWhoKeepsTheLevelKeepsItsLook) {
    const Home home;
    const Level level = inTheme(roomyArena(), themeWith({{"wall", plainPng(magenta)}}));
    Party party(level);
    Delivery delivery(catalog());
    delivery.add(party.join("Ann").client.levels());
    Library library(catalog());
    must(importDelivery(library, delivery));
    library.refresh();
    const LoadedLevel kept = must(library.load(library.packs().front().levels.at(0)));
    EXPECT_EQ(kept.level, level);
    EXPECT_THAT(kept.warnings, testing::IsEmpty());
}

TEST(NetworkThemes, AThemeThatIsLargerThanAnyMessageStillLetsGuestsIn) {
    std::map<std::string, QByteArray> pictures;
    for (const QByteArray png = noisePng(300, 1); const PictureSlot& slot : pictureSlotsOf(arenaGame())) {
        pictures[slot.key] = png;
    }
    Party party(inTheme(roomyArena(), themeWith(pictures)));
    const Guest& guest = party.join("Ann");
    ASSERT_EQ(guest.ending, std::nullopt);
    EXPECT_NE(findPicture(*guest.client.levels().front().packTheme, "wall"), nullptr);
}

} // namespace
} // namespace gridfire::test
