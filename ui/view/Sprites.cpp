#include "ui/view/Sprites.h"

#include "gamecore/present/Timeline.h"

#include <QtMath>

namespace gridfire {
namespace {

constexpr int blinkingTicks = 2 * ticksPerSecond;
constexpr int blinkTicks = 7;
constexpr qreal fadingOpacity = 0.4;
constexpr int calmSlowdown = 6;

enum class Source : std::uint8_t { Entity, Mark, Effect };

std::uint64_t keyOf(Source source, std::uint64_t id, int part = 0) {
    return (id << 16U) | (static_cast<std::uint64_t>(part) << 2U) | static_cast<std::uint64_t>(source);
}

qreal progressInLoop(const Clip& clip, int clock, bool mayFlash) {
    const int period = std::max(clip.durationTicks(), 1) * (clip.style().flashes && !mayFlash ? calmSlowdown : 1);
    return progressOf(clock % period, period);
}

qreal opacityOf(const Status& status, Moment moment) {
    const int ticksLeft = status.until - moment.tick;
    if (ticksLeft <= 0 || ticksLeft > blinkingTicks) {
        return ticksLeft > 0 ? 1 : 0;
    }
    return moment.mayFlash ? (ticksLeft / blinkTicks) % 2 : fadingOpacity;
}

void addEntity(std::vector<Sprite>& sprites, const Entity& entity, Source source, const Theme& theme, Moment moment) {
    if (!isThere(entity, moment.tick)) {
        return;
    }
    const Clip& clip = theme.clip(entity.look, entity.pose, entity.facing, entity.team, entity.veers);
    const auto id = static_cast<std::uint64_t>(entity.id);
    // Entities are out of step with each other, so that a crowd looks alive; marks pulse as one.
    const int phase = source == Source::Entity && moment.clock > 0 ? Random(id).below(4 * ticksPerSecond) : 0;
    Sprite body{.key = keyOf(source, id),
                .clip = &clip,
                .progress = entity.until ? progressOf(moment.tick - entity.since, *entity.until - entity.since)
                                         : progressInLoop(clip, moment.clock + phase, moment.mayFlash),
                .centre = inCells(entity.position),
                .facing = entity.facing,
                .veers = entity.veers};
    if (const std::optional<Flight> flight = flightOf(entity, moment.tick)) {
        body.centre = {flight->x, flight->y};
        body.height = flight->height;
    }
    for (int part = 0; const Status& status : entity.statuses) {
        ++part;
        if (const qreal opacity = opacityOf(status, moment); opacity > 0) {
            const Clip& aura = theme.clip(look::status, status.look);
            body.opacity *= aura.style().hostOpacity;
            sprites.push_back({keyOf(source, id, part), &aura, progressInLoop(aura, moment.clock, moment.mayFlash),
                               body.centre, body.height, std::nullopt, opacity});
        }
    }
    sprites.push_back(body);
}

} // namespace

QPointF inCells(Point position) {
    return QPointF(position.x, position.y) / unitsPerCell;
}

Cell cellUnder(QPointF place) {
    return {qFloor(place.x()), qFloor(place.y())};
}

std::vector<Sprite> spritesOf(const Scene& scene, const Theme& theme, Moment moment, const QRectF& area) {
    // What stands up reaches into the picture from further below it.
    const QRectF vicinity = area.adjusted(-1, -1, 1, 2);
    std::vector<Sprite> sprites;
    const std::vector<Entity> beams = marksOfBeams(scene);
    for (const auto& [source, entities] :
         {std::pair{Source::Mark, &scene.marks}, std::pair{Source::Entity, &scene.entities},
          std::pair{Source::Mark, &beams}}) {
        for (const Entity& entity : *entities) {
            if (entity.leap || vicinity.contains(inCells(entity.position))) {
                addEntity(sprites, entity, source, theme, moment);
            }
        }
    }
    return sprites;
}

std::optional<Sprite> spriteOf(const Effect& effect, const Theme& theme, Moment moment) {
    const Clip& clip = theme.clip(effect.event.look, effect.event.pose, {}, effect.event.team);
    const int age = moment.clock - effect.beganAt;
    if (age >= clip.durationTicks()) {
        return std::nullopt;
    }
    return Sprite{keyOf(Source::Effect, effect.serial), &clip, progressOf(age, clip.durationTicks()),
                  inCells(effect.event.position)};
}

} // namespace gridfire
