#include "app/terminal/glyphs/GlyphFiles.h"
#include "gamecore/games/AllGames.h"
#include "gamecore/present/Timeline.h"
#include "tests/support/SquadsLevels.h"
#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace terminal;
using testing::HasSubstr;

void addLooks(std::set<std::string>& looks, const Scene& scene) {
    for (const std::vector<Entity>& entities : {scene.entities, scene.marks, marksOfBeams(scene)}) {
        for (const Entity& entity : entities) {
            looks.insert(entity.look);
            for (const Status& status : entity.statuses) {
                looks.insert(status.look);
            }
        }
    }
    for (const Event& event : scene.events) {
        looks.insert(event.look);
    }
}

/// Those of the guide, and of rounds at random on every built-in level.
std::set<std::string> looksOf(const Game& game) {
    std::set<std::string> looks;
    for (const GuideEntry& entry : game.info().guide) {
        if (std::ranges::count(game.info().schema.terrain, entry.look, &TerrainKind::id) == 0) {
            looks.insert(entry.look);
        }
        std::ranges::for_each(entry.examples, [&](const Scene& scene) { addLooks(looks, scene); });
    }
    Random random(1);
    const int steps = game.info().pacing == Pacing::RealTime ? 900 : 60;
    for (const Level& level : builtInLevelsOf(game)) {
        addLooks(looks, game.preview(level));
        const SeatSet seats = firstSeats(game.seatsOn(level));
        const auto round = game.start({level, seats, 1});
        Inputs inputs;
        for (int step = 0; step < steps && !round->outcome().isOver(); ++step) {
            inputs = randomInputs(random, *round, game, seats, inputs);
            round->step(inputs);
            addLooks(looks, round->scene({}));
        }
    }
    return looks;
}

/// What is left of it with no colours.
std::string plainly(const Line& line) {
    std::string text;
    for (const Span& span : line) {
        text += span.text.toStdString() + std::to_string(span.style.plain.bits());
    }
    return text;
}

Result<> readWith(const QByteArray& json, Charset charset = Charset::Unicode) {
    Glyphs glyphs = must(loadGlyphs(arenaGame().info(), charset));
    return readGlyphs(glyphs, json, arenaGame().info(), charset);
}

TEST(Glyphs, EveryLookOfEveryGameHasOneInEitherCharset) {
    for (const Game* game : allGames().games()) {
        const std::set<std::string> looks = looksOf(*game);
        EXPECT_GT(looks.size(), 8U);
        for (const Charset charset : {Charset::Ascii, Charset::Unicode}) {
            const Glyphs glyphs = must(loadGlyphs(game->info(), charset));
            EXPECT_EQ(glyphs.terrain.size(), game->info().schema.terrain.size());
            EXPECT_NE(glyphs.find(glyphs.badge), nullptr);
            for (const std::string& look : looks) {
                EXPECT_NE(glyphs.find(look), nullptr) << game->info().id << ": " << look;
            }
        }
    }
}

TEST(Glyphs, SoHaveTheLooksThatRandomPlayDoesNotMeet) {
    const std::map<std::string, std::vector<const char*>> rare{
        {"arena",
         {"invincible", "ghost", "curse", "obstacle", "appearing", "alert", "dazed", "hurt", "aim", "effect", "stunned",
          "cloak", "mount", "bombKind"}},
        {"squads", {"defuse", "hurt"}},
        {"tanks",
         {"missile", "spread", "ricochet", "debris", "sparkle", "effect", "heavyTurret", "skimmerTurret",
          "inputBadge"}},
        {"lasers", {"foreseen", "shards", choiceLook}}};
    for (const auto& [game, looks] : rare) {
        const Glyphs glyphs = must(loadGlyphs(allGames().find(game)->info(), Charset::Ascii));
        for (const char* look : looks) {
            EXPECT_NE(glyphs.find(look), nullptr) << game << ": " << look;
        }
    }
}

TEST(Glyphs, AStatusIsNotDrawnAsTheEnemyOfTheSameName) {
    const Glyphs glyphs = must(loadGlyphs(allGames().find("expedition")->info(), Charset::Ascii));
    EXPECT_EQ(glyphs.ofStatus("guard").texts.front(), U"``]");
    EXPECT_EQ(&glyphs.ofStatus("asleep"), glyphs.find("asleep"));
}

