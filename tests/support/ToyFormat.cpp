#include "tests/support/ToyFormat.h"

#include "tests/support/Support.h"

namespace gridfire::test {
namespace {

class Streak final : public MatchFormat {
public:
    Streak() : MatchFormat(toyFormat, Phrase::literal("Streak")) {}

    std::vector<PropertySpec> options(int /*levelCount*/) const override {
        const auto text = &Phrase::literal;
        return {
            {"length", text("Rounds in a row"), NumberType{1, 9, 3}},
            {"order", text("Order"), KeywordType{{{"forwards", text("Forwards")}, {"backwards", text("Backwards")}}}}};
    }

    MatchTerms terms(const Properties& values, int /*levelCount*/) const override {
        const int length = propertyOr(values, "length", 3);
        return {.winsNeeded = length, .summary = Phrase::literal(std::to_string(length) + " in a row")};
    }

    int levelOfRound(const Properties& values, int levelCount, Seed /*matchSeed*/, int round) const override {
        const int place = (round - 1) % levelCount;
        return propertyOr(values, "order", std::string()) == "backwards" ? levelCount - 1 - place : place;
    }

    PerSeat<int> score(const MatchStatus& status) const override {
        PerSeat<int> wins;
        for (const Seat winner : status.outcome.winners) {
            wins[winner] = status.wins[winner] + 1;
        }
        return wins;
    }
};

/// Arena, with one more line in its list of formats.
class ArenaWithStreak final : public Game {
public:
    ArenaWithStreak() { m_info.formats.push_back(std::make_shared<Streak>()); }

    const GameInfo& info() const override { return m_info; }
    Problems validate(const Level& level) const override { return arenaGame().validate(level); }
    int seatsOn(const Level& level) const override { return arenaGame().seatsOn(level); }
    Scene preview(const Level& level) const override { return arenaGame().preview(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override { return arenaGame().start(setup); }
    const BotMaker* bots() const override { return arenaGame().bots(); }

private:
    GameInfo m_info = arenaGame().info();
};

} // namespace

const Catalog& catalogWithToyFormat() {
    static const ArenaWithStreak arena;
    static const Catalog games = [] {
        std::vector<const Game*> all = catalog().games();
        std::ranges::replace(all, &arenaGame(), static_cast<const Game*>(&arena));
        return Catalog(all, catalog().levelFormats());
    }();
    return games;
}

} // namespace gridfire::test
