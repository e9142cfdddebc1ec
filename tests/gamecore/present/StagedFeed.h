#pragma once

#include "gamecore/match/Feed.h"
#include "tests/support/Support.h"

namespace gridfire::test {

/// A feed of Arena whose scene and status a test sets by hand. Ann, Bob, Cy and Di are in these teams.
struct StagedFeed final : Feed {
    explicit StagedFeed(const std::vector<int>& teams) {
        match.levels = {arenaLevel({"#######", "#1...2#", "#######"}, "Duel")};
        for (int index = 0; const int team : teams) {
            const Seat seat = seatAt(index++);
            match.seats.insert(seat);
            match.names[seat] = std::array{"Ann", "Bob", "Cy", "Di", "", "", "", ""}.at(indexOf(seat));
            const auto id = static_cast<EntityId>(index);
            shown.entities.push_back({.id = id,
                                      .look = "player",
                                      .position = centreOf({index, 1}),
                                      .facing = Direction::South,
                                      .team = team});
            shown.seats.push_back({.seat = seat, .team = team, .position = centreOf({index, 1}), .character = id});
        }
    }

    const Game& game() const override { return arenaGame(); }
    const MatchSetup& setup() const override { return match; }
    const Level& level() const override { return match.levels.front(); }
    const MatchStatus& status() const override { return standing; }
    const Scene& scene() const override { return shown; }
    std::optional<Seat> controlsOf(Seat seat) const override {
        return seat == seat1 ? std::optional(seat) : std::nullopt;
    }
    bool advance(const Inputs& /*inputs*/) override { return false; }
    void proceed() override {}

    MatchSetup match;
    MatchStatus standing;
    Scene shown;
};

} // namespace gridfire::test