TEST(Glyphs, AllThatALegendListsHasANameAndLooksDifferentWithoutColour) {
    for (const Game* game : allGames().games()) {
        for (const Charset charset : {Charset::Ascii, Charset::Unicode}) {
            const Glyphs glyphs = must(loadGlyphs(game->info(), charset));
            std::set<std::string> seen{plainly(glyphs.sample(look::you)), plainly(glyphs.sample("floor"))};
            for (const LegendEntry& entry : glyphs.legend) {
                EXPECT_FALSE(labelOf(entry, game->info()).isEmpty()) << entry.look;
                EXPECT_TRUE(seen.insert(plainly(glyphs.sample(entry.look, entry.pose, 1))).second)
                    << entry.look << '.' << entry.pose;
            }
        }
    }
}

TEST(Glyphs, TeamsDifferWithAndWithoutColour) {
    for (const Game* game : allGames().games()) {
        const Glyphs glyphs = must(loadGlyphs(game->info(), Charset::Ascii));
        std::set<std::string> badges;
        std::set<int> colours;
        for (int team = 1; const TeamColours& each : glyphs.teams) {
            badges.insert(plainly(glyphs.sample(glyphs.badge, {}, team++)));
            colours.insert(each.colour.of256);
        }
        EXPECT_GE(glyphs.teams.size(), 2U);
        EXPECT_EQ(badges.size(), glyphs.teams.size());
        EXPECT_EQ(colours.size(), glyphs.teams.size());
    }
}

TEST(Glyphs, AVariantKeepsWhatItDoesNotSetAndWhatIsBeneathShowsThrough) {
    Glyphs glyphs = must(loadGlyphs(arenaGame().info(), Charset::Ascii));
    must(readGlyphs(glyphs, R"({"looks": {"a": {"text": "abc", "ink": "team", "layer": 4,
                                         "variants": {"p": {"variants": {"e": {"text": "`{team}`"}}}}}}})",
                    arenaGame().info(), Charset::Ascii));
    EXPECT_EQ(glyphs.of("a", "p", "w").texts.front(), U"abc");
    const Glyph& east = glyphs.of("a", "p", "e");
    EXPECT_EQ(east.layer, 4);
    Tile tile = glyphs.ground('#', {});
    glyphs.lay(tile, east, 0, 2);
    EXPECT_EQ(tile[0], glyphs.ground('#', {})[0]);
    EXPECT_EQ(tile[1].letter.front(), U'2');
    EXPECT_EQ(tile[1].style.ink, glyphs.teams[1].colour);
    EXPECT_EQ(tile[1].style.paper, tile[0].style.paper);
}

TEST(Glyphs, AFaultyFileIsRefusedWithItsCause) {
    EXPECT_THAT(errorOf(readWith(R"({"looks": {"a": {"text": "ab"}}})")), HasSubstr("three characters"));
    EXPECT_THAT(errorOf(readWith(R"({"looks": {"a": {"ink": "puce"}}})")), HasSubstr("\"puce\" is unknown"));
    EXPECT_THAT(errorOf(readWith(R"({"looks": {"a": {"txet": "abc"}}})")), HasSubstr("key is unknown"));
    EXPECT_THAT(errorOf(readWith(R"({"looks": {"a": {"text": "●●●"}}})", Charset::Ascii)),
                HasSubstr("needs \"ascii\""));
    EXPECT_THAT(errorOf(loadGlyphs({.id = "chess", .title = Phrase::literal("Chess")}, Charset::Ascii)),
                HasSubstr("Chess cannot be played in a terminal"));
}

std::string written(const QString& text, Charset charset, int width = 12) {
    Canvas canvas(charset);
    canvas.reset({width, 1});
    canvas.write({0, 0, width, 1}, {{{text}}});
    return rowOf(canvas, 0);
}

TEST(Text, NothingThatSteersATerminalGetsOntoTheCanvas) {
    const QString text = "a\x1b[2J\a\r\n" + QString(QChar(0x9b)) + QChar(0x202e) + 'b';
    EXPECT_EQ(written(text, Charset::Unicode, 6), "a[2Jb ");
}

TEST(Text, AnAsciiTerminalGetsStandIns) {
    EXPECT_EQ(written("Zoë · 名 ×", Charset::Ascii), "Zoe - ?? x  ");
}

TEST(Text, WideAndCombiningCharactersTakeTheirColumns) {
    EXPECT_EQ(widthOf(QString("名前e\u0301")), 5);
    EXPECT_EQ(written("名前e\u0301", Charset::Unicode, 6), "名前e\u0301 ");
    EXPECT_EQ(written("名前名前", Charset::Unicode, 6), "名前… ");
    EXPECT_EQ(fitted("abc", 1), "…");
}

TEST(Text, LinesBreakBetweenWords) {
    EXPECT_EQ(wrapped("one two three four", 9), (QStringList{"one two", "three", "four"}));
}

} // namespace
} // namespace gridfire::test
