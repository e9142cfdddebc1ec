#include "gamecore/games/expedition/rules/beings/Bestiary.h"

#include "gamecore/games/expedition/rules/beings/rows/Rows.h"

namespace gridfire::expedition {
namespace {

std::vector<SpeciesKind> gatherSpecies() {
    std::vector<SpeciesKind> all;
    for (const auto rows : {enemyRows, bossRows, allyRows}) {
        std::ranges::move(rows(), std::back_inserter(all));
    }
    return all;
}

} // namespace

const std::vector<SpeciesKind>& bestiary() {
    static const std::vector<SpeciesKind> kinds = gatherSpecies();
    return kinds;
}

const SpeciesKind* speciesNamed(std::string_view id) {
    const auto found = std::ranges::find(bestiary(), id, &SpeciesKind::id);
    return found == bestiary().end() ? nullptr : &*found;
}

} // namespace gridfire::expedition
