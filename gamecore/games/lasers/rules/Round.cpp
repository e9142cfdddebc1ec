#include "gamecore/games/lasers/rules/Round.h"

#include "gamecore/games/lasers/TurnShow.h"
#include "gamecore/games/lasers/puzzle/Prover.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/model/parts/BoardGame.h"
#include "gamecore/model/parts/MissionScene.h"

namespace gridfire::lasers {
namespace {

constexpr int maxTurns = 1'000'000;
constexpr std::size_t usualMostTurns = 2048;
/// What Red may search for one reply in a puzzle. It takes a fraction of a second.
constexpr std::int64_t positionsPerReply = 4'000'000;

/// Time to take the board in, before a bot that starts does.
constexpr int openingTicks = 45;
/// A turn is shown for at least this long, and the end of even the longest beam is seen for a second.
constexpr int minShowTicks = (3 * ticksPerSecond) + 18;
constexpr int minLingerTicks = ticksPerSecond;

int showTicksOf(const Position& after, const Turn& turn, bool isPuzzle) {
    // A puzzle is tried many times, and so is shown briskly.
    return std::max(isPuzzle ? 0 : minShowTicks, TurnShow::ticksToLand(after, turn) + minLingerTicks);
}

} // namespace

Round::Round(const Position& setup, Conditions conditions) : m_setup(setup), m_conditions(conditions) {
    m_turns.reserve(usualMostTurns);
    m_keys.reserve(usualMostTurns);
    begin();
}

void Round::begin() {
    m_position = m_setup;
    m_turns.clear();
    m_resigned = {};
    m_ticksToResign = 0;
    m_hasFlagFallen = false;
    m_keys.assign(1, m_setup.key());
    m_isRepeated = false;
    m_ticksLeft.fill(m_conditions.clockTicks);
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
        if (inputs[seatOf(side)].quits && (side == Side::Silver || !isPuzzle())) {
            quitters.insert(seatOf(side));
        }
    }
    const Input& input = inputs[seatOf(m_position.mover())];
    const Move move = input.choice ? Move::numbered(static_cast<int>(*input.choice)) : Move();
    if (!quitters.empty()) {
        resign(quitters, input.ticksTaken);
    } else if (hasClock() && input.ticksTaken >= ticksLeftOf(m_position.mover())) {
        dropFlag();
    } else if (m_position.isLegal(move)) {
        play(move, hasClock() ? std::max(input.ticksTaken, 0) : 0);
        if (isPuzzle() && !outcome().isOver()) {
            reply();
        }
    }
}

void Round::resign(SeatSet seats, int ticksTaken) {
    m_resigned = seats;
    m_ticksToResign = std::clamp(ticksTaken, 0, ticksLeftOf(m_position.mover()));
    m_ticksLeft[static_cast<std::size_t>(m_position.mover())] -= m_ticksToResign;
    m_tick += std::exchange(m_showTicks, 0);
}

void Round::dropFlag() {
    m_hasFlagFallen = true;
    m_ticksLeft[static_cast<std::size_t>(m_position.mover())] = 0;
    m_tick += std::exchange(m_showTicks, 0);
}

void Round::play(Move move, int ticksTaken) {
    int& ticksLeft = m_ticksLeft[static_cast<std::size_t>(m_position.mover())];
    ticksLeft = std::min(ticksLeft - ticksTaken + m_conditions.incrementTicks, maxClockTicks);
    const Turn turn = m_turns.emplace_back(m_position.play(move), ticksTaken).turn;
    std::swap(m_origins[move.from()], m_origins[move.to()]);
    if (!turn.taken.isNone()) {
        m_keys.clear();
    }
    m_keys.push_back(m_position.key());
    m_isRepeated = std::ranges::count(m_keys, m_position.key()) >= drawingOccurrences;

    if (!isReply(turn)) {
        m_tick += std::exchange(m_showTicks, 0);
    }
    m_showTicks += showTicksOf(m_position, turn, isPuzzle());
}

void Round::reply() {
    // Even when Silver has no move left, Red does not leave its pharaoh in the line of fire.
    play(Prover(m_position, m_keys, {.positions = positionsPerReply}).bestDefence(std::max(movesLeft(), 1)), 0);
}

Outcome Round::outcome() const {
    SeatSet standing;
    for (const Side side : bothSides) {
        if (!m_position.hasLost(side) && !m_resigned.contains(seatOf(side)) &&
            (!m_hasFlagFallen || m_position.mover() != side)) {
            standing.insert(seatOf(side));
        }
    }
    if (isPuzzle() && standing != SeatSet{seatOf(Side::Silver)}) {
        const bool isOutOfMoves = movesLeft() == 0 && m_position.mover() == Side::Silver;
        return {standing.size() < 2 || m_isRepeated || isOutOfMoves ? Outcome::State::Lost : Outcome::State::Running};
    }
    if (standing.size() == 1) {
        return {Outcome::State::Won, standing};
    }
    return {standing.empty() || m_isRepeated ? Outcome::State::Draw : Outcome::State::Running};
}

