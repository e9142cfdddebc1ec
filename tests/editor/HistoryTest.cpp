#include "editor/document/ObjectsPatch.h"
#include "tests/editor/Desk.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gridfire::test {
namespace {

TEST(ObjectsPatch, TurnsAnyListIntoAnyOtherAndBack) {
    Random random(1);
    const auto randomList = [&] {
        std::vector<LevelObject> objects(random.below(12));
        std::ranges::generate(objects, [&] { return start(random.below(2), {random.below(4), 0}); });
        return objects;
    };
    for (int trial = 0; trial < 2000; ++trial) {
        const std::vector<LevelObject> first = randomList();
        const std::vector<LevelObject> second = randomList();
        std::vector<LevelObject> objects = first;
        ObjectsPatch patch(objects, second);
        EXPECT_EQ(patch.isEmpty(), first == second);
        for (const std::vector<LevelObject>* expected : {&second, &first, &second}) {
            patch.exchange(objects);
            ASSERT_EQ(objects, *expected) << trial;
        }
    }
}

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
long long heapBytes() {
    const auto heap = mallinfo2();
    return static_cast<long long>(heap.uordblks) + static_cast<long long>(heap.hblkhd);
}

TEST(History, AStepCostsWhatItChangedAndNotWhatTheLevelHolds) {
    Level level = arenaLevel(Rows(120, std::string(120, 'W')));
    level.objects.front() = start(1);
    const long long empty = heapBytes();
    Desk desk(level);
    const long long oneLevel = heapBytes() - empty;
    for (int step = 1; step <= 15; ++step) {
        desk.use<EraserTool>().draw({{step, 1}});
        desk.use<BrushTool>(walker("n")).drawWithShift({{step, 2}});
        desk.use<BrushTool>(start(1)).drawWithShift({{step, 3}});
        desk.document.edit("Option", [&](Level& edited) { edited.options["dropChance"] = step; });
    }
    ASSERT_EQ(desk.document.history().count(), 60);
    EXPECT_LT(heapBytes() - empty - oneLevel, oneLevel / 2);
    desk.document.history().setIndex(0);
    EXPECT_TRUE(desk.level() == level);
}
#endif

} // namespace
} // namespace gridfire::test
