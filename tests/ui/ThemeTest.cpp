#include "gamecore/games/AllGames.h"
#include "gamecore/present/Timeline.h"
#include "tests/support/Support.h"
#include "ui/play/HelpPage.h"
#include "ui/sound/Speaker.h"
#include "ui/view/Sprites.h"
#include "ui/view3d/ModelShelf.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using Pose = std::tuple<std::string, std::string, std::optional<Direction>>;

struct Repertoire {
    std::set<Pose> poses;
    std::set<Pose> events;

    void add(const Scene& scene) {
        const std::vector<Entity> beams = marksOfBeams(scene);
        for (const Entity& entity :
             std::array{std::span(scene.entities), std::span(scene.marks), std::span(beams)} | std::views::join) {
            poses.emplace(entity.look, entity.pose, entity.facing);
            for (const Status& status : entity.statuses) {
                events.emplace(look::status, status.look, std::nullopt);
            }
        }
        for (const Event& event : scene.events) {
            events.emplace(event.look, event.pose, std::nullopt);
        }
        poses.insert(events.begin(), events.end());
    }
};

/// All that turns up in many rounds, of bots on the built-in levels and of random keys on random ones, and in their
/// previews. A game with modes plays those.
Repertoire repertoireOf(const Game& game) {
    Repertoire all;
    const std::vector<Level> builtIn = builtInLevelsOf(game);
    const bool isArena = &game == &arenaGame();
    const std::vector<std::string> modes = runsOf(game);
    for (int seed = 0; seed < (isArena ? 60 : 6); ++seed) {
        Random random(seed);
        const Level level = isArena ? randomArenaLevel(random) : builtIn[seed % builtIn.size()];
        const SeatSet seats = firstSeats(game.seatsOn(level));
        const auto round = game.start({.level = level,
                                       .seats = seats,
                                       .seed = isArena ? 0 : random.next(),
                                       .bots = isArena ? SeatSet() : seats,
                                       .mode = modes.empty() ? "" : modes[seed % 2],
                                       .deck = builtIn});
        PerSeat<std::optional<Skill>> skills;
        for (const Seat seat : isArena ? SeatSet() : seats) {
            skills[seat] = Skill::Easy;
        }
        BotTeam bots(game, *round, skills, seed);
        all.add(game.preview(level));
        for (Inputs inputs; !round->outcome().isOver();) {
            inputs = randomInputs(random, *round, game, seats, inputs);
            bots.decide(inputs);
            round->step(inputs);
            // A run or a row of mazes is long, and what it shows does not change with every tick.
            const bool isLong = !modes.empty() || level.options.contains("mazes");
            if (!isLong || random.chance(1, 8) || round->outcome().isOver()) {
                all.add(round->scene({}));
            }
        }
    }
    if (game.info().pacing == Pacing::OnInput) {
        for (const char* pose :
             {choicePose::cursor, choicePose::picked, choicePose::step, choicePose::swap, choicePose::hint}) {
            all.poses.emplace(choiceLook, pose, std::nullopt);
        }
    }
    return all;
}

std::vector<const Theme*> themesOf(const Game& game) {
    std::vector<const Theme*> themes;
    for (const Keyword& id : game.info().schema.themes) {
        themes.push_back(&Theme::of(game, id.id));
    }
    return themes;
}

class EveryGamesTheme : public testing::TestWithParam<const Game*> {
protected:
    static const Game& game() { return *GetParam(); }
};

INSTANTIATE_TEST_SUITE_P(Games, EveryGamesTheme, testing::ValuesIn(allGames().games()),
                         [](const auto& each) { return each.param->info().id; });

bool showsAnything(const QPixmap& picture) {
    const QImage image = picture.toImage();
    return std::ranges::any_of(cellsOf({image.width(), image.height()}),
                               [&](Cell pixel) { return qAlpha(image.pixel(pixel.x, pixel.y)) > 0; });
}

std::vector<Piece> piecesOf(const Model& model, float progress) {
    std::vector<Piece> pieces;
    model.pose(pieces, {}, progress, 1);
    return pieces;
}

TEST(ArenaTheme, RandomRoundsBringOutEvenTheRarePoses) {
    EXPECT_THAT(repertoireOf(arenaGame()).poses,
                testing::IsSupersetOf({Pose{"player", "victory", Direction::South}, Pose{"bomb", "remote", {}},
                                       Pose{"ring", "slam", {}}, Pose{"status", "ghost", {}}}));
}

TEST_P(EveryGamesTheme, EverythingThatAppearsHasASpriteAndAModelInEveryTheme) {
    const Repertoire all = repertoireOf(game());
    ASSERT_GT(all.poses.size(), 10);
    for (const Theme* theme : themesOf(game())) {
        ModelShelf shelf(*theme);
        for (const auto& [look, pose, facing] : all.poses) {
            const Clip& clip = theme->clip(look, pose, facing, 2);
            EXPECT_TRUE(showsAnything(clip.pixmap(clip.frameAt(0.3), {24, 24}, 1))) << look << ' ' << pose;
            EXPECT_FALSE(piecesOf(shelf.modelOf(clip), 0.3F).empty()) << look << ' ' << pose;
        }
    }
}

