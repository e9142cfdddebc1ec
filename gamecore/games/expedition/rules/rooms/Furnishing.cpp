#include "gamecore/games/expedition/rules/rooms/Furnishing.h"

#include "gamecore/games/expedition/rules/items/Loot.h"
#include "gamecore/games/expedition/rules/rooms/Words.h"

namespace gridfire::expedition {
namespace {

using FixtureKind = Fixture::Kind;

/// Something that a role needs, and where it is put, from the middle, in a room that has none.
struct Need {
    Role role;
    const char* kind;
    Cell offset;
    int count = 1;
};

constexpr int needSpacing = 3;
constexpr auto needs = std::to_array<Need>({{Role::Treasure, word::chest, {0, 0}},
                                            {Role::Shop, word::stall, {-3, -1}, 3},
                                            {Role::Shop, word::shopkeeper, {2, -2}},
                                            {Role::Challenge, word::gong, {0, 0}},
                                            {Role::Vault, word::chest, {-2, 0}, 2},
                                            {Role::Smithy, word::smith, {-1, -1}},
                                            {Role::Gallery, word::portrait, {-3, -1}, 3},
                                            {Role::Gallery, word::curator, {2, 1}},
                                            {Role::Tavern, word::mercenary, {-3, 1}, 3},
                                            {Role::Tavern, word::innkeeper, {2, -2}},
                                            {Role::Quest, word::giver, {0, 0}}});

/// Turns the objects of one room into things and fixtures.
class Furnisher {
public:
    explicit Furnisher(State& state, int purpose = 0) : m_state(state), m_random(randomOfRoom(state, purpose)) {}

    void add(const LevelObject& object) {
        static constexpr auto people =
            std::to_array<std::pair<std::string_view, FixtureKind>>({{word::shopkeeper, FixtureKind::Shopkeeper},
                                                                     {word::innkeeper, FixtureKind::Innkeeper},
                                                                     {word::curator, FixtureKind::Curator},
                                                                     {word::smith, FixtureKind::Smith},
                                                                     {word::mercenary, FixtureKind::Mercenary},
                                                                     {word::portrait, FixtureKind::Portrait},
                                                                     {word::giver, FixtureKind::Giver},
                                                                     {word::gong, FixtureKind::Gong}});
        const auto* person = std::ranges::find(people, object.kind, [](const auto& each) { return each.first; });
        if (person != people.end()) {
            addPerson(person->second, object);
        } else if (object.kind == word::chest) {
            addChest(object);
        } else if (object.kind == word::stall) {
            addStall(object);
        } else if (const std::optional<Item> item = object.kind == word::item ? itemIn(object) : std::nullopt) {
            place(m_state, {.kind = Thing::Kind::Item, .ware = {*item}}, onFloor(m_state, object.at));
        }
    }

    void addNearMiddle(const char* kind, Cell offset, int count) {
        const Cell middle = m_state.middle();
        for (int number = 0; number < count; ++number) {
            add({kind, m_state.freeCellNear({middle.x + offset.x + (number * needSpacing), middle.y + offset.y})});
        }
    }

private:
    static std::optional<Item> itemIn(const LevelObject& object) {
        const std::optional<Item> item = findItem(propertyOr<std::string>(object.properties, word::item, {}));
        return item && kindOf(*item).sort != Sort::Combination ? item : std::nullopt;
    }

    /// A vault that has no locked door has locked chests.
    void addChest(const LevelObject& object) {
        const std::optional<Item> item = itemIn(object);
        const Chamber& chamber = m_state.chamber();
        const Cell cell = onFloor(m_state, object.at);
        if (propertyOr(object.properties, word::locked, 0) != 0 ||
            (chamber.role == Role::Vault && chamber.doors.size() > 1)) {
            addFixture(m_state, {.kind = FixtureKind::LockedChest, .item = item}, cell);
        } else {
            place(m_state, {.kind = Thing::Kind::Chest, .ware = {item.value_or(Item())}, .amount = item ? 1 : 0}, cell);
        }
    }

