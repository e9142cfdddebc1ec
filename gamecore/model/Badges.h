#pragma once

#include "gamecore/model/Scene.h"
#include "gamecore/model/Schema.h"

/// What is joined by a wire shares a colour and a symbol, in play and in the editor.
namespace gridfire {

/// The look of the badge on a source, a receiver or one of a pair.
inline constexpr const char* badgeLook = "badge";
/// The look of a second badge, which says what a relay receives.
inline constexpr const char* inputBadgeLook = "inputBadge";

/// The poses of both looks.
inline constexpr std::array badgeSymbols{"circle", "triangle", "square", "star", "diamond",
                                         "cross",  "moon",     "heart",  "drop", "bolt"};

/// No two channels have the same badge. Pairs take theirs from the other end of the lists, so that the first warp does
/// not look as if the first plate worked it.
inline Decoration badgeOf(LinkType::Role role, int number, const char* look = badgeLook) {
    constexpr std::array colours{0xff8a1f, 0x22c3e6, 0xe255d6, 0x8fd62b, 0xffd83b,
                                 0x5b7cff, 0xff5468, 0x2fd6a3, 0xa571ff, 0xf4f1ea};
    constexpr int count = static_cast<int>(badgeSymbols.size());
    const int fromStart = (number - 1) % (count * count);
    const int index = role == LinkType::Role::Pairs ? (count * count) - 1 - fromStart : fromStart;
    return {look, badgeSymbols[index % count], colours[(index + (index / count)) % count]};
}

} // namespace gridfire