TEST_P(EveryGamesTheme, WhatIsAnimatedAsASpriteMovesAsAModel) {
    const Theme& theme = Theme::of(game());
    ModelShelf shelf(theme);
    for (const auto& [look, pose, facing] : repertoireOf(game()).poses) {
        const Clip& clip = theme.clip(look, pose, facing, 1);
        const auto isSame = [](const Piece& a, const Piece& b) { return a.place == b.place && a.opacity == b.opacity; };
        const Model& model = shelf.modelOf(clip);
        EXPECT_TRUE(clip.frameCount() == 1 ||
                    !std::ranges::equal(piecesOf(model, 0.1F), piecesOf(model, 0.33F), isSame))
            << look << ' ' << pose;
    }
}

TEST_P(EveryGamesTheme, EveryEventAndStatusHasASoundAndEverySoundAndTuneThatIsNamedExists) {
    const Repertoire all = repertoireOf(game());
    const Theme& theme = Theme::of(game());
    QStringList named{sound::countdown, sound::go,    sound::roundWon, sound::roundDraw, sound::roundLost,
                      sound::matchWon,  sound::pause, sound::menuMove, sound::menuChoose};
    for (const Pose& each : all.poses) {
        const Clip::Sounds& sounds = theme.clip(std::get<0>(each), std::get<1>(each)).style().sounds;
        EXPECT_TRUE(!all.events.contains(each) || !sounds.begins.isEmpty()) << std::get<0>(each);
        named += {sounds.begins, sounds.moves, sounds.steps, sounds.leaps, sounds.lands};
    }
    named.removeAll("");
    named.removeDuplicates();
    for (const QString& name : named) {
        EXPECT_NE(makeSound(name), nullptr) << name.toStdString();
    }
    EXPECT_THAT(tuneNames(), testing::Contains(sound::menuTune));
    for (const Theme* each : themesOf(game())) {
        EXPECT_THAT(tuneNames(), testing::Contains(each->tune()));
    }
}

TEST_P(EveryGamesTheme, EveryTerrainFigureAndHelpEntryHasAPictureInEveryTheme) {
    const GameInfo& info = game().info();
    for (const Theme* theme : themesOf(game())) {
        EXPECT_FALSE(theme->picture(look::player, "idle", 20, 1).isNull() ||
                     theme->picture(look::player, "victory", 20, 1).isNull());
        for (const TerrainKind& kind : info.schema.terrain) {
            EXPECT_EQ(theme->terrain(kind.symbol).clip != nullptr, kind.symbol != ' ') << kind.id;
        }
        for (const StatSpec& stat : info.stats) {
            EXPECT_TRUE(stat.style == StatSpec::Style::Unshown || stat.style == StatSpec::Style::Item ||
                        !theme->picture(look::stat, stat.id, 20, 1).isNull())
                << stat.id;
            for (const Keyword& kind : stat.kinds) {
                EXPECT_FALSE(theme->picture(look::item, kind.id, 20, 1).isNull()) << kind.id;
            }
        }
        for (const GuideEntry& entry : info.guide) {
            EXPECT_FALSE(pictureOf(entry, info, *theme, 1).isNull()) << entry.look << entry.pose;
        }
    }
}

TEST(ArenaTheme, WallsAndBoxesStandUpInTheTiltedViewAndIn3dAndHaveVariants) {
    for (const Theme* theme : themesOf(arenaGame())) {
        ModelShelf shelf(*theme);
        for (const auto& [symbol, variants] : {std::pair{'#', 3}, std::pair{'+', 3}, std::pair{'?', 1}}) {
            const Theme::Terrain& look = theme->terrain(symbol);
            ASSERT_NE(look.block, nullptr) << symbol;
            EXPECT_GE(std::min(look.block->frameCount(), look.clip->frameCount()), variants) << symbol;
            EXPECT_GE(std::ranges::count_if(shelf.variantsOf(*look.clip),
                                            [](const Model& model) { return !piecesOf(model, 0).empty(); }),
                      variants)
                << symbol;
        }
    }
}

TEST(ArenaTheme, EachPlayersModelHasItsOwnHat) {
    const Theme& theme = Theme::of(arenaGame());
    ModelShelf shelf(theme);
    std::set<float> shapes;
    for (int team = 1; team <= arenaGame().info().seats.max; ++team) {
        float bulk = 0;
        for (const Piece& piece : piecesOf(shelf.modelOf(theme.clip("player", "idle", {}, team)), 0)) {
            for (const Vertex& vertex : piece.mesh->vertices) {
                bulk += vertex.position.length();
            }
        }
        shapes.insert(bulk);
    }
    EXPECT_EQ(shapes.size(), 8);
}

TEST(Sprites, ATimedEffectBlinksForItsLastTwoSecondsOnlyOrWithoutFlashingIsFaint) {
    const Scene scene{.entities = {{.look = "player", .pose = "idle", .statuses = {{"invincible", 480}}}}};
    const auto spritesAt = [&](int tick, bool mayFlash) {
        return spritesOf(scene, Theme::of(arenaGame()), {tick, tick, mayFlash}, {0, 0, 1, 1});
    };
    const auto ticksShown = [&](int from, int to, bool mayFlash) {
        return std::ranges::count_if(std::views::iota(from, to),
                                     [&](int tick) { return spritesAt(tick, mayFlash).size() == 2; });
    };
    EXPECT_EQ(ticksShown(0, 360, true), 360);
    EXPECT_THAT(ticksShown(360, 480, true), testing::AllOf(testing::Gt(40), testing::Lt(80)));
    EXPECT_EQ(ticksShown(360, 480, false), 120);
    EXPECT_LT(spritesAt(400, false).front().opacity, spritesAt(300, false).front().opacity);
}

} // namespace
} // namespace gridfire::test
