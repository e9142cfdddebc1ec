#include "gamecore/games/expedition/scene/RoomFigures.h"

#include "gamecore/devices/DeviceScenes.h"
#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/expedition/rules/quests/Bouts.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"
#include "gamecore/games/expedition/scene/Figures.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::expedition {
namespace {

constexpr int talkingTicks = seconds(3) / 2;
constexpr int portraitPercent = 55;
constexpr const char* strayLook = "puppy";

Entity doorIn(Size size, Direction wall, const char* pose) {
    Entity door = standing(Family::Door, static_cast<int>(wall), "door", pose, centreOf(doorCell(size, wall)));
    door.facing = wall;
    return door;
}

/// Devices are numbered after the doors.
EntityId idOfDevice(int number) {
    return entityIdOf(Family::Door, static_cast<int>(allDirections.size()) + number);
}

void addDoors(Scene& scene, const State& state) {
    const auto stepsToGoal = [&](int from) {
        const auto steps = stepsFrom(state.plan, from);
        int least = maxChambers;
        for (const std::uint8_t target : state.journey.targets) {
            least = std::min(least, steps[target]);
        }
        return least;
    };
    for (const Direction wall : state.chamber().doors) {
        const char* pose = !state.room.doors.contains(wall) ? "locked" : (state.room.isShut ? "shut" : "open");
        const Point place = scene.entities.emplace_back(doorIn(state.room.size(), wall, pose)).position;
        const int beyond = chamberBeyond(state.plan, state.here, wall).value();
        const bool leadsToGoal = !state.journey.targets.empty() && stepsToGoal(beyond) < stepsToGoal(state.here);
        const Role role = state.plan[beyond].role;
        if (!state.room.isShut && (leadsToGoal || (role != Role::Fight && role != Role::Camp))) {
            scene.marks.push_back(
                standing(Family::Sign, static_cast<int>(wall), "sign", leadsToGoal ? "goal" : nameOf(role), place));
        }
    }
}

const Hero& heroNearest(const State& state, Point place) {
    return *std::ranges::min_element(state.heroes, {}, [place](const Hero& hero) {
        return std::pair(hero.hasQuit, (hero.position - place).length());
    });
}

/// Draws one fixture.
class FixtureFigure {
public:
    FixtureFigure(Scene& scene, const State& state, const Fixture& fixture)
        : m_scene(scene), m_state(state), m_fixture(fixture) {}

    void add() {
        using enum Fixture::Kind;
        using enum Fixture::Stage;
        const Fixture::Stage stage = m_fixture.stage;
        switch (m_fixture.kind) {
        case Giver:
            addGiver(allQuests[m_fixture.which]);
            break;
        case Mercenary:
            addPerson(m_fixture.species->id.c_str());
            break;
        case Portrait:
            addPortrait();
            break;
        case Gong:
            addBody("gong", m_state.tick < m_fixture.spokeAt + talkingTicks ? "struck" : "idle");
            if (stage == Fresh) {
                addMark("quest", "offer");
            }
            break;
        case LockedChest:
            addBody(word::chest, "locked");
            break;
        case Beacon:
        case Candle:
            addBody(m_fixture.kind == Beacon ? "beacon" : "candle", stage == Fresh ? "off" : "on");
            break;
        case Ring:
            if (stage != Fresh) {
                addMark("ring", stage == Done ? "on" : "off");
            }
            break;
        case Relic:
        case CageKey:
        case Stray:
            addSought();
            break;
        case Campfire:
        case Anvil:
        case Table:
            addBody(nameOf(m_fixture.kind), "idle");
            break;
        case Lock:
            break;
        default:
            addPerson(nameOf(m_fixture.kind));
        }
    }

private:
    Entity& addBody(const char* look, const char* pose) {
        return m_scene.entities.emplace_back(standing(Family::Own, m_fixture.id, look, pose, m_fixture.position));
    }
    Entity& addMark(const char* look, const char* pose, Family family = Family::Companion) {
        return m_scene.marks.emplace_back(standing(family, m_fixture.id + (family == Family::Companion ? 0 : maxSeats),
                                                   look, pose, m_fixture.position));
    }
    Side towardsHeroes() const {
        return sideOf(m_fixture.position, heroNearest(m_state, m_fixture.position).position, Side::Left);
    }

    void addPerson(const char* look, bool canTalk = true) {
        const bool talks = canTalk && m_state.tick < m_fixture.spokeAt + talkingTicks;
        Entity& body = addBody(look, talks ? "talk" : "idle");
        body = facing(towardsHeroes(), std::move(body));
    }

    /// While their quests run, three of the givers are creatures.
    void addGiver(Quest quest) {
        const Fixture::Stage stage = m_fixture.stage;
        if (stage == Fixture::Stage::Active && EnumSet{Quest::Escort, Quest::Duel, Quest::Defence}.contains(quest)) {
            return;
        }
        addPerson(kindOf(quest).giver, quest != Quest::Duel);
        if (quest == Quest::Rescue && stage != Fixture::Stage::Done) {
            addMark("cage", "idle", Family::Weapon);
        }
        const bool isAwaited = (m_state.bout.runs(Quest::Rescue) && m_state.bout.step == bout::keyTaken) ||
                               m_state.journey.targets.contains(static_cast<std::uint8_t>(m_state.here));
        if (stage < Fixture::Stage::Active || (stage == Fixture::Stage::Active && isAwaited)) {
            addMark("quest", stage < Fixture::Stage::Active ? "offer" : "goal");
        }
    }

