#include "gamecore/games/expedition/rules/State.h"
#include "gamecore/model/parts/Rooms.h"

namespace gridfire::expedition {
namespace {

constexpr int maxTick = 1 << 29;
/// Nothing is set for further ahead.
constexpr int longestWait = seconds(120);

class Fields {
public:
    Fields(Archive& archive, State& state) : m_archive(archive), m_state(state) {}

    void each(Chamber& chamber) {
        m_archive.field("chamber.at", chamber.at, {ChartRoom::maxSide, ChartRoom::maxSide});
        m_archive.field("chamber.role", chamber.role, Role::Fight, Role::Camp);
        m_archive.field("chamber.doors", chamber.doors, allDirections.size());
        m_archive.field("chamber.level", chamber.level, Chamber::plain, lastOf(m_state.deck));
        m_archive.field("chamber.isVisited", chamber.isVisited);
        m_archive.field("chamber.isCleared", chamber.isCleared);
    }

    void each(BarrelChange& change) {
        m_archive.field("barrel.chamber", change.chamber, 0, lastOf(m_state.plan));
        m_archive.field("barrel.cell", change.cell, sizeOf(change.chamber));
    }

    void each(Hero& hero) {
        m_archive.field("hero.calling", hero.calling, allCallings.front(), allCallings.back());
        point("hero.position", hero.position);
        side("hero.side", hero.side);
        m_archive.field("hero.isWalking", hero.isWalking);
        m_archive.field("hero.mostHealth", hero.maxHealth, 1, maxAmount);
        m_archive.field("hero.hasQuit", hero.hasQuit);
        m_archive.field("hero.health", hero.health, 0, hero.hasQuit ? 0 : hero.maxHealth);
        m_archive.field("hero.mana", hero.mana, 0, fullMana);
        m_archive.field("hero.rage", hero.rage, 0, fullRage);
        for (int& skill : hero.skills.values) {
            m_archive.field("hero.skill", skill, 1, maxSkill);
        }
        m_archive.field("hero.level", hero.level, 1, maxAmount);
        amount("hero.experience", hero.experience);
        m_archive.field("hero.gainsOwed", hero.gainsOwed, 0, hero.level);
        optional("hero.cursor", hero.cursor, hero.gainsOwed > 0 ? Hero::gainCount - 1 : -1);
        amount("hero.score", hero.score);
        for (Ware& weapon : hero.weapons) {
            ware(weapon);
            m_archive.require("ware.item", kindOf(weapon.item).isWeapon());
        }
        optional("hero.pocket", hero.pocket, lastOf(itemKinds()));
        for (int* trait : {&hero.vigour, &hero.pride, &hero.greed}) {
            m_archive.field("hero.trait", *trait, 0, maxStacked);
        }
        m_archive.field("hero.wasHitHere", hero.wasHitHere);
        time("hero.swungAt", hero.swungAt);
        time("hero.spunAt", hero.spunAt);
        time("hero.readyAt", hero.readyAt);
        m_archive.field("hero.owesAttack", hero.owesAttack);
        time("hero.stunnedUntil", hero.stunnedUntil);
        time("hero.safeUntil", hero.safeUntil);
        time("hero.fellAt", hero.fellAt);
        m_archive.field("hero.ticksInDoor", hero.ticksInDoor, 0, longestWait);
        m_archive.field("news.kind", hero.news.kind, News::Kind::None, News::Kind::Setback);
        m_archive.field("news.number", hero.news.number, 0,
                        hero.news.kind == News::Kind::Item ? lastOf(itemKinds()) : maxAmount);
        time("news.since", hero.news.since);
    }

