#pragma once

#include "gamecore/goals/Terms.h"

/// How the things of missions appear in a scene.
namespace gridfire::goals {

inline Entity gemEntity(EntityId id, Cell cell) {
    return {.id = id, .look = word::gem, .pose = "idle", .position = centreOf(cell)};
}

/// `look` is that of a key or of a door.
inline Entity colouredEntity(EntityId id, Cell cell, const char* look, const std::string& colour) {
    return {.id = id, .look = look, .pose = colour, .position = centreOf(cell), .traits = {{word::colour, colour}}};
}

inline Entity exitEntity(EntityId id, Cell cell, bool isOpen) {
    const char* state = isOpen ? "open" : "shut";
    return {.id = id, .look = word::exit, .pose = state, .position = centreOf(cell), .traits = {{"state", state}}};
}

inline Entity checkpointEntity(EntityId id, Cell cell, bool isReached) {
    const char* state = isReached ? "reached" : "idle";
    return {
        .id = id, .look = word::checkpoint, .pose = state, .position = centreOf(cell), .traits = {{"state", state}}};
}

inline Entity signEntity(EntityId id, Cell cell, const std::string& text) {
    return {.id = id, .look = word::sign, .pose = "idle", .position = centreOf(cell), .traits = {{word::text, text}}};
}

inline Stat timeLeftAt(int tick, int timeLimitTicks) {
    return {word::timeLeft, secondsBegun(std::max(timeLimitTicks - tick, 0))};
}

} // namespace gridfire::goals