    void addPortrait() {
        const Fixture::Stage stage = m_fixture.stage;
        addBody("easel", stage == Fixture::Stage::Fresh ? "idle" : (stage == Fixture::Stage::Done ? "picked" : "shut"));
        if (stage != Fixture::Stage::Spent) {
            Entity& sitter = addMark(m_fixture.species->id.c_str(), "idle");
            sitter.facing = Direction::West;
            sitter.styling = Styling{.percent = portraitPercent};
        }
    }

    void addSought() {
        addMark("quest", "goal");
        if (m_fixture.kind == Fixture::Kind::Stray) {
            const bool runs = m_fixture.stage == Fixture::Stage::Active;
            Entity& body = addBody(strayLook, runs ? "walk" : "idle");
            body = facing(runs ? opposite(towardsHeroes()) : towardsHeroes(), std::move(body));
        } else if (m_state.room.at(m_fixture.position) != symbol::barrel) {
            addBody(word::item, m_fixture.kind == Fixture::Kind::Relic ? "relic" : "key");
        }
    }

    Scene& m_scene;
    const State& m_state;
    const Fixture& m_fixture;
};

/// Points out the creature that a task is about.
void markSubject(Scene& scene, const State& state, const Task& task) {
    for (const Creature& enemy : state.enemies) {
        if (task.isRunning() && enemy.id == task.subject && enemy.isFighting() && task.quest != Quest::Duel) {
            scene.marks.push_back(standing(Family::Weapon, maxSeats + enemy.id, "quest", "goal", enemy.position));
        }
    }
}

/// The look and the pose of an object in the editor.
std::pair<std::string, std::string> figureOf(const LevelObject& object) {
    const auto text = [&](const char* key) { return propertyOr<std::string>(object.properties, key, {}); };
    if (object.kind == word::chest) {
        return {word::chest, propertyOr(object.properties, word::locked, 0) != 0 ? "locked" : "shut"};
    }
    if (object.kind == word::item) {
        return {word::item, findItem(text(word::item)) ? text(word::item) : "gold"};
    }
    if (const std::optional<Quest> quest = object.kind == word::giver ? questNamed(text(word::quest)) : std::nullopt) {
        return {kindOf(*quest).giver, "idle"};
    }
    return {object.kind == word::mercenary && !text(word::who).empty() ? text(word::who) : object.kind, "idle"};
}

void previewObject(Scene& scene, const Roster& roster, int number, const LevelObject& object) {
    const Point position = centreOf(object.at);
    if (object.kind == word::start) {
        const int seat = propertyOr(object.properties, word::seat, 1);
        scene.marks.push_back(
            facing(Side::Right, standing(Family::Companion, number, word::start, "idle", position), seat));
        scene.entities.push_back(facing(Side::Right, standing(Family::Own, number, "player", "idle", position), seat));
        return;
    }
    const auto [look, pose] = figureOf(object);
    Entity& entity =
        scene.entities.emplace_back(facing(Side::Left, standing(Family::Own, number, look.c_str(), pose, position)));
    if (const SpeciesKind* own = roster.findEnemy(object.kind); own != nullptr && !own->look.empty()) {
        entity.look = own->look;
        entity.traits.push_back({"kind", object.kind});
        entity.styling = Styling{.tint = own->tint, .percent = own->sizePercent};
    }
    if (const auto* ware = findProperty<std::string>(object.properties, word::item);
        ware != nullptr && object.kind == word::stall) {
        scene.entities.push_back(standing(Family::Companion, number, word::item, *ware, position));
    }
}

} // namespace

void addRoom(Scene& scene, const State& state) {
    addDoors(scene, state);
    const devices::Devices& devices = state.wiring().devices;
    if (!devices.isEmpty()) {
        for (const devices::Gate& gate : devices.gates) {
            char& terrain = scene.terrain[gate.cell];
            terrain = terrain == symbol::shutGate ? symbol::floor : terrain;
        }
        // A nest is a creature here.
        devices::addDeviceEntities(scene.entities, devices, idOfDevice, [&](Cell cell) {
            return std::ranges::count(devices.nests, cell, &devices::Nest::cell) == 0;
        });
    }
    for (const Fixture& fixture : state.fixtures) {
        if (fixture.chamber == state.here) {
            FixtureFigure(scene, state, fixture).add();
        }
    }
    markSubject(scene, state, state.bout);
    markSubject(scene, state, state.journey);
}

part::Place placeOf(const State& state) {
    const Level& level = state.level;
    if (state.mode == RunMode::OneRoom) {
        return {};
    }
    if (level.packTheme) {
        return {level.theme, level.packTheme.digest};
    }
    // The endless mode takes a room of one setting through all of them.
    const bool isOwn =
        !level.theme.empty() && level.theme != word::theme && (state.mode != RunMode::Endless || !settingOf(level));
    return {isOwn ? level.theme : kindOf(state.setting()).theme};
}

Scene previewOf(const Level& level) {
    Scene scene{.terrain = level.terrain};
    // Where doors may open, which the designer must keep clear.
    for (const Direction wall :
         level.terrain.size().area() > 1 ? std::span(allDirections) : std::span<const Direction>()) {
        scene.marks.push_back(doorIn(level.terrain.size(), wall, "shut"));
    }
    const Wiring wiring(level);
    const std::size_t first = scene.entities.size();
    devices::addDeviceEntities(scene.entities, wiring.devices, idOfDevice, [](Cell) { return true; });
    std::set<EntityId> drawn;
    std::ranges::transform(std::span(scene.entities).subspan(first), std::inserter(drawn, drawn.end()), &Entity::id);
    const Roster roster(level);
    for (const auto& [number, object] : numberedObjects(level)) {
        if (!drawn.contains(idOfDevice(number))) {
            previewObject(scene, roster, number, object);
        }
    }
    return scene;
}

} // namespace gridfire::expedition
