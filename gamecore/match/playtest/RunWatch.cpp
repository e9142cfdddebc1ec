#include "gamecore/match/playtest/RunWatch.h"

#include "gamecore/model/parts/Chronicle.h"

#include <utility>

namespace gridfire {

void RunWatch::look(const Scene& scene) {
    const auto& chronicle = scene.parts.get<part::Chronicle>();
    m_tick = scene.tick;
    if (std::exchange(m_headway, chronicle.headway) != chronicle.headway) {
        m_tickOfHeadway = m_tick;
    }
    if (chronicle.level) {
        m_levels.insert(*chronicle.level);
    }
}

RunEnding RunWatch::finish(const Scene& scene, const Outcome& outcome) {
    using enum RunEnding::Kind;
    look(scene);
    const auto& chronicle = scene.parts.get<part::Chronicle>();
    const RunEnding::Kind ifOver = outcome.state == Outcome::State::Won ? Won : Lost;
    const RunEnding::Kind ifNotOver = isStuck() ? Stuck : Stopped;
    return {.kind = outcome.isOver() ? ifOver : ifNotOver,
            .seconds = scene.tick / ticksPerSecond,
            .party = chronicle.party,
            .stage = chronicle.stage.value,
            .level = chronicle.level,
            .bane = chronicle.bane,
            .levelsSeen = {m_levels.begin(), m_levels.end()}};
}

} // namespace gridfire