    void addStall(const LevelObject& object) {
        const std::optional<Item> item = itemIn(object);
        const Ware ware = item ? Ware{*item} : rollWare(m_state, m_random);
        const int price = std::clamp(propertyOr(object.properties, word::price, 0), 0, maxAmount);
        place(m_state,
              {.kind = Thing::Kind::Stall, .ware = ware, .amount = price > 0 ? price : priceOf(ware, m_state.depth())},
              onFloor(m_state, object.at));
    }

    void addPerson(FixtureKind kind, const LevelObject& object) {
        // It greets the party as that comes in.
        Fixture fixture{.kind = kind, .spokeAt = kind <= FixtureKind::Giver ? m_state.tick : longAgo};
        if (kind == FixtureKind::Giver) {
            const auto named = questNamed(propertyOr<std::string>(object.properties, word::quest, {}));
            fixture.which = static_cast<int>(named && !m_state.chamber().isRepeat ? *named : stop().quest);
        } else if (kind == FixtureKind::Gong) {
            fixture.which = static_cast<int>(challengeOfRoom());
        } else if (kind == FixtureKind::Mercenary) {
            const auto* named =
                std::ranges::find(mercenaryIds, propertyOr<std::string>(object.properties, word::who, {}));
            fixture.species = speciesNamed(
                named != mercenaryIds.end() ? *named : mercenaryIds[m_mercenaries++ % mercenaryIds.size()]);
        } else if (kind == FixtureKind::Portrait) {
            fixture.species = &sitter();
        }
        // The waves of the endless mode leave no time for either.
        if (m_state.mode == RunMode::Endless && (kind == FixtureKind::Giver || kind == FixtureKind::Gong)) {
            return;
        }
        const Cell cell =
            m_state.ground.reaches(object.at) ? onFloor(m_state, object.at) : m_state.freeCellNear(object.at);
        addFixture(m_state, fixture, cell);
        if (kind == FixtureKind::Smith || kind == FixtureKind::Innkeeper) {
            addFixture(m_state, {.kind = kind == FixtureKind::Smith ? FixtureKind::Anvil : FixtureKind::Table},
                       m_state.freeCellNear({cell.x + (kind == FixtureKind::Smith ? 2 : 1), cell.y}));
        }
    }

    const Itinerary::Floor& stop() const { return m_state.itinerary.floors[m_state.floor]; }

    Challenge challengeOfRoom() const {
        const Chamber& chamber = m_state.chamber();
        const auto named = challengeNamed(
            propertyOr<std::string>(m_state.level.options, word::challenge, kindOf(Challenge::Waves).id));
        return named && !chamber.isRepeat && chamber.level >= 0 ? *named : stop().challenge;
    }

    /// The portraits show enemies of the floors that are still to come, one after the other.
    const SpeciesKind& sitter() {
        constexpr int attempts = 20;
        const int floor = std::min(m_state.floor + 1 + (m_portraits++ / 2), floorCount - 1);
        Setting setting =
            m_state.mode == RunMode::OneRoom ? m_state.setting() : m_state.itinerary.floors[floor].setting;
        setting = m_state.mode == RunMode::Endless ? m_state.settingOfWave(m_state.wave + 1) : setting;
        const std::vector<const SpeciesKind*>& enemies = kindOf(setting).enemies;
        const SpeciesKind* kind = nullptr;
        for (int attempt = 0; attempt < attempts && (kind == nullptr || isPortrayed(kind)); ++attempt) {
            kind = enemies[m_random.below(static_cast<int>(enemies.size()))];
        }
        return *kind;
    }

    bool isPortrayed(const SpeciesKind* kind) const {
        return std::ranges::count(m_state.banes, kind) + std::ranges::count(m_state.fixtures, kind, &Fixture::species) >
               0;
    }

