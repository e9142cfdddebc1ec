#pragma once

#include "gamecore/games/expedition/rules/Round.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/rooms/Travel.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

/// Within the game's namespace, so that the tests read as the rules do, and clash with no other game's.
namespace gridfire::expedition {

using namespace test; // NOLINT(google-build-using-namespace)
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Rows = std::vector<std::string>;

/// A walled room with these things in it. See expeditionRoom() for the letters.
inline Level roomWith(const std::map<Cell, char>& things, const std::string& role = "fight", Size size = {21, 13}) {
    Rows rows(size.height, std::string(size.width, '.'));
    for (const Cell cell : cellsOf(size)) {
        rows[cell.y][cell.x] = things.contains(cell) ? things.at(cell) : (size.hasOnEdge(cell) ? '#' : '.');
    }
    return expeditionRoom(rows, role);
}

/// A walled room with a start, and with enemies of any kind.
inline Level roomOf(Cell start, const std::vector<std::pair<std::string, Cell>>& enemies,
                    std::map<Cell, char> things = {}) {
    things[start] = '1';
    Level level = roomWith(things);
    for (const auto& [kind, cell] : enemies) {
        level.objects.push_back({kind, cell});
    }
    return level;
}

/// A round of Expedition that a test plays.
class Keep {
public:
    /// The room alone, with a knight on each start.
    explicit Keep(const Level& level, Seed seed = 1)
        : m_round({level, firstSeats(static_cast<int>(std::ranges::count(level.objects, "start", &LevelObject::kind))),
                   seed}) {
        for (Hero& each : state().heroes) {
            each.become(Calling::Knight);
        }
    }
    Keep(std::initializer_list<std::pair<const Cell, char>> things) : Keep(roomWith(things)) {}
    explicit Keep(const RoundSetup& setup) : m_round(setup) {}
    /// A run.
    Keep(RunMode mode, int heroes, Seed seed = 1, const std::vector<Level>& deck = expeditionDeck())
        : m_round({deck.front(), firstSeats(heroes), seed, {}, {}, nameOf(mode), deck}) {}

    State& state() { return m_round.state(); }
    Hero& hero(Seat which = seat1) { return state().heroOf(which); }
    Creature& enemy(int index = 0) { return state().enemies.at(index); }
    int damageTo(int index = 0) { return enemy(index).maxHealth - enemy(index).health; }
    int healthLost(Seat which = seat1) { return hero(which).maxHealth - hero(which).health; }
    Scene scene() const { return m_round.scene({}); }
    Outcome::State outcome() const { return m_round.outcome().state; }

    /// Of the whole scene; -1 if it has none such.
    int stat(const std::string& id) const {
        const Scene now = scene();
        const auto found = std::ranges::find(now.stats, id, &Stat::id);
        return found == now.stats.end() ? -1 : found->value;
    }
    std::vector<std::string> sayings() const {
        std::vector<std::string> ids;
        for (const Remark& remark : scene().parts.get<part::Remarks>().all) {
            std::ranges::transform(remark.lines, std::back_inserter(ids), &Remark::Line::saying);
        }
        return ids;
    }
    int count(Thing::Kind kind) {
        return static_cast<int>(std::ranges::count_if(
            state().things, [&](const Thing& thing) { return thing.kind == kind && thing.chamber == state().here; }));
    }

    /// The enemies stay as they are, and are hard to kill.
    Keep& withDummies() {
        for (Creature& each : state().enemies) {
            each.until = seconds(600);
            each.health = each.maxHealth = 1000;
        }
        return *this;
    }
    /// The enemies are hard to kill, and never do anything, whatever is done to them.
    Keep& withPosts() {
        static const SpeciesKind post{.id = "goblin", .pace = {13, 9}, .worth = 3};
        for (Creature& each : withDummies().state().enemies) {
            each.species = &post;
            each.begin(Creature::Mode::Walking, 0, 0);
        }
        return *this;
    }
    Keep& withHeroesSafe() {
        for (Hero& each : state().heroes) {
            each.safeUntil = seconds(600);
        }
        return *this;
    }
    Keep& wield(std::string_view weapon, Seat which = seat1) {
        hero(which).weapons.front() = {itemNamed(weapon)};
        hero(which).rebuild();
        return *this;
    }
    /// Lays it at the hero's feet, and has it picked up.
    Keep& find(std::string_view item, Seat which = seat1) {
        state().things.push_back({.id = state().newId(),
                                  .kind = Thing::Kind::Item,
                                  .chamber = state().here,
                                  .position = hero(which).position,
                                  .ware = {itemNamed(item)}});
        return tap(Action::Use, which);
    }
    Keep& findAndUse(std::string_view item) { return find(item).tap(Action::Pocket); }
    Keep& fell(Seat which) {
        hero(which).safeUntil = 0;
        hit(state(), hero(which), {maxAmount});
        return run(1);
    }
    Keep& slayAll() {
        // The list grows when a slime splits.
        for (int index = 0; index < std::ssize(state().enemies); ++index) {
            if (Creature& each = enemy(index); each.isFighting()) {
                slay(state(), each);
            }
        }
        return run(1);
    }
    /// The first one of that role that is still to be cleared.
    Keep& enter(Role role) {
        const auto found = std::ranges::find_if(
            state().plan, [role](const Chamber& chamber) { return chamber.role == role && !chamber.isCleared; });
        enterChamber(state(), static_cast<int>(found - state().plan.begin()), found->doors.nth(0));
        return *this;
    }

    /// From now on, as a script does.
    Keep& hold(ActionSet keys, Seat which = seat1) {
        m_inputs[which] = Input::holding(keys, m_inputs[which].held);
        return *this;
    }
    Keep& tap(Action key, Seat which = seat1) {
        m_inputs[which].pressed.insert(key);
        return run(1);
    }
    /// Once, and waits until the weapon is ready again.
    Keep& attackOnce() { return tap(attackAction).run(seconds(1) - 1); }

    Keep& run(int ticks) {
        for (; ticks > 0; --ticks) {
            m_round.step(m_inputs);
            for (const Seat each : firstSeats(maxSeats)) {
                m_inputs[each] = {m_inputs[each].held};
            }
        }
        return *this;
    }
    /// Gives the ticks that it took. It is a failure if that is not within `maxTicks`.
    int runUntil(const std::function<bool()>& isSo, int maxTicks = seconds(70)) {
        int ticks = 0;
        for (; ticks < maxTicks && !isSo(); ++ticks) {
            run(1);
        }
        EXPECT_TRUE(isSo()) << "after " << ticks << " ticks";
        return ticks;
    }

private:
    Round m_round;
    Inputs m_inputs;
};

} // namespace gridfire::expedition
