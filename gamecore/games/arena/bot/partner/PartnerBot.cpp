#include "gamecore/games/arena/bot/partner/PartnerBot.h"

namespace gridfire::arena {
namespace {

constexpr int shunTicks = 4 * ticksPerSecond;
/// After being kept back for this long, a partner bombs the monster in its way, or risks passing close by it.
constexpr int boldAfterTicks = 4 * ticksPerSecond;
/// A monster this much further off than a blast reaches may still walk into it.
constexpr int ambushSteps = 4;
constexpr int crossingTicks = 70;

using Care = Rehearsal::Care;

} // namespace

PartnerBot::PartnerBot(const State& state, Seat seat, Skill skill, Seed seed)
    : m_state(state), m_self(*state.playerAt(seat)), m_skill(skill),
      m_errands(state, m_self, [this](Cell cell) { return isShunned(cell); }), m_lines(state), m_rehearsal(state, seat),
      m_random(seed) {}

Input PartnerBot::decide() {
    if (!m_self.isAlive()) {
        m_stride = {};
        return {};
    }
    std::optional<Input> input = m_stride.next(m_state, m_self);
    if (!input) {
        m_stride = think();
        input = m_stride.next(m_state, m_self);
    }
    return input.value_or(Input());
}

bool PartnerBot::isShunned(Cell cell) const {
    return std::ranges::any_of(m_shunned,
                               [&](const ShunnedCell& each) { return each.cell == cell && m_state.tick < each.until; });
}

Stride PartnerBot::think() {
    m_lines.update();
    if (const std::optional<Stride> stride = detonate()) {
        return *stride;
    }
    const Stride wanted = m_errands.choose();
    // A detonator works only once all of its owner's bombs are out.
    const bool mustSpend = m_self.hasDetonator && m_state.bombsOut(m_self.seat) > 0;
    if (const std::optional<Stride> stride = bomb(wanted.pressesBomb || mustSpend)) {
        return *stride;
    }
    if (const std::optional<Stride> stride = walk({.way = wanted.way, .pushes = wanted.pushes})) {
        m_hinderedSince = m_state.tick;
        return *stride;
    }
    return flee();
}

std::optional<Stride> PartnerBot::detonate() {
    const int out = m_state.bombsOut(m_self.seat);
    const auto isInLine = [this](const Player& player) { return m_lines.covers(player.cell()); };
    if (!m_self.hasDetonator || out == 0 || (out < m_self.bombCount && m_state.hasBombsLeft(m_self)) ||
        std::ranges::any_of(m_state.livingPlayers(), isInLine)) {
        return std::nullopt;
    }
    const Stride stride{.pressesBomb = true};
    return m_rehearsal.play(stride, m_lines, Care::Grazes, m_random.next()).survives ? std::optional(stride)
                                                                                     : std::nullopt;
}

std::optional<Stride> PartnerBot::bomb(bool isWanted) {
    const Cell here = m_self.cell();
    const bool hasPrey = stepsToMonster(m_state, here) <= m_self.range + ambushSteps;
    if ((!isWanted && !hasPrey) || m_state.tick < m_bombsAt || m_state.bombsOut(m_self.seat) >= m_self.bombCount ||
        m_self.suffers(Item::Jammed, m_state.tick) || m_lines.covers(here) || !m_errands.mayBombAt(here)) {
        return std::nullopt;
    }
    m_lines.update(here, m_self.range);
    const auto isTrapped = [&](const Player& other) {
        return other.cell() != here && m_lines.stepsToSafety(other.cell()) == DistanceField::unreachable;
    };
    const bool hasWayOut = std::ranges::any_of(allDirections, [&](Direction way) {
        return m_state.tiles[here.next(way)].isWalkable() &&
               m_lines.stepsToSafety(here.next(way)) != DistanceField::unreachable;
    });
    std::optional<Stride> chosen;
    bool isSafe = false;
    std::array<std::optional<Direction>, 5> ways;
    const int count = (m_self.hasDetonator && !hasWayOut) || std::ranges::any_of(m_state.livingPlayers(), isTrapped)
                          ? 0
                          : Rehearsal::orderEscapes(m_state, m_self, m_lines, ways);
    for (int index = 0; index < count && !isSafe; ++index) {
        const Stride stride{.way = ways[index], .pressesBomb = true};
        const Rehearsal::Result result =
            stride.way ? m_rehearsal.play(stride, m_lines, Care::KeepsClear, m_random.next()) : Rehearsal::Result();
        isSafe = result.survives && !result.killsPartner;
        // A limited bomb is not spent on the chance that a monster walks into it.
        const bool isThrifty = m_state.terms().bombLimit > 0 && hasPrey;
        const bool isBarred = m_state.tick - m_hinderedSince >= boldAfterTicks;
        if (isSafe && (result.hurtsMonster || (!isThrifty && (isWanted || isBarred)) || (isWanted && isBarred))) {
            chosen = stride;
            m_bombsAt = m_state.tick + skillProfiles[static_cast<std::size_t>(m_skill)].reloadTicks;
        }
    }
    if (isWanted && !isSafe) {
        *std::ranges::min_element(m_shunned, {}, &ShunnedCell::until) = {here, m_state.tick + shunTicks};
    }
    m_lines.update();
    return chosen;
}

std::optional<Stride> PartnerBot::walk(const Stride& wanted) {
    const Cell to = wanted.way ? m_self.cell().next(*wanted.way) : m_self.cell();
    // A partner crosses a blast's line only while every fuse has long to burn. Later it only goes on towards safety.
    const bool hasTime = std::ranges::all_of(m_state.bombs, [this](const Bomb& bomb) {
        return bomb.owner == kegOwner || (bomb.explodesAt != never && bomb.explodesAt - m_state.tick >= crossingTicks);
    });
    const bool leadsOut = m_lines.stepsToSafety(to) < m_lines.stepsToSafety(m_self.cell());
    if (m_lines.covers(to) && (!wanted.way || m_state.tiles[to].hasBomb || (!hasTime && !leadsOut))) {
        return std::nullopt;
    }
    const bool isBold = m_skill == Skill::Easy || (wanted.way && m_state.tick - m_hinderedSince >= 2 * boldAfterTicks);
    const int rehearsals = m_skill == Skill::Hard ? 2 : 1;
    for (int tried = 0; tried < rehearsals; ++tried) {
        if (!m_rehearsal.play(wanted, m_lines, isBold ? Care::Grazes : Care::KeepsClear, m_random.next()).survives) {
            return std::nullopt;
        }
    }
    return wanted;
}

Stride PartnerBot::flee() {
    std::array<std::optional<Direction>, 5> ways;
    const int count = Rehearsal::orderEscapes(m_state, m_self, m_lines, ways);
    for (const Care care : {Care::KeepsClear, Care::Grazes}) {
        for (const std::optional<Direction>& way : std::span(ways).first(count)) {
            if (m_rehearsal.play({way}, m_lines, care, m_random.next()).survives) {
                return {way};
            }
        }
    }
    return {ways.front()};
}

void PartnerBot::fields(Archive& archive) {
    const Size size = m_state.tiles.size();
    archive.field("partner.random", m_random);
    m_stride.fields(archive, size);
    archive.field("partner.bombsAt", m_bombsAt, 0, never);
    archive.field("partner.hinderedSince", m_hinderedSince, 0, never);
    for (ShunnedCell& each : m_shunned) {
        archive.field("partner.shunned.cell", each.cell, size);
        archive.field("partner.shunned.until", each.until, 0, never);
    }
}

} // namespace gridfire::arena
