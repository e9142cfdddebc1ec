#include "gamecore/store/history/Thinning.h"

#include <map>

namespace gridfire {
namespace {

enum class Gap : std::uint8_t { WithinHour, WithinDay, WithinMonth, Longer };

Gap gapBetween(const QDateTime& earlier, const QDateTime& later) {
    if (earlier.date() == later.date()) {
        return earlier.time().hour() == later.time().hour() ? Gap::WithinHour : Gap::WithinDay;
    }
    return earlier.date().year() == later.date().year() && earlier.date().month() == later.date().month()
               ? Gap::WithinMonth
               : Gap::Longer;
}

} // namespace

std::vector<std::size_t> thinningOrder(std::span<const Version> versions, const QDateTime& now) {
    const QDateTime yesterday = now.addDays(-1);
    std::vector<std::tuple<bool, Gap, std::size_t>> ranks;
    std::map<Subject, std::size_t> previous;
    for (std::size_t index = 0; index < versions.size(); ++index) {
        const auto [before, isFirst] = previous.try_emplace(versions[index].subject, index);
        if (!isFirst) {
            const std::size_t older = std::exchange(before->second, index);
            const QDateTime& date = versions[older].date;
            ranks.emplace_back(date > yesterday, gapBetween(date.toLocalTime(), versions[index].date.toLocalTime()),
                               older);
        }
    }
    std::ranges::sort(ranks);
    std::vector<std::size_t> order;
    std::ranges::copy(ranks | std::views::elements<2>, std::back_inserter(order));
    return order;
}

} // namespace gridfire
