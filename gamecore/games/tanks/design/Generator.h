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
};

/// Rooms with thin walls between them, all joined, with the starts in one and six bases spread over the others.
Level makeMaze(const MazePlan& plan, Seed seed);

class MazeGenerator final : public Generator {
public:
    const std::vector<PropertySpec>& settings() const override;
    const std::vector<LevelTemplate>& templates() const override;
    Result<Level> generate(const Recipe& recipe) const override;
};

} // namespace gridfire::tanks
