#include "gamecore/games/lasers/rules/Round.h"

#include "gamecore/games/lasers/Scenes.h"
#include "gamecore/games/lasers/rules/Notation.h"

namespace gridfire::lasers {
namespace {

constexpr int drawingOccurrences = 3;
constexpr int maxTurns = 1'000'000;
constexpr std::size_t usualMostTurns = 2048;

/// Time to take the board in, before a bot that starts does.
constexpr int openingTicks = 45;
constexpr int slideTicks = 14;
constexpr int fireTicks = slideTicks + 4;
constexpr int beamTicks = 3 * ticksPerSecond;
/// The end of even the longest beam is seen for this long.
constexpr int minLingerTicks = ticksPerSecond;
constexpr int shatterTicks = 40;

/// The ids of marks, after those that are a piece's.
enum class MarkId : std::uint16_t { TrailFrom = squareCount, TrailTo, Shards };

} // namespace

Round::Round(const Position& setup) : m_setup(setup) {
    m_turns.reserve(usualMostTurns);
    m_keys.reserve(usualMostTurns);
    begin();
}

void Round::begin() {
    m_position = m_setup;
    m_turns.clear();
    m_resigned = {};
    m_keys.assign(1, m_setup.key());
    m_isRepeated = false;
    std::ranges::copy(std::views::iota(Square{}, Square{squareCount}), m_origins.begin());
    m_tick = 0;
    m_showTicks = openingTicks;
}

void Round::step(const Inputs& inputs) {
    if (outcome().isOver()) {
        return;
    }
    SeatSet quitters;
    for (const Side side : bothSides) {
        if (inputs[seatOf(side)].quits) {
            quitters.insert(seatOf(side));
        }
    }
    const std::optional<ChoiceId> choice = inputs[seatOf(m_position.mover())].choice;
    const Move move = choice ? Move::numbered(static_cast<int>(*choice)) : Move();
    if (!quitters.empty()) {
        resign(quitters);
    } else if (m_position.isLegal(move)) {
        play(move);
    }
}

void Round::resign(SeatSet seats) {
    m_resigned = seats;
    m_tick += std::exchange(m_showTicks, 0);
}

void Round::play(Move move) {
    const Side mover = m_position.mover();
    const Turn turn = m_turns.emplace_back(m_position.play(move));
    std::swap(m_origins[move.from()], m_origins[move.to()]);
    if (!turn.taken.isNone()) {
        m_keys.clear();
    }
    m_keys.push_back(m_position.key());
    m_isRepeated = std::ranges::count(m_keys, m_position.key()) >= drawingOccurrences;

    int travelTicks = 0;
    beforeBlow(m_position, turn).traceBeamOf(mover, [&](Square, Direction) { travelTicks += beamTicksPerCell; });
    m_tick += std::exchange(m_showTicks, fireTicks + std::max(beamTicks, travelTicks + minLingerTicks));
}

Outcome Round::outcome() const {
    SeatSet standing;
    for (const Side side : bothSides) {
        if (!m_position.hasLost(side) && !m_resigned.contains(seatOf(side))) {
            standing.insert(seatOf(side));
        }
    }
    if (standing.size() == 1) {
        return {Outcome::State::Won, standing};
    }
    return {standing.empty() || m_isRepeated ? Outcome::State::Draw : Outcome::State::Running};
}

void Round::fields(Archive& archive) {
    std::vector<int> numbers;
    std::ranges::transform(m_turns, std::back_inserter(numbers), [](const Turn& turn) { return turn.move.number(); });
    SeatSet resigned = m_resigned;
    archive.list("moveCount", numbers, maxTurns,
                 [&](int& number) { archive.field("move", number, 0, Move::numberCount - 1); });
    archive.field("resigned", resigned, static_cast<int>(bothSides.size()));
    if (archive.isLoading()) {
        begin();
        for (const int number : numbers) {
            if (outcome().isOver() || !m_position.isLegal(Move::numbered(number))) {
                archive.require("move", false);
                break;
            }
            play(Move::numbered(number));
        }
        archive.require("resigned", resigned.empty() || !outcome().isOver());
        if (!resigned.empty()) {
            resign(resigned);
        }
    }
    // So that the hash tells setups apart, and a save that has been given another is refused.
    Random key(m_position.key());
    archive.field("position", key);
    archive.require("position", key.state() == m_position.key());
}

SeatState Round::seatStateOf(Side side) const {
    SeatState seat{
        .seat = seatOf(side), .team = teamOf(side), .position = centreOf(cellOf(m_position.pharaohOf(side)))};
    if (m_resigned.contains(seat.seat)) {
        seat.fate = fate::resigned;
    } else if (m_position.hasLost(side)) {
        seat.fate = m_position.mover() == side ? fate::otherBeam : fate::ownBeam;
    }
    seat.alive = seat.fate.empty();
    for (const Kind kind : {Kind::Pyramid, Kind::Anubis}) {
        int& count = seat.stats.emplace_back(nameOf(kind)).value;
        m_position.forEachSquareOf(side, [&](Square square) { count += m_position.at(square).kind() == kind ? 1 : 0; });
    }
    return seat;
}

/// What was taken is no longer an entity, but stands as a mark until the beam gets there.
void Round::showLastTurn(Scene& scene) const {
    const Turn& turn = m_turns.back();
    const Side mover = turn.moved.side();
    Beam& beam =
        scene.parts.edit<part::Beams>().all.emplace_back(beamOf(beforeBlow(m_position, turn), mover, look::beam));
    beam.since = m_tick + fireTicks;
    beam.until = m_tick + m_showTicks;

    const Point from = centreOf(cellOf(turn.move.from()));
    const Point to = centreOf(cellOf(turn.move.to()));
    const auto addMark = [&](MarkId id, const char* look, const char* pose, Point position, Side side) -> Entity& {
        return scene.marks.emplace_back(static_cast<EntityId>(id), look, pose, position, std::nullopt, teamOf(side));
    };
    if (!turn.move.isTurn()) {
        addMark(MarkId::TrailFrom, "trail", "from", from, mover);
    }
    addMark(MarkId::TrailTo, "trail", "to", to, mover);
    if (!turn.taken.isNone()) {
        const Cell cell = cellOf(turn.beamEnd);
        scene.marks.push_back(entityOf(turn.taken, cell, m_origins[turn.beamEnd]));
        scene.marks.back().until = beam.arrival() + beamTicksPerCell;
        Entity& shards = addMark(MarkId::Shards, "shards", "burst", centreOf(cell), turn.taken.side());
        shards.since = beam.arrival() + beamTicksPerCell;
        shards.until = shards.since + shatterTicks;
    }
    for (std::vector<Entity>* things : {&scene.entities, &scene.marks}) {
        for (Entity& thing : *things) {
            if (static_cast<int>(thing.id) < squareCount && (thing.position == from || thing.position == to)) {
                thing.leap = {thing.position == to ? from : to, m_tick, m_tick + slideTicks, Leap::Kind::Hop};
            }
        }
    }
}

Scene Round::scene(Viewer /*viewer*/) const {
    Scene scene{.tick = m_tick, .terrain = boardTerrain(), .marks = labels()};
    part::Turns turns{.showTicks = m_showTicks};
    for (const Cell cell : cellsOf(boardSize)) {
        if (const Piece piece = m_position.at(squareOf(cell)); !piece.isNone()) {
            scene.entities.push_back(entityOf(piece, cell, m_origins[squareOf(cell)]));
        }
    }
    std::ranges::sort(scene.entities, {}, &Entity::id);
    for (const Side side : bothSides) {
        scene.seats.push_back(seatStateOf(side));
    }
    for (const Turn& turn : m_turns) {
        turns.moves.push_back({static_cast<ChoiceId>(turn.move.number()), seatOf(turn.moved.side()), nameOf(turn.move),
                               nameOf(turn.taken.kind()), turn.taken.isNone() ? 0 : teamOf(turn.taken.side())});
    }
    if (!m_turns.empty() && m_resigned.empty()) {
        showLastTurn(scene);
    }
    if (!outcome().isOver()) {
        turns.choices = choicesIn(m_position);
        for (const Side side : bothSides) {
            Beam& aim = scene.parts.edit<part::Beams>().all.emplace_back(beamOf(m_position, side, look::aim));
            aim.since = m_turns.empty() ? 0 : m_tick + m_showTicks;
        }
    }
    scene.parts.edit<part::Turns>() = std::move(turns);
    return scene;
}

} // namespace gridfire::lasers
