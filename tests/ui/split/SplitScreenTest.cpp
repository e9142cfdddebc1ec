#include "ui/board/split/SplitScreen.h"

#include "tests/support/Support.h"

#include <QRegion>
#include <QtMath>

#include <gtest/gtest.h>

namespace gridfire::test {
namespace {

constexpr SplitScreen::Screen smallestScreen{{200, 200}, {796, 640}, Slant::Flat};

std::vector<Whereabouts> peopleAt(const std::vector<QPointF>& places) {
    std::vector<Whereabouts> people;
    people.reserve(places.size());
    for (const QPointF place : places) {
        people.push_back({seatAt(static_cast<int>(people.size())), place});
    }
    return people;
}

SplitScreen splitFor(const std::vector<QPointF>& places, const SplitScreen::Screen& screen = smallestScreen) {
    SplitScreen split;
    split.update(peopleAt(places), screen, true);
    return split;
}

/// Returns how often the panes changed.
int stay(SplitScreen& split, const std::vector<QPointF>& places, int ticks) {
    int changes = 0;
    for (; ticks > 0; --ticks) {
        const std::vector<SplitScreen::Pane> before = split.panes();
        split.update(peopleAt(places), smallestScreen, false);
        changes += split.panes() != before ? 1 : 0;
    }
    return changes;
}

QRect areaOfSeat(const SplitScreen& split, Seat seat) {
    const auto pane = std::ranges::find_if(split.panes(), [&](const auto& each) { return each.seats.contains(seat); });
    return pane != split.panes().end() ? pane->area : QRect();
}

TEST(SplitScreen, ALevelThatFitsAtAGoodSizeNeverSplits) {
    EXPECT_TRUE(splitFor({{0.5, 0.5}, {34.5, 26.5}}, {{35, 27}, {796, 640}}).panes().empty());
    EXPECT_EQ(splitFor({{0.5, 0.5}, {36.5, 26.5}}, {{37, 27}, {796, 640}}).panes().size(), 2);
}

TEST(SplitScreen, ThePanesLieAsThePlayersDo) {
    EXPECT_EQ(areaOfSeat(splitFor({{90, 50}, {10, 60}}), seat1), QRect(398, 0, 398, 640));
    EXPECT_EQ(areaOfSeat(splitFor({{50, 90}, {60, 10}}), seat1), QRect(0, 320, 796, 320));
    const SplitScreen corners = splitFor({{1, 1}, {99, 99}, {99, 1}, {1, 99}});
    EXPECT_EQ(areaOfSeat(corners, seat2).topLeft(), QPoint(398, 320));
    EXPECT_EQ(areaOfSeat(corners, seat3).topLeft(), QPoint(398, 0));
}

TEST(SplitScreen, ACameraThatLooksFromTheEastHasTheNorthOnItsRight) {
    SplitScreen::Screen turned = smallestScreen;
    turned.yawDegrees = 90;
    EXPECT_EQ(areaOfSeat(splitFor({{50, 10}, {50, 90}}, turned), seat1), QRect(398, 0, 398, 640));
}

TEST(SplitScreen, PeopleWhoAreNearEachOtherShareAPane) {
    const SplitScreen split = splitFor({{10, 10}, {90, 10}, {13, 14}});
    ASSERT_EQ(split.panes().size(), 2);
    EXPECT_EQ(split.panes().front().seats, (SeatSet{seat1, seat3}));
}

TEST(SplitScreen, PacingAtTheLimitSplitsOnceAndComingCloserJoins) {
    SplitScreen split = splitFor({{50, 50}, {60, 50}});
    int changes = 0;
    for (int step = 0; step < 20; ++step) {
        changes += stay(split, {{50, 50}, {step % 2 == 0 ? 76.0 : 70.0, 50}}, 2 * SplitScreen::restTicks);
    }
    EXPECT_EQ(changes, 1);
    EXPECT_EQ(stay(split, {{50, 50}, {64, 50}}, SplitScreen::restTicks), 1);
    EXPECT_TRUE(split.panes().empty());
}

TEST(SplitScreen, PanesChangePlacesWhenThePlayersHave) {
    SplitScreen split = splitFor({{10, 10}, {90, 50}});
    EXPECT_EQ(stay(split, {{10, 10}, {50, 70}}, 2 * SplitScreen::restTicks), 0);
    EXPECT_EQ(stay(split, {{90, 10}, {10, 20}}, 2 * SplitScreen::restTicks), 1);
    EXPECT_EQ(areaOfSeat(split, seat1).left(), 398);
}

TEST(SplitScreen, WhoeverIsOutSeesWhyBeforeTheirPaneCloses) {
    SplitScreen split = splitFor({{10, 10}, {90, 10}});
    EXPECT_EQ(stay(split, {{10, 10}}, SplitScreen::lingerTicks), 0);
    EXPECT_EQ(stay(split, {{10, 10}}, 1), 1);
    EXPECT_TRUE(split.panes().empty());
}

/// Follows each pane with a camera of its own, as a view does.
void expectEverybodyInSight(const SplitScreen& split, const std::vector<Whereabouts>& people,
                            const SplitScreen::Screen& screen) {
    Scene scene{.terrain = Grid<char>({200, 200})};
    for (const auto& [seat, place] : people) {
        scene.seats.push_back(
            {.seat = seat, .position = {qFloor(place.x() * unitsPerCell), qFloor(place.y() * unitsPerCell)}});
    }
    for (const auto& [seat, place] : people) {
        Framing camera;
        camera.aim(scene, screen.viewport, screen.slant, true);
        for (const SplitScreen::Pane& pane : split.panes()) {
            if (pane.seats.contains(seat)) {
                camera.aimAt(split.placeOf(pane.seats).center(), split.side(), screen.level, pane.area.size(),
                             screen.slant, true);
            }
        }
        ASSERT_GE(camera.side(), 24);
        ASSERT_TRUE(camera.cells().contains(QRectF(place - QPointF(2, 2), QSizeF(4, 4))));
    }
}

void expectTiling(const SplitScreen& split, int peopleCount, QSize viewport) {
    QRegion covered;
    int seats = 0;
    for (const SplitScreen::Pane& pane : split.panes()) {
        ASSERT_FALSE(pane.seats.empty() || covered.intersects(pane.area));
        covered += pane.area;
        seats += pane.seats.size();
    }
    ASSERT_TRUE(split.panes().empty() || (covered == QRect({}, viewport) && seats == peopleCount));
}

TEST(SplitScreen, WanderersAreAlwaysInSightAtAGoodSizeAndTheViewSeldomChanges) {
    constexpr int ticks = 20 * ticksPerSecond;
    Random random(19);
    for (int trial = 0; trial < 14; ++trial) {
        const SplitScreen::Screen screen{{200, 200},
                                         trial % 3 == 0 ? QSize(1578, 1080) : QSize(796, 640),
                                         trial % 2 == 0 ? Slant::Flat : Slant::Tilted};
        const int count = 2 + (trial % 7);
        std::vector<Whereabouts> people = peopleAt(std::vector<QPointF>(count, {100, 100}));
        PerSeat<QPointF> steps;
        SplitScreen split;
        int changes = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            for (auto& [seat, place] : people) {
                if (tick == 0 || random.below(150) == 0) {
                    steps[seat] = QPointF(random.between(-1, 1), random.between(-1, 1)) / 14;
                }
                place += steps[seat];
            }
            const std::vector<SplitScreen::Pane> before = split.panes();
            split.update(people, screen, tick == 0);
            changes += split.panes() != before ? 1 : 0;
            if (tick % 10 == 0) {
                ASSERT_NO_FATAL_FAILURE(expectTiling(split, count, screen.viewport));
                ASSERT_NO_FATAL_FAILURE(expectEverybodyInSight(split, people, screen));
            }
        }
        EXPECT_LE(changes, ticks / SplitScreen::restTicks) << count << " people";
    }
}

} // namespace
} // namespace gridfire::test
