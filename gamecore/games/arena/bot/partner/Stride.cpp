#include "gamecore/games/arena/bot/partner/Stride.h"

#include "gamecore/games/arena/bot/Keys.h"
#include "gamecore/games/arena/rules/Walking.h"

namespace gridfire::arena {
namespace {

bool isOver(const Stride& stride, const State& state, const Player& player) {
    if (!player.isAlive() || state.outcome.isOver() || stride.ticks >= Stride::maxTicks) {
        return true;
    }
    if (stride.ticks == 0 || (!state.isIceSteerable && isCarriedOn(state, player))) {
        return false;
    }
    if (!stride.way) {
        return stride.ticks >= Stride::waitTicks;
    }
    if (player.cell() != stride.from) {
        return -2 * player.position.pastCentre(*stride.way) <= player.unitsPerTick(state.tick);
    }
    // Against a belt, one who is cursed with slowness gets nowhere either.
    const bool isLeaning = stride.pushes && player.leaning > 0 && player.leaning < leanTicks;
    return player.position == stride.last && !isLeaning;
}

} // namespace

std::optional<Input> Stride::next(const State& state, const Player& player) {
    if (isOver(*this, state, player)) {
        return std::nullopt;
    }
    Input input;
    if (ticks++ == 0) {
        from = player.cell();
        input.pressed = pressesBomb ? ActionSet{Action::Primary} : ActionSet();
    }
    last = player.position;
    if (way) {
        input.held = {actionFor(*way)};
    } else if (state.isIceSteerable && isOnIceAndMoving(state, player)) {
        // Turning about on every tick keeps one's place on steerable ice.
        input.held = {actionFor(opposite(player.facing))};
    }
    return keysFor(state, player, input);
}

void Stride::fields(Archive& archive, Size size) {
    archive.optional("stride.hasWay", way, [&](Direction& direction) { archive.field("stride.way", direction); });
    archive.field("stride.pressesBomb", pressesBomb);
    archive.field("stride.pushes", pushes);
    archive.field("stride.ticks", ticks, 0, maxTicks);
    archive.field("stride.from", from, size);
    archive.field("stride.last.x", last.x, 0, size.width * unitsPerCell);
    archive.field("stride.last.y", last.y, 0, size.height * unitsPerCell);
}

} // namespace gridfire::arena
