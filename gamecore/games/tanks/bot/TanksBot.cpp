#include "gamecore/games/tanks/bot/TanksBot.h"

namespace gridfire::tanks {
namespace {

constexpr int ticksToChoose = 2 * ticksPerSecond;

/// When this changes, a bot's errand may be done or gone.
int countOfGoals(const Maze& maze) {
    const auto openGates = std::ranges::count(maze.devices.gates, true, &devices::Placed::isOn);
    return static_cast<int>(maze.bases.size() + maze.cans.size() + maze.prizes.size() + openGates);
}

} // namespace

TanksBot::TanksBot(const State& state, Seat seat, Skill skill, Seed seed, Greed greed)
    : m_state(state), m_seat(seat), m_talent(talentOf(skill)), m_random(seed), m_pilot(state, seat, greed) {}

TanksBot::Talent TanksBot::talentOf(Skill skill) {
    constexpr auto talents =
        std::to_array<Talent>({{16, 17, 4 * unitsPerCell}, {9, 18, 5 * unitsPerCell}, {3, 24, 13 * halfCell}});
    return talents[static_cast<std::size_t>(skill)];
}

Input TanksBot::decide() {
    const Tank& tank = m_state.tankOf(m_seat);
    if (!tank.isInPlay() || m_state.restLeft > 0) {
        m_held = {};
        m_thinksIn = m_choosesIn = 0;
        return {};
    }
    const int goalCount = countOfGoals(m_state.maze);
    if (std::exchange(m_goalCount, goalCount) != goalCount || --m_choosesIn <= 0 || m_pilot.hasWorkedDevice()) {
        m_choosesIn = ticksToChoose;
        m_pilot.chooseGoal(m_random);
    }
    if (--m_thinksIn <= 0) {
        // An uneven beat keeps it from going round in the same circle for ever.
        m_thinksIn = m_talent.ticksToThink - m_random.below(2);
        m_intent = think(tank);
    }
    const ActionSet keys = m_intent.keys(tank);
    return Input::holding(keys, std::exchange(m_held, keys));
}

Intent TanksBot::think(const Tank& tank) {
    if (const std::optional<Target> target = findTarget(m_state, tank, m_talent.shootingRange)) {
        const bool launches = target->isTough && tank.missiles > 0 && m_state.tick >= tank.launchedAt + ticksPerSecond;
        return safestNear(tank, {.aim = target->aim, .launches = launches}, target->isTough ? 0 : target->enemy);
    }
    const std::optional<Heading> course = m_pilot.course();
    return safestNear(tank, {.course = course, .aim = m_pilot.shot(course)}, 0);
}

Intent TanksBot::safestNear(const Tank& tank, const Intent& wish, int doomed) {
    const Dangers dangers(m_state, tank, m_talent.ticksAhead, m_talent.ticksToThink);
    Intent best = wish;
    int minRisk = dangers.riskOf(wish, doomed);
    const auto consider = [&](const Intent& intent) {
        if (const int risk = minRisk > 0 ? dangers.riskOf(intent, 0) : 0; risk < minRisk) {
            minRisk = risk;
            best = intent;
        }
    };
    // It keeps firing as it swerves, if the gun is on its target already.
    const std::optional<Heading> aim = wish.aim == tank.turret ? wish.aim : std::nullopt;
    const int side = m_random.chance(1, 2) ? 1 : -1;
    for (const int eighths : turnsBySize) {
        consider({turned(wish.course.value_or(tank.hull), eighths * side), aim});
    }
    consider({.aim = aim});
    return best;
}

void TanksBot::fields(Archive& archive) {
    archive.field("bot.random", m_random);
    m_pilot.fields(archive);
    headingField(archive, "bot.course", m_intent.course);
    headingField(archive, "bot.aim", m_intent.aim);
    archive.field("bot.launches", m_intent.launches);
    archive.field("bot.held", m_held, actionCount);
    archive.field("bot.thinksIn", m_thinksIn, 0, ticksPerSecond);
    archive.field("bot.choosesIn", m_choosesIn, 0, ticksToChoose);
    archive.field("bot.goalCount", m_goalCount, 0, maxInt);
}

} // namespace gridfire::tanks
