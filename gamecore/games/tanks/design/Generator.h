#pragma once

#include "gamecore/games/tanks/rules/Rules.h"
#include "gamecore/model/Generator.h"

namespace gridfire::tanks {

struct MazePlan {
    static constexpr Size minSize{25, 19};

    Size size = usualSize;
    Challenge challenge;
    int density = 3;
    int seats = maxSeats;
    /// How much it has of water, breakable walls, pickups and the enemies that go with those. At 0 it has none.
    int features = 0;
    std::string theme = themeIds.front();
};

/// Campaigns and random mazes have these.
inline constexpr int usualFeatures = 2;
constexpr int usualDensityAt(int difficulty) {
    return 2 + (difficulty / 3);
}

/// Rooms with thin walls between them, all joined, with the starts in one and six bases spread over the others.
Level makeMaze(const MazePlan& plan, Seed seed);

class MazeGenerator final : public Generator {
public:
    const std::vector<PropertySpec>& settings() const override;
    const std::vector<LevelTemplate>& templates() const override;
    Result<Level> generate(const Recipe& recipe) const override;
};

} // namespace gridfire::tanks