    void each(Enemy& enemy) {
        id("enemy.id", enemy.id);
        m_archive.field("enemy.species", enemy.species, {}, static_cast<Species>(lastOf(bestiary())));
        point("enemy.position", enemy.position);
        side("enemy.side", enemy.side);
        m_archive.field("enemy.mostHealth", enemy.maxHealth, 1, maxAmount);
        m_archive.field("enemy.health", enemy.health, 0, enemy.maxHealth);
        m_archive.field("enemy.mode", enemy.mode, Enemy::Mode::Waking, Enemy::Mode::Dying);
        time("enemy.since", enemy.since);
        time("enemy.until", enemy.until);
        m_archive.field("enemy.move", enemy.move, 0, lastOf(enemy.kind().moves));
        time("enemy.readyAt", enemy.readyAt);
        m_archive.field("enemy.gapRow", enemy.gapRow, 0, maxRoom.height);
        seat("enemy.target", enemy.target);
        m_archive.field("enemy.heading", enemy.heading, allHeadings.front(), allHeadings.back());
        m_archive.field("enemy.isMoving", enemy.isMoving);
        time("enemy.turnsAt", enemy.turnsAt);
        m_archive.field("enemy.wayRound", enemy.wayRound, -1, 1);
        m_archive.field("enemy.isGoingRound", enemy.isGoingRound);
        time("enemy.givesUpAt", enemy.givesUpAt);
        time("enemy.sulksUntil", enemy.sulksUntil);
        time("enemy.poisonedUntil", enemy.poisonedUntil);
        amount("enemy.poisonDamage", enemy.poisonDamage);
        time("enemy.chilledUntil", enemy.chilledUntil);
        seat("enemy.hurtBy", enemy.hurtBy);
        for (int& volley : enemy.piercedBy) {
            id("enemy.piercedBy", volley);
        }
        m_archive.field("enemy.isCaged", enemy.isCaged);
        m_archive.field("enemy.isSummoned", enemy.isSummoned);
    }

    void each(Shot& shot) {
        id("shot.id", shot.id);
        id("shot.volley", shot.volley);
        m_archive.field("shot.missile", shot.missile, {}, static_cast<Missile>(lastOf(missileKinds)));
        point("shot.position", shot.position);
        side("shot.side", shot.side);
        m_archive.field("shot.drift", shot.drift, -halfCell, halfCell);
        m_archive.field("shot.rangeLeft", shot.rangeLeft, 0, cells(maxRoom.width));
        amount("shot.damage", shot.damage);
        seat("shot.owner", shot.owner);
        time("shot.since", shot.since);
    }

    void each(Turret& turret) {
        id("turret.id", turret.id);
        point("turret.position", turret.position);
        side("turret.side", turret.side);
        seat("turret.owner", turret.owner);
        ware(turret.staff);
        time("turret.firedAt", turret.firedAt);
        time("turret.until", turret.until);
    }

    void each(Thing& thing) {
        id("thing.id", thing.id);
        m_archive.field("thing.kind", thing.kind, Thing::Kind::Item, Thing::Kind::Stairs);
        m_archive.field("thing.chamber", thing.chamber, 0, lastOf(m_state.plan));
        point("thing.position", thing.position, thing.chamber);
        ware(thing.ware);
        m_archive.field("thing.amount", thing.amount, 0,
                        thing.kind == Thing::Kind::Statue ? lastOf(allCallings) : maxAmount);
        point("thing.from", thing.from, thing.chamber);
        time("thing.since", thing.since);
    }

    void each(Happening& happening) {
        m_archive.field("happening.kind", happening.kind, Happening::Kind::Hit, Happening::Kind::Swap);
        point("happening.position", happening.position);
    }

    template <typename T>
    void list(std::string_view name, std::vector<T>& elements, int max) {
        m_archive.list(name, elements, max, [this](T& element) { each(element); });
    }

    /// All that follows counts on a floor whose doors lead somewhere.
    void plan() {
        FloorPlan& plan = m_state.plan;
        list("chambers", plan, maxChambers);
        m_archive.require("chambers", !plan.empty());
        plan.resize(std::max<std::size_t>(plan.size(), 1));
        for (int chamber = 0; m_archive.isLoading() && chamber < std::ssize(plan); ++chamber) {
            for (const Direction wall : plan[chamber].doors) {
                m_archive.require("chamber.doors", chamberBeyond(plan, chamber, wall).has_value());
            }
        }
        m_archive.field("here", m_state.here, 0, lastOf(plan));
    }

