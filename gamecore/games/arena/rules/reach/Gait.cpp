#include "gamecore/games/arena/rules/reach/Gait.h"

namespace gridfire::arena {
namespace {

std::optional<Cell> stepOfGait(const Land& land, const Gait& gait, Cell from, Direction way, Tracing tracing) {
    Cell to = from.next(way);
    if (!gait.moves) {
        const bool isCarried = tracing == Tracing::WhereTo ? beltOn(land[from].surface) == way
                                                           : beltOn(patchAt(land, to).surface) == opposite(way);
        if (!isCarried || gait.radius > 0) {
            return std::nullopt;
        }
    } else if (gait.phases && gait.radius == 0) {
        while (patchAt(land, to).isSolid()) {
            to = to.next(way);
        }
    }
    return gait.fitsOn(land, to) ? std::optional(to) : std::nullopt;
}

} // namespace

Gait Gait::of(const Species& species) {
    return {.moves = species.speed > 0 || species.abilities.contains(Ability::Charges),
            .phases = species.habit == Habit::Phaser,
            .flies = species.abilities.contains(Ability::Flies),
            .radius = species.isBoss ? 1 : 0};
}

bool Gait::fitsOn(const Land& land, Cell centre) const {
    return !touches(centre, [&](Cell cell) {
        const Patch& patch = patchAt(land, cell);
        const bool driftsThrough = phases && radius > 0 && patch.isSolid();
        return patch.isClear() ? !flies && !givesFooting(patch.surface) : !driftsThrough;
    });
}

void trace(DistanceField& field, const Land& land, const Plan& plan, const Gait& gait, Tracing tracing) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t index = 0; index < field.reached().size(); ++index) {
        const Cell cell = field.reached()[index];
        for (const Direction way : allDirections) {
            if (const std::optional<Cell> next = stepOfGait(land, gait, cell, way, tracing)) {
                field.addSource(*next);
            }
        }
        if (const Fixture* warp = plan.fixtureOn(cell); warp != nullptr && warp->partner && gait.radius == 0) {
            field.addSource(*warp->partner);
        }
    }
}

} // namespace gridfire::arena
