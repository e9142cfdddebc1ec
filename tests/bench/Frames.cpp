#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/items/Using.h"
#include "tests/bench/Compare.h"
#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"

#include <QPainter>

namespace gridfire::test {
namespace {

constexpr QSize windowSize{1280, 720};
constexpr int framesPerRun = 120;
constexpr int runs = 7;

/// The least that a frame can cost if all of it changes.
class Blit final : public QWidget {
public:
    Blit() : m_picture(windowSize) {
        m_picture.fill(Qt::darkGreen);
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFixedSize(windowSize);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).drawPixmap(0, 0, m_picture); }

private:
    QPixmap m_picture;
};

class PaintCounter final : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// Each step must bring a frame.
double millisecondsPerFrame(QWidget& painted, const std::function<void(int)>& step) {
    PaintCounter paints;
    painted.installEventFilter(&paints);
    const double time = millisecondsFor([&] {
        for (int frame = 0; frame < framesPerRun; ++frame) {
            step(frame);
            QCoreApplication::processEvents();
        }
    });
    if (paints.count < framesPerRun * 9 / 10) {
        throw std::runtime_error("only " + std::to_string(paints.count) + " frames were painted");
    }
    return time / framesPerRun;
}

double blitOnce() {
    Blit blit;
    blit.show();
    if (!QTest::qWaitForWindowExposed(&blit)) {
        throw std::runtime_error("the baseline's window did not show");
    }
    return millisecondsPerFrame(blit, [&](int /*frame*/) { blit.update(); });
}

/// Pillars and boxes, with a clear lane through the middle for the first player, and monsters on one in 37 of the
/// cells that would have boxes.
Level levelOf(Size size) {
    Level level = blankLevel(arenaGame(), "Bench", size);
    const int lane = size.height / 2;
    for (const Cell cell : level.terrain.cells()) {
        if (!size.hasOnEdge(cell) && cell.y != lane) {
            const bool isFence = std::abs(cell.y - lane) == 1;
            level.terrain[cell] = isFence || (cell.x % 2 == 0 && cell.y % 2 == 0) ? '#' : '?';
        }
    }
    level.objects = {{"start", {(size.width / 2) - 3, lane}, {{"seat", 1}}}};
    for (const Cell cell : level.terrain.cells()) {
        if (level.terrain[cell] == '?' && level.terrain.indexOf(cell) % 37 == 0) {
            level.terrain[cell] = '.';
            level.objects.push_back({"walker", cell});
        }
    }
    level.options = {{"shrinkSeconds", 0}};
    return level;
}

PlayView& startOn(Program& program, Match match, ViewKind view) {
    program.launcher.setFixedSize(windowSize);
    program.preferences.overrideView(view);
    program.launcher.play(std::move(match));
    if (shown<PlayView>().kind() != view) {
        throw std::runtime_error("there is no OpenGL");
    }
    return shown<PlayView>();
}

PlayView& startOn(Program& program, const MatchSetup& setup, ViewKind view) {
    return startOn(program, must(Match::create(catalog().gameOf(setup.levels.front()), setup)), view);
}

/// A whole frame: the rules, the scene, the recording, the HUD and the picture, with a player on the move.
Measure frameOf(const Level& level, ViewKind view, bool repaintsAll, int people = 1) {
    return [=] {
        Program program;
        MatchSetup setup{.levels = {level}, .countdownTicks = 0};
        setup.seat(people, 0);
        PlayView& board = startOn(program, setup, view);
        auto* metronome = shown<Stage>().findChild<Metronome*>();
        const auto walk = [&](Qt::Key key) {
            hold(key);
            const double time = millisecondsPerFrame(*board.viewport(), [&](int /*frame*/) {
                metronome->pass(oneTick);
                if (repaintsAll) {
                    board.viewport()->update();
                }
            });
            release(key);
            return time;
        };
        // The first way rasterises the sprites.
        walk(Qt::Key_D);
        return walk(Qt::Key_A);
    };
}

/// People far apart on the largest level, each in a pane of their own. The first is on the move.
Measure splitFrameOf(Level level, int people, ViewKind view) {
    for (int index = 1; index < people; ++index) {
        const Cell start{21 + (index / 2 * 70), 21 + (index % 2 * 210)};
        level.terrain[start] = '.';
        std::erase_if(level.objects,
                      [&](const LevelObject& object) { return manhattanDistance(object.at, start) < 9; });
        level.objects.push_back({"start", start, {{"seat", index + 1}}});
    }
    return frameOf(level, view, true, people);
}

/// The same twenty seconds into a round of four bots, with their thinking, blasts and shaking.
Measure busyFrameOf(ViewKind view) {
    return [view] {
        Program program;
        MatchSetup setup{.levels = {builtInLevel("Pillar Garden")}, .seed = 1, .countdownTicks = 0};
        setup.seat(0, 4);
        const PlayView& board = startOn(program, setup, view);
        auto* metronome = shown<Stage>().findChild<Metronome*>();
        passTicks(20 * ticksPerSecond);
        double time = 0;
        constexpr int stretches = 3;
        for (int stretch = 0; stretch < stretches; ++stretch) {
            time += millisecondsPerFrame(*board.viewport(), [&](int /*frame*/) { metronome->pass(oneTick); });
        }
        return time / stretches;
    };
}

/// The camera follows a bot through a generated maze of Tanks. A frame in which it stood still is painted whole too.
Measure scrollingFrameOf(ViewKind view) {
    return [view] {
        Program program;
        const Game& tanks = *catalog().find("tanks");
        const Recipe recipe{tanks.info().schema.usualSize, {{"difficulty", 5}}, 1};
        MatchSetup setup{.levels = {must(tanks.generator()->generate(recipe))}, .seed = 1, .countdownTicks = 0};
        setup.seat(0, 1);
        const PlayView& board = startOn(program, setup, view);
        auto* metronome = shown<Stage>().findChild<Metronome*>();
        const auto stretch = [&] {
            return millisecondsPerFrame(*board.viewport(), [&](int /*frame*/) {
                metronome->pass(oneTick);
                board.viewport()->update();
            });
        };
        // The first ones rasterise the sprites.
        passTicks(10 * ticksPerSecond);
        stretch();
        return (stretch() + stretch() + stretch()) / 3;
    };
}

/// Gives each hero a pet, and everybody so much health that the crowd stays as it is.
void prepareCrowd(const Match& match) {
    constexpr int muchHealth = 900;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the match is the bench's own, and has not begun
    auto& round = const_cast<Simulation&>(match.simulation().gameRound());
    expedition::State& state = dynamic_cast<expedition::Round&>(round).state();
    for (expedition::Hero& hero : state.heroes) {
        const std::array pets{"puppy", "dragonling", "bee", "cloudlet"};
        expedition::take(state, hero, {expedition::itemNamed(pets.at(indexOf(hero.seat)))});
        hero.health = hero.maxHealth = muchHealth;
    }
    for (expedition::Creature& enemy : state.enemies) {
        enemy.health = enemy.maxHealth = muchHealth;
    }
}

/// Forty enemies of six kinds close in on four heroes with pets. One hero walks up and down, and three bots fight.
Measure crowdedFrameOf(ViewKind view) {
    return [view] {
        Program program;
        const Game& game = *catalog().find("expedition");
        Level level = blankLevel(game, "Bench", {27, 15});
        level.monsters = {{"goblin", 12}, {"brute", 6}, {"slinger", 6}, {"shaman", 4}, {"bat", 6}, {"skeleton", 6}};
        MatchSetup setup{.levels = {level}, .seed = 1, .countdownTicks = 0};
        setup.seat(1, 3);
        Match match = must(Match::create(game, setup));
        prepareCrowd(match);
        const PlayView& board = startOn(program, std::move(match), view);
        auto* metronome = shown<Stage>().findChild<Metronome*>();
        const auto walk = [&](Qt::Key key) {
            hold(key);
            const double time =
                millisecondsPerFrame(*board.viewport(), [&](int /*frame*/) { metronome->pass(oneTick); });
            release(key);
            return time;
        };
        // The first ways rasterise the sprites.
        walk(Qt::Key_W);
        walk(Qt::Key_S);
        const double time = walk(Qt::Key_W);
        constexpr int figures = 40 + 4 + 4;
        if (std::ssize(feed().scene().entities) < figures || feed().status().isRoundOver()) {
            throw std::runtime_error("the crowd thinned before it was measured");
        }
        return time;
    };
}

} // namespace

