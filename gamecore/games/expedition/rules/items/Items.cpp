#include "gamecore/games/expedition/rules/items/Items.h"

#include "gamecore/games/expedition/rules/items/rows/Rows.h"

namespace gridfire::expedition {
namespace {

std::vector<ItemKind> gatherRows() {
    std::vector<ItemKind> all;
    for (const auto rows : {meleeRows, rangedRows, staffRows, runeRows, elixirRows, pocketRows, wornRows, petRows,
                            mountRows, combinationRows}) {
        std::ranges::move(rows(), std::back_inserter(all));
    }
    return all;
}

} // namespace

const std::vector<ItemKind>& itemKinds() {
    static const std::vector<ItemKind> kinds = gatherRows();
    return kinds;
}

std::optional<Item> findItem(std::string_view id) {
    const auto found = std::ranges::find(itemKinds(), id, &ItemKind::id);
    return found == itemKinds().end() ? std::nullopt : std::optional(itemOf(*found));
}

Item itemNamed(std::string_view id) {
    return findItem(id).value();
}

const Feat& brewOf(Item flask, Seed seed) {
    constexpr std::size_t maxBrews = 16;
    std::array<std::size_t, maxBrews> numbers{};
    const std::span order = std::span(numbers).first(brews().size());
    std::ranges::generate(order, [next = std::size_t{0}]() mutable { return next++; });
    Random(~seed).shuffle(order);
    // By its place among the flasks, so that a row of another sort changes nothing in a saved run.
    const auto first = std::ranges::find(itemKinds(), Sort::Flask, &ItemKind::sort);
    return brews()[order[(rowOf(flask) - rowOf(itemOf(*first))) % order.size()]];
}

} // namespace gridfire::expedition
