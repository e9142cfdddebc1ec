#include "gamecore/match/Tallies.h"

#include "gamecore/model/parts/Battles.h"

namespace gridfire {
namespace {

constexpr int maxCountsOfSeat = 32;
constexpr int maxCountIdBytes = 64;
/// The counts of all seats can be added without an overflow.
constexpr int maxTalliedCount = 100'000'000;

void addCount(std::vector<Stat>& sums, const Stat& count) {
    const int added = std::clamp(count.value, 0, maxTalliedCount);
    if (const auto sum = std::ranges::find(sums, count.id, &Stat::id); sum != sums.end()) {
        sum->value = std::min(sum->value + added, maxTalliedCount);
    } else if (std::ssize(sums) < maxCountsOfSeat && std::ssize(count.id) <= maxCountIdBytes) {
        sums.push_back({count.id, added});
    }
}

} // namespace

void addTallies(PerSeat<std::vector<Stat>>& sums, const Scene& lastScene) {
    for (const Tally& tally : lastScene.parts.get<part::Tallies>().all) {
        for (const Stat& count : tally.counts) {
            addCount(sums[tally.seat], count);
        }
    }
}

int countIn(const std::vector<Stat>& tally, std::string_view id) {
    const Stat* count = findById(tally, id);
    return count != nullptr ? count->value : 0;
}

void talliesFields(Archive& archive, PerSeat<std::vector<Stat>>& sums) {
    for (const Seat seat : firstSeats(maxSeats)) {
        archive.list("tally.counts", sums[seat], maxCountsOfSeat, [&](Stat& count) {
            archive.field("tally.id", count.id, maxCountIdBytes);
            archive.field("tally.value", count.value, 0, maxTalliedCount);
        });
    }
}

} // namespace gridfire