bool benchFrames(const QString& only) {
    const Level usual = levelOf({17, 13});
    const Level largest = levelOf({256, 256});
    const auto beside = [&](const char* what, const Measure& frame, double limit = 0, int count = runs) {
        return !QString(what).contains(only) || compare(what, frame, "a blit", blitOnce, count, limit);
    };
    const std::array results{
        beside("A frame, flat", frameOf(usual, ViewKind::Flat, false)),
        beside("A frame, tilted", frameOf(usual, ViewKind::Tilted, false), 4),
        beside("A frame, tilted, all repainted", frameOf(usual, ViewKind::Tilted, true), 4),
        beside("A frame, tilted, in the thick of play", busyFrameOf(ViewKind::Tilted), 4),
        beside("A frame following on 256x256, flat", frameOf(largest, ViewKind::Flat, false), 4),
        beside("A frame following on 256x256, tilted", frameOf(largest, ViewKind::Tilted, false), 4),
        beside("A frame split in 2 on 256x256, tilted", splitFrameOf(largest, 2, ViewKind::Tilted), 10),
        beside("A frame split in 8 on 256x256, tilted", splitFrameOf(largest, 8, ViewKind::Tilted), 16),
        beside("A scrolling frame of Tanks, flat", scrollingFrameOf(ViewKind::Flat), 4),
        beside("A scrolling frame of Tanks, tilted", scrollingFrameOf(ViewKind::Tilted), 4),
        beside("A frame of Expedition with 40 enemies, flat", crowdedFrameOf(ViewKind::Flat), 4),
        beside("A frame of Expedition with 40 enemies, tilted", crowdedFrameOf(ViewKind::Tilted), 4),
        beside("A frame in 3D, software GL", frameOf(usual, ViewKind::View3D, false), 0, 1),
        beside("The same in the thick of play", busyFrameOf(ViewKind::View3D), 0, 1),
        beside("The same following on 256x256", frameOf(largest, ViewKind::View3D, false), 0, 1),
        beside("The same split in 4", splitFrameOf(largest, 4, ViewKind::View3D), 0, 1)};
    return std::ranges::count(results, false) == 0;
}

} // namespace gridfire::test
