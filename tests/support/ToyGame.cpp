#include "tests/support/ToyGame.h"

#include "gamecore/match/format/Versus.h"
#include "gamecore/model/parts/Turns.h"

namespace gridfire::test {
namespace {

constexpr int maxMoves = 40;
constexpr int maxWorth = 9;
constexpr char grass = '_';
constexpr char rock = 'X';
constexpr char coin = '$';

class ToyRound final : public Simulation {
public:
    explicit ToyRound(const RoundSetup& setup)
        : m_terrain(setup.level.terrain), m_random(setup.seed),
          m_worth(propertyOr(setup.level.options, "worth", maxWorth)) {
        for (const LevelObject& pawn : setup.level.objects) {
            m_pawns.at(propertyOr(pawn.properties, "side", 1) - 1) = pawn.at;
        }
    }

    void step(const Inputs& inputs) override {
        for (const Seat seat : outcome().isOver() ? SeatSet() : firstSeats(2)) {
            if (inputs[seat].quits) {
                m_quitters.insert(seat);
            }
        }
        const std::optional<ChoiceId> choice = inputs[mover()].choice;
        if (outcome().isOver() || !choice || static_cast<std::size_t>(*choice) >= allDirections.size() ||
            !canGo(static_cast<Direction>(*choice))) {
            return;
        }
        Cell& pawn = m_pawns.at(indexOf(mover()));
        pawn = pawn.next(static_cast<Direction>(*choice));
        if (std::exchange(m_terrain[pawn], grass) == coin) {
            m_purses.at(indexOf(mover())) += m_random.between(1, m_worth);
        }
        ++m_moves;
    }

    Scene scene(Viewer viewer) const override {
        Scene scene{.tick = m_moves, .terrain = m_terrain};
        for (const Seat seat : firstSeats(2)) {
            const Point position = centreOf(m_pawns.at(indexOf(seat)));
            const auto id = static_cast<EntityId>(numberOf(seat));
            scene.entities.push_back({.id = id, .look = "pawn", .position = position, .team = numberOf(seat)});
            scene.seats.push_back({.seat = seat,
                                   .team = numberOf(seat),
                                   .alive = !m_quitters.contains(seat),
                                   .position = position,
                                   .character = id});
            if (viewer.seats.contains(seat)) {
                scene.seats.back().stats = {{"purse", m_purses.at(indexOf(seat))}};
            }
        }
        const Cell from = m_pawns.at(indexOf(mover()));
        for (const Direction way : allDirections) {
            if (!outcome().isOver() && canGo(way)) {
                scene.parts.edit<part::Turns>().choices.push_back(
                    {static_cast<ChoiceId>(way), mover(), std::string(compassName(way)), from, from.next(way)});
            }
        }
        return scene;
    }

    Outcome outcome() const override {
        if (!m_quitters.empty()) {
            const SeatSet others = firstSeats(2).without(m_quitters);
            return {others.empty() ? Outcome::State::Draw : Outcome::State::Won, others};
        }
        if (m_moves < maxMoves && std::ranges::count(m_terrain.values(), coin) > 0) {
            return {};
        }
        return m_purses[0] == m_purses[1] ? Outcome{Outcome::State::Draw}
                                          : Outcome{Outcome::State::Won, {seatAt(m_purses[0] > m_purses[1] ? 0 : 1)}};
    }

    void fields(Archive& archive) override {
        archive.field("moves", m_moves, 0, maxMoves);
        archive.field("random", m_random);
        archive.field("quitters", m_quitters, 2);
        for (char& symbol : m_terrain.values()) {
            auto code = static_cast<unsigned char>(symbol);
            archive.field("terrain", code, coin, grass);
            symbol = static_cast<char>(code);
        }
        for (std::size_t side = 0; side < m_pawns.size(); ++side) {
            archive.field("pawn", m_pawns.at(side), m_terrain.size());
            archive.field("purse", m_purses.at(side), 0, maxMoves * maxWorth);
        }
    }

private:
    Seat mover() const { return seatAt(m_moves % 2); }
    bool canGo(Direction way) const { return m_terrain.valueOr(m_pawns.at(indexOf(mover())).next(way), rock) != rock; }

    Grid<char> m_terrain;
    Random m_random;
    int m_worth;
    int m_moves = 0;
    SeatSet m_quitters;
    std::array<Cell, 2> m_pawns;
    std::array<int, 2> m_purses{};
};

class ToyGame final : public Game {
public:
    const GameInfo& info() const override {
        const auto text = &Phrase::literal;
        static const GameInfo info{
            .id = "coins",
            .title = text("Coins"),
            .pacing = Pacing::OnInput,
            .seats = {2, 2},
            .stats = {{"purse", text("Purse")}},
            .schema =
                {.terrain = {{grass, "grass", text("Grass"), {}, true},
                             {rock, "rock", text("Rock")},
                             {coin, "coin", text("Coin")}},
                 .objects = {{"pawn", text("Pawn"), {}, {{"side", text("Side"), NumberType{1, 2, 1}, true, true}}}},
                 .options = {{"worth", text("Most worth"), NumberType{1, maxWorth, maxWorth}}},
                 .themes = {{"plain", text("Plain")}},
                 .floor = grass,
                 .border = rock,
                 .usualSize = {6, 5}},
            .formats = versusFormats(1)};
        return info;
    }

    Problems validate(const Level& level) const override {
        const auto isOnGrass = [&](const LevelObject& pawn) { return level.terrain.valueOr(pawn.at, rock) == grass; };
        if (level.objects.size() != 2 || level.objects[0].properties == level.objects[1].properties ||
            !std::ranges::all_of(level.objects, isOnGrass)) {
            return {{Severity::Error, Phrase::literal("each side needs one pawn on the grass")}};
        }
        return {};
    }

    int seatsOn(const Level& /*level*/) const override { return 2; }

    Scene preview(const Level& level) const override {
        Scene scene{.terrain = level.terrain};
        for (const LevelObject& pawn : level.objects) {
            scene.entities.push_back(
                {.id = static_cast<EntityId>(scene.entities.size()), .look = "pawn", .position = centreOf(pawn.at)});
        }
        return scene;
    }

    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override {
        return std::make_unique<ToyRound>(setup);
    }
};

} // namespace

const Game& toyGame() {
    static const ToyGame game;
    return game;
}

Level toyLevel() {
    Level level = blankLevel(toyGame(), "Piggy Bank", {6, 5});
    for (const Cell cell : {Cell{2, 1}, Cell{3, 2}, Cell{2, 3}, Cell{4, 1}}) {
        level.terrain[cell] = coin;
    }
    level.objects = {{"pawn", {1, 1}, {{"side", 1}}}, {"pawn", {4, 3}, {{"side", 2}}}};
    return level;
}

} // namespace gridfire::test
