#include "gamecore/games/expedition/motion/Predictor.h"

#include "gamecore/games/expedition/motion/Notes.h"
#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/scene/Figures.h"
#include "gamecore/model/foresight/ScenePredictor.h"
#include "gamecore/model/parts/Rooms.h"

namespace gridfire::expedition {
namespace {

/// No scene that is shown is older than this.
constexpr int shotMemoryTicks = seconds(2);

/// A state needs some room to begin in.
State emptyState() {
    const Level room{.terrain = Grid<char>(minRoom, symbol::floor)};
    State state({room, firstSeats(1)});
    state.isForesight = true;
    return state;
}

Side sideShownBy(const Entity& entity) {
    return entity.facing == Direction::West ? Side::Left : Side::Right;
}

Conditions conditionsShownBy(const Entity& body) {
    Conditions conditions;
    for (int number = 0; number < conditionCount && !body.statuses.empty(); ++number) {
        const auto condition = static_cast<Condition>(number);
        if (const int until = statusEnd(body, nameOf(condition)); until > 0) {
            conditions.begin(condition, {until});
        }
    }
    return conditions;
}

Hero heroShownAs(const Scene& scene, const CastMember& member, Hero hero) {
    const std::vector<Stat>& stats = member.shown.stats;
    hero.seat = member.seat;
    hero.position = member.shown.position;
    hero.mana = statWithin(stats, "mana", 0, fullMana);
    hero.rage = statWithin(stats, "rage", 0, fullRage);
    const Entity* body = findEntity(scene.entities, member.shown.character);
    hero.hasQuit = body == nullptr;
    hero.health = body != nullptr && member.shown.alive ? 1 : 0;
    if (body != nullptr) {
        hero.calling = callingNamed(body->look).value_or(Calling::Knight);
        hero.side = sideShownBy(*body);
        hero.isWalking = body->pose == "walk";
        hero.stunnedUntil = statusEnd(*body, "stun");
        hero.safeUntil = statusEnd(*body, "safe");
        hero.conditions = conditionsShownBy(*body);
        const bool rides = body->styling && !body->styling->decorations.empty();
        hero.wearing(Sort::Mount) = rides ? findItem(body->styling->decorations.front().pose) : std::nullopt;
    }
    return hero;
}

std::optional<Shot> shotShownAs(const Scene& scene, const ShotNote& note, Seat owner) {
    const Entity* entity = findEntity(scene.entities, shotEntity({.id = note.id}).id);
    if (entity == nullptr || !isOnTerrain(scene, entity->position)) {
        return std::nullopt;
    }
    const auto kind = std::ranges::find(missileKinds(), entity->pose, &MissileKind::id);
    if (kind == missileKinds().end()) {
        return std::nullopt;
    }
    const int ticksLeft = std::clamp(note.since + note.lifeTicks - 1 - scene.tick, 1, note.lifeTicks + 1);
    return Shot{.id = note.id,
                .volley = -1 - note.since,
                .missile = static_cast<Missile>(kind - missileKinds().begin()),
                .position = entity->position,
                .side = sideShownBy(*entity),
                .forward = note.forward,
                .drift = note.drift,
                .rangeLeft = ticksLeft * kind->speed,
                .owner = owner,
                .since = note.since,
                .pierces = note.pierces,
                .seeks = note.seeks,
                .turnsMade = note.turnsMade};
}

/// Enemies stand still in the state and never die, so all that they do is stop a shot. Nothing can be taken or bought.
class ExpeditionPredictor final : public ScenePredictor {
public:
    ExpeditionPredictor() : ScenePredictor(maxSeats), m_state(emptyState()) {}

private:
    void readMotion(Archive& archive, Seat start) override { m_notes[start].fields(archive); }

    int placeOf(const Scene& scene) const override {
        const std::vector<ChartRoom>& rooms = scene.parts.get<part::Chart>().rooms;
        const auto here = std::ranges::find(rooms, ChartRoom::State::Here, &ChartRoom::state);
        const Cell at = here != rooms.end() ? here->at : Cell();
        const auto bounded = [](int value) { return std::clamp(value, 0, ChartRoom::maxSide - 1); };
        const int floor = statWithin(scene.stats, "floor", 0, floorCount);
        return (((floor * ChartRoom::maxSide) + bounded(at.y)) * ChartRoom::maxSide) + bounded(at.x);
    }