    void id(std::string_view name, int& number) { m_archive.field(name, number, 0, maxId); }
    void amount(std::string_view name, int& number) { m_archive.field(name, number, 0, maxAmount); }

private:
    static int lastOf(const auto& all) { return static_cast<int>(all.size()) - 1; }
    Size sizeOf(int chamber) const { return m_state.levelOf(m_state.plan[chamber]).terrain.size(); }

    void time(std::string_view name, int& tick) { m_archive.field(name, tick, longAgo, m_state.tick + longestWait); }

    void point(std::string_view name, Point& place) { point(name, place, m_state.here); }
    void point(std::string_view name, Point& place, int chamber) {
        m_archive.field(name, place.x, 0, cells(sizeOf(chamber).width) - 1);
        m_archive.field(name, place.y, 0, cells(sizeOf(chamber).height) - 1);
    }

    void side(std::string_view name, Side& way) {
        bool isLeft = way == Side::Left;
        m_archive.field(name, isLeft);
        way = isLeft ? Side::Left : Side::Right;
    }

    template <typename T>
    void optional(std::string_view name, std::optional<T>& value, int max) {
        int number = value ? static_cast<int>(*value) : -1;
        m_archive.field(name, number, -1, max);
        value = number < 0 ? std::nullopt : std::optional(static_cast<T>(number));
    }

    void seat(std::string_view name, Seat& taken) {
        m_archive.field(name, taken, {}, seatNumbered(maxSeats));
        m_archive.require(name, isTaken(taken));
    }
    void seat(std::string_view name, std::optional<Seat>& taken) {
        optional(name, taken, maxSeats - 1);
        m_archive.require(name, !taken || isTaken(*taken));
    }
    bool isTaken(Seat which) const { return std::ranges::count(m_state.heroes, which, &Hero::seat) > 0; }

    void ware(Ware& piece) {
        m_archive.field("ware.item", piece.item, {}, static_cast<Item>(lastOf(itemKinds())));
        m_archive.field("ware.might", piece.might, 0, maxStacked);
        m_archive.field("ware.spread", piece.spread, 0, maxSpread);
        m_archive.field("ware.mirrors", piece.mirrors);
        m_archive.field("ware.roomsToWait", piece.roomsToWait, 0, lifeStaffRooms);
    }

    Archive& m_archive;
    State& m_state;
};

} // namespace

void stateFields(State& state, Archive& archive) {
    Fields fields(archive, state);
    archive.field("tick", state.tick, 0, maxTick);
    archive.field("random", state.random);
    state.outcome.fields(archive);
    fields.id("lastId", state.lastId);
    archive.field("floor", state.floor, 0, floorCount - 1);
    // The floor is saved whole, so that a save outlasts changes to how floors are planned.
    fields.plan();
    fields.list("barrels", state.barrelChanges, maxChambers * maxRoom.area());
    archive.field("wave", state.wave, 0, state.waveCount());
    archive.field("restLeft", state.restLeft, 0, state.wave > 0 && state.wave < state.waveCount() ? longestWait : 0);
    archive.field("rescueLeft", state.rescueLeft, 0, bossRescueTicks);
    archive.field("setbackLeft", state.setbackLeft, 0, longestWait);
    archive.field("standOff", state.standOffTicks, 0, maxStandOffTicks);
    fields.amount("gold", state.gold);
    for (Hero& hero : state.heroes) {
        fields.each(hero);
    }
    archive.require("hero.hasQuit", state.outcome.isOver() || !std::ranges::all_of(state.heroes, &Hero::hasQuit));
    fields.list("enemies", state.enemies, State::maxListedEnemies);
    fields.list("shots", state.shots, State::maxShots);
    fields.list("turrets", state.turrets, State::maxTurrets);
    fields.list("things", state.things, State::maxThings);
    fields.list("happenings", state.happenings, State::maxHappenings);
    if (archive.isLoading()) {
        state.layRoom();
    }
}

} // namespace gridfire::expedition
