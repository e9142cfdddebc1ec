#include "gamecore/model/foresight/Overlay.h"

#include "gamecore/base/Motion.h"
#include "gamecore/model/foresight/SceneReading.h"

#include <limits>

namespace gridfire {
namespace {

/// What is off by no more than this is the same act. Nobody shoots twice within double that time.
constexpr int slackTicks = 5;
/// A shot that was foreseen to hit, and has missed, gets its id back within this many scenes.
constexpr int scenesRemembered = ticksPerSecond;
/// The ids of own things lie below those of firstMarkId, and far above any game's.
constexpr std::uint32_t firstOwnThingId = 0xC000'0000U;
constexpr std::uint32_t ownThingIdCount = firstMarkId::ofOwnSeats - firstOwnThingId;

bool isAbout(int tick, int other) {
    return std::abs(tick - other) <= slackTicks;
}

} // namespace

void Overlay::lay(Scene& shown, int tick, std::vector<Foreseen> things, std::span<const ForeseenEvent> events) {
    if (shown.tick < m_shownTick) {
        *this = {};
    }
    m_shownTick = shown.tick;
    ++m_count;
    std::erase_if(m_names, [this](const Named& named) { return m_count - named.seenAt > scenesRemembered; });
    const Times before = std::exchange(m_times, {});
    for (Foreseen& thing : things) {
        if (thing.birth) {
            thing.entity.id = idOf(*thing.birth);
        }
        moveBack(thing, tick - shown.tick, before);
        (thing.isMark ? shown.marks : shown.entities).push_back(std::move(thing.entity));
    }
    tell(shown, events);
}

EntityId Overlay::idOf(const Birth& birth) {
    auto known = std::ranges::find_if(m_names, [&](const Named& named) {
        return named.seenAt != m_count && named.birth.owner == birth.owner && named.birth.lane == birth.lane &&
               isAbout(named.birth.tick, birth.tick);
    });
    if (known == m_names.end()) {
        known = m_names.insert(known, {.id = EntityId{firstOwnThingId + (m_namesGiven++ % ownThingIdCount)}});
    }
    known->birth = birth;
    known->seenAt = m_count;
    return known->id;
}

void Overlay::moveBack(Foreseen& thing, int lead, const Times& before) {
    Entity& entity = thing.entity;
    const auto settle = [&](std::string which, int& tick, int latest) {
        tick = boundedTick(tick);
        Times::key_type key{entity.id, thing.isMark, std::move(which)};
        const auto known = before.find(key);
        const bool isKnown = known != before.end() && isAbout(known->second.foreseen, tick);
        const Time time{tick, isKnown ? known->second.shown : std::clamp(tick - lead, 0, latest)};
        tick = time.shown;
        m_times[std::move(key)] = time;
    };
    constexpr int anyTime = std::numeric_limits<int>::max();
    if (entity.since != 0) {
        settle({}, entity.since, m_shownTick);
    }
    if (entity.until) {
        entity.until = std::max(boundedTick(*entity.until) - lead, m_shownTick + 1);
    }
    if (entity.leap) {
        settle("leap.since", entity.leap->since, m_shownTick);
        settle("leap.until", entity.leap->until, anyTime);
    }
    for (Status& status : entity.statuses) {
        settle(status.look, status.until, anyTime);
    }
}

void Overlay::tell(Scene& shown, std::span<const ForeseenEvent> events) {
    std::erase_if(m_told, [&](const ForeseenEvent& told) { return told.tick < shown.tick - slackTicks; });
    const auto toldBefore = std::ssize(m_told);
    const auto wasTold = [&](int tick, const Event& event) {
        return std::ranges::any_of(m_told | std::views::take(toldBefore), [&](const ForeseenEvent& told) {
            return isAbout(told.tick, tick) && (told.event.position - event.position).reach() < halfCell &&
                   told.event.look == event.look && told.event.pose == event.pose;
        });
    };
    std::erase_if(shown.events, [&](const Event& event) { return wasTold(shown.tick, event); });
    for (const ForeseenEvent& foreseen : events) {
        if (!wasTold(foreseen.tick, foreseen.event)) {
            m_told.push_back(foreseen);
            shown.events.push_back(foreseen.event);
        }
    }
}

} // namespace gridfire
