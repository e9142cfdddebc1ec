#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/model/foresight/SceneReading.h"

/// Kinds of field that motions have, in few bytes.
namespace gridfire {

/// Visits several flags as one number.
template <std::same_as<bool>... Flags>
void flagsField(Archive& archive, std::string_view name, Flags&... flags) {
    unsigned bits = 0;
    ((bits = (2 * bits) + (flags ? 1U : 0U)), ...);
    unsigned bit = 1U << sizeof...(flags);
    archive.field(name, bits, 0, bit - 1);
    ((flags = (bits & (bit /= 2)) != 0), ...);
}

/// Visits a tick, which may lie before the round.
inline void tickField(Archive& archive, std::string_view name, int& tick) {
    archive.field(name, tick, -lastForeseenTick, lastForeseenTick);
}

} // namespace gridfire