void Round::fields(Archive& archive) {
    std::vector<std::pair<int, int>> moves;
    moves.reserve(m_turns.size());
    for (const auto& [turn, ticksTaken] : m_turns) {
        moves.emplace_back(turn.move.number(), ticksTaken);
    }
    SeatSet resigned = m_resigned;
    int ticksToResign = m_ticksToResign;
    bool hasFlagFallen = m_hasFlagFallen;
    archive.list("moveCount", moves, maxTurns, [&](std::pair<int, int>& move) {
        archive.field("move", move.first, 0, Move::numberCount - 1);
        if (hasClock()) {
            archive.field("ticksTaken", move.second, 0, maxClockTicks);
        }
    });
    archive.field("resigned", resigned, isPuzzle() ? 1 : static_cast<int>(bothSides.size()));
    if (hasClock()) {
        archive.field("ticksToResign", ticksToResign, 0, maxClockTicks);
        archive.field("hasFlagFallen", hasFlagFallen);
    }
    if (archive.isLoading()) {
        begin();
        for (const auto& [number, ticksTaken] : moves) {
            if (outcome().isOver() || !m_position.isLegal(Move::numbered(number)) ||
                (hasClock() && ticksTaken >= ticksLeftOf(m_position.mover()))) {
                archive.require("move", false);
                break;
            }
            play(Move::numbered(number), ticksTaken);
        }
        archive.require("resigned", resigned.empty() || !outcome().isOver());
        if (!resigned.empty()) {
            resign(resigned, ticksToResign);
        }
        archive.require("hasFlagFallen", !hasFlagFallen || !outcome().isOver());
        if (hasFlagFallen) {
            dropFlag();
        }
        // In a puzzle, nobody could make Red's move.
        archive.require("move", !isPuzzle() || outcome().isOver() || m_position.mover() == Side::Silver);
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
    } else if (m_hasFlagFallen && m_position.mover() == side) {
        seat.fate = fate::outOfTime;
    } else if (m_position.hasLost(side)) {
        seat.fate = m_position.mover() == side ? fate::otherBeam : fate::ownBeam;
    }
    seat.alive = seat.fate.empty();
    for (const Kind kind : {Kind::Pyramid, Kind::Anubis}) {
        int& count = seat.stats.emplace_back(nameOf(kind)).value;
        m_position.forEachSquareOf(side, [&](Square square) { count += m_position.at(square).kind() == kind ? 1 : 0; });
    }
    if (hasClock()) {
        seat.stats.push_back({boardStat::clock, secondsBegun(ticksLeftOf(side))});
    }
    return seat;
}

void Round::showLastStep(Scene& scene) const {
    TurnShow last{m_turns.back().turn, m_position, m_origins, m_tick, m_tick + m_showTicks};
    if (!isReply(last.turn)) {
        last.addTo(scene);
        return;
    }
    last.since = last.until - showTicksOf(m_position, last.turn, true);
    last.addTo(scene);
    last.before(m_turns[m_turns.size() - 2].turn, m_tick).addBefore(last, scene);
}

Scene Round::scene(Viewer /*viewer*/) const {
    Scene scene{
        .tick = m_tick, .terrain = boardTerrain(), .entities = piecesOf(m_position, m_origins), .marks = labels()};
    part::Turns turns{.showTicks = m_showTicks};
    for (const Side side : std::span(bothSides).first(isPuzzle() ? 1 : bothSides.size())) {
        scene.seats.push_back(seatStateOf(side));
    }
    for (const auto& [turn, ticksTaken] : m_turns) {
        turns.moves.push_back({.id = static_cast<ChoiceId>(turn.move.number()),
                               .seat = seatOf(isReply(turn) ? Side::Silver : turn.moved.side()),
                               .text = nameOf(turn.move),
                               .takenLook = nameOf(turn.taken.kind()),
                               .takenTeam = turn.taken.isNone() ? 0 : teamOf(turn.taken.side()),
                               .ticksTaken = ticksTaken,
                               .isReply = isReply(turn)});
    }
    if (!m_turns.empty() && m_resigned.empty() && !m_hasFlagFallen) {
        showLastStep(scene);
    }
    if (isPuzzle()) {
        scene.stats.push_back({boardStat::movesLeft, movesLeft()});
    }
    if (!outcome().isOver()) {
        turns.choices = choicesIn(m_position);
        turns.ticksLeft = hasClock() ? std::optional(ticksLeftOf(m_position.mover())) : std::nullopt;
        for (const Side side : bothSides) {
            Beam& aim = scene.parts.edit<part::Beams>().all.emplace_back(beamOf(m_position, side, look::aim));
            aim.since = m_turns.empty() ? 0 : m_tick + m_showTicks;
        }
    } else if (isPuzzle()) {
        using enum part::MissionEnd::Ending;
        const bool isSolved = outcome().state == Outcome::State::Won;
        const auto loss = scene.seats.front().alive ? OutOfMoves : NobodyLeft;
        scene.parts.edit<part::MissionEnd>() = {isSolved ? Cleared : loss, isSolved, isSolved};
    }
    scene.parts.edit<part::Turns>() = std::move(turns);
    return scene;
}

} // namespace gridfire::lasers