    void rebuild(const Scene& newest) override {
        m_state.tick = newest.tick;
        m_state.room = {newest.terrain};
        m_state.heroes.clear();
        m_state.enemies.clear();
        m_state.shots.clear();
        m_state.turrets.clear();
        m_state.barrelChanges.clear();
        std::erase_if(m_ownShots, [&](const auto& shot) {
            return shot.second > newest.tick || shot.second < newest.tick - shotMemoryTicks;
        });
        for (const CastMember& member : ownCast()) {
            m_state.heroes.push_back(heroShownAs(newest, member, m_notes[member.seat].hero));
            m_state.wave = m_notes[member.seat].isFight ? 1 : 0;
            readShots(newest, member.seat);
        }
        for (const Entity& entity : onTerrain(newest, newest.entities)) {
            readThing(entity);
        }
        const GateNote* gates = nullptr;
        for (const Hero& hero : m_state.heroes) {
            const std::optional<GateNote>& note = m_notes[hero.seat].gates;
            gates = note ? &*note : gates;
        }
        m_state.wiring() = gates != nullptr ? gates->wiringIn(newest, m_state) : Wiring();
    }

    void readShots(const Scene& newest, Seat owner) {
        for (const ShotNote& note : m_notes[owner].shots) {
            if (const std::optional<Shot> shot = shotShownAs(newest, note, owner)) {
                m_state.shots.push_back(*shot);
                m_ownShots[shotEntity(*shot).id] = newest.tick;
            }
        }
    }

    void readThing(const Entity& entity) {
        if ((entity.look == "door" && entity.pose == "shut") ||
            (entity.look == devices::word::gate && entity.pose == "off")) {
            m_state.room.terrain[entity.position.cell()] = symbol::wall;
        } else if (const SpeciesKind* species = speciesNamed(entity.look); species != nullptr && !species->isAlly() &&
                                                                           statusEnd(entity, "calm") == 0 &&
                                                                           entity.pose != "hidden") {
            const bool isMist = entity.styling && entity.styling->isFaint;
            addUpTo(State::maxListedEnemies, m_state.enemies,
                    {.species = species, .position = entity.position, .readyAt = isMist ? 0 : maxInt, .isCaged = true});
        }
    }

    void playTickAhead(const Inputs& byStart) override {
        ++m_state.tick;
        m_state.happenings.clear();
        for (Hero& hero : m_state.heroes) {
            play(m_state, hero, byStart[hero.seat]);
        }
        flyShots(m_state);
        runDevices(m_state);
        for (const Happening& happening : m_state.happenings) {
            using enum Happening::Kind;
            if (EnumSet<Happening::Kind, std::uint64_t>{Thud, Splinters, Blink, Swap}.contains(happening.kind)) {
                foretell(eventOf(happening));
            }
        }
    }

    Character characterOf(Seat start) const override {
        const Hero& hero = m_state.heroOf(start);
        return {hero.position, hero.isUp()};
    }

    std::vector<EntityId> idsOfCharacter(Seat start) const override { return idsOfHero(start); }

    std::vector<Foreseen> foresee(Scene& shown) const override {
        std::erase_if(shown.entities, [&](const Entity& entity) { return m_ownShots.contains(entity.id); });
        for (const Cell cell : shown.terrain.cells()) {
            if (shown.terrain[cell] == symbol::barrel && m_state.room.terrain[cell] == symbol::floor) {
                shown.terrain[cell] = symbol::floor;
            }
        }
        for (const devices::Gate& gate : m_state.wiring().devices.gates) {
            for (Entity& entity : shown.entities) {
                if (entity.look == devices::word::gate && entity.position.cell() == gate.cell) {
                    entity.pose = gate.isOn ? "on" : "off";
                }
            }
        }
        Scene ahead;
        for (const Hero& hero : m_state.heroes) {
            addHero(ahead, m_state, hero);
        }
        std::vector<Foreseen> things;
        things.reserve(ahead.entities.size() + ahead.marks.size() + m_state.shots.size());
        for (Entity& body : ahead.entities) {
            things.push_back({std::move(body)});
        }
        for (Entity& mark : ahead.marks) {
            things.push_back({std::move(mark), true});
        }
        for (const Shot& shot : m_state.shots) {
            const Birth birth{shot.owner.value_or(Seat()), shot.since, (4 * shot.drift) + signOf(shot.side)};
            things.push_back({.entity = shotEntity(shot), .birth = birth});
        }
        return things;
    }

    std::map<Seat, Notes> m_notes;
    State m_state;
    /// Each with the last tick at which it flew. An older scene still has a shot that the motion no longer lists.
    std::map<EntityId, int> m_ownShots;
};

} // namespace

part::Prediction prediction() {
    return predictionBy<Round, Notes, ExpeditionPredictor>();
}

} // namespace gridfire::expedition