    State& m_state;
    Random m_random;
    std::size_t m_mercenaries = 0;
    int m_portraits = 0;
};

/// A run with one quest has a second in a camp, while there is a hero to unlock. That changes no room that is dealt.
void addGiverOfLockedHero(State& state) {
    const auto& second = state.itinerary.floors[1].specials;
    if (state.itinerary.countOf(Role::Quest) > 1 ||
        state.floor != (std::ranges::count(second, Role::Quest) > 0 ? 2 : 1)) {
        return;
    }
    EnumSet<Quest> wanted;
    for (const Calling calling : state.lockedHeroes) {
        if (const auto quest = questThatUnlocks(kindOf(calling).id); quest && !state.record.givers.contains(*quest)) {
            wanted.insert(*quest);
        }
    }
    if (!wanted.empty()) {
        const Cell middle = state.middle();
        addFixture(state, {.kind = FixtureKind::Giver, .which = static_cast<int>(randomOfRoom(state).pick(wanted))},
                   state.freeCellNear({middle.x + 2, middle.y - 1}));
    }
}

void furnishCamp(State& state) {
    const std::vector<LevelObject>& spots = state.level.objects;
    if (spots.size() <= allCallings.size()) {
        return;
    }
    addFixture(state, {.kind = FixtureKind::Campfire}, spots.back().at);
    addGiverOfLockedHero(state);
    if (state.floor == 0 && std::ranges::all_of(state.heroes, [](const Hero& hero) { return hero.score == 0; })) {
        for (const Calling calling : allCallings) {
            const auto number = static_cast<int>(calling);
            place(state, {.kind = Thing::Kind::Statue, .amount = number}, spots[number].at);
        }
    }
}

} // namespace

void addFixture(State& state, Fixture fixture, Cell cell) {
    fixture.id = state.newId();
    fixture.chamber = state.here;
    fixture.position = centreOf(cell);
    // What a door or a task needs is there however many people the floor has.
    const bool isNeeded = fixture.kind == FixtureKind::Lock || fixture.kind >= FixtureKind::Beacon;
    addUpTo(State::maxFixtures - (isNeeded ? 0 : State::maxFixtures / 8), state.fixtures, fixture);
}

void removeFixtures(State& state, FixtureKinds kinds) {
    std::erase_if(state.fixtures, [kinds](const Fixture& fixture) { return kinds.contains(fixture.kind); });
}

void furnish(State& state) {
    const Chamber& chamber = state.chamber();
    for (const Direction wall : chamber.doors.without(state.room.doors)) {
        addFixture(state, {.kind = FixtureKind::Lock, .which = static_cast<int>(wall)},
                   doorstep(state.room.size(), wall));
    }
    if (chamber.role == Role::Camp) {
        furnishCamp(state);
        return;
    }
    Furnisher furnisher(state);
    for (const LevelObject& object : state.level.objects) {
        furnisher.add(object);
    }
    for (const Need& need : needs) {
        if (need.role == chamber.role && std::ranges::count(state.level.objects, need.kind, &LevelObject::kind) == 0) {
            furnisher.addNearMiddle(need.kind, need.offset, need.count);
        }
    }
}

void addStall(State& state) {
    Furnisher(state, state.tick).addNearMiddle(word::stall, {0, -2}, 1);
}

void sendVisitors(State& state) {
    constexpr auto visitors = std::to_array<Need>(
        {{{}, word::mercenary, {-3, 2}, 3}, {{}, word::portrait, {-3, 2}, 3}, {{}, word::smith, {-1, 2}}});
    const Need& visitor = visitors[((state.wave / wavesPerBoss) - 1) % visitors.size()];
    removeFixtures(state, {FixtureKind::Mercenary, FixtureKind::Portrait, FixtureKind::Smith, FixtureKind::Anvil});
    addStall(state);
    Furnisher(state, state.wave).addNearMiddle(visitor.kind, visitor.offset, visitor.count);
}

} // namespace gridfire::expedition
