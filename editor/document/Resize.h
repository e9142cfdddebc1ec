#pragma once

#include "gamecore/model/Schema.h"

namespace gridfire {

struct Resize {
    /// Where the old level sits in the new one, along one axis.
    enum class Anchor { Start, Middle, End };

    Size size;
    Anchor horizontal = Anchor::Start;
    Anchor vertical = Anchor::Start;
    /// If the level is walled all round, the wall moves to the new edge.
    bool movesBorder = true;
};

bool hasWholeBorder(const Level& level, const Schema& schema);

/// Objects that no longer fit are dropped.
Level resized(Level level, const Schema& schema, const Resize& resize);

} // namespace gridfire
