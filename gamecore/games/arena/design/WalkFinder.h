#pragma once

#include "gamecore/model/Game.h"

namespace gridfire::arena {

/// A player's shortest walk, in straight steps. It goes through boxes, since they burn away.
class WalkFinder final : public Navigator {
public:
    Phrase label() const override;
    std::optional<Route> route(const Level& level, Cell from, Cell to) const override;
};

} // namespace gridfire::arena
