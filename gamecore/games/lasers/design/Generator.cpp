#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/lasers/rules/Notation.h"

namespace gridfire::lasers {
namespace {

constexpr auto counted = std::to_array<std::pair<Kind, const char*>>(
    {{Kind::Anubis, "anubises"}, {Kind::Pyramid, "pyramids"}, {Kind::Scarab, "scarabs"}});

Properties countsOf(int anubises, int pyramids, int scarabs) {
    return {{counted[0].second, anubises}, {counted[1].second, pyramids}, {counted[2].second, scarabs}};
}

/// Puts a silver piece and red's image of it, if there is room.
bool place(Level& level, Kind kind, Cell cell, Direction facing) {
    if (!boardSize.contains(cell) || ownerOf(cell) == Side::Red ||
        std::ranges::find(level.objects, cell, &LevelObject::at) != level.objects.end()) {
        return false;
    }
    level.objects.push_back(objectOf({kind, Side::Silver, facing}, cell));
    level.objects.push_back(objectOf({kind, Side::Red, opposite(facing)}, flip::halfTurn.of(cell, boardSize)));
    return true;
}

void deal(Level& level, const Properties& settings, Random& random) {
    level.objects.clear();
    const Cell corner = cornerOf(Side::Silver);
    const Cell throne{random.between(3, 6), corner.y};
    place(level, Kind::Sphinx, corner, Direction::North);
    place(level, Kind::Pharaoh, throne, Direction::North);
    for (const auto& [kind, key] : counted) {
        for (int placed = 0; placed < propertyOr(settings, key, standardCountOf(kind));) {
            Cell cell{random.below(boardSize.width), random.between(2, corner.y)};
            Direction facing = allDirections[random.below(4)];
            if (kind == Kind::Anubis) {
                cell = {throne.x + random.between(-1, 1), throne.y - random.below(2)};
                facing = Direction::North;
            } else if (kind == Kind::Pyramid && placed == 0) {
                // So that the beam comes into play at once.
                cell.x = corner.x;
                facing = Direction::South;
            }
            placed += place(level, kind, cell, facing) ? 1 : 0;
        }
    }
}

/// Deals setups that are the same for both sides, and in which nobody starts under fire.
class SetupGenerator final : public Generator {
public:
    const std::vector<PropertySpec>& settings() const override {
        const auto spec = [](std::size_t index, Phrase label) {
            const int max = standardCountOf(counted.at(index).first);
            return PropertySpec{counted.at(index).second, std::move(label), NumberType{0, max, max}};
        };
        static const std::vector specs{spec(0, phrase("Lasers", "Anubises")), spec(1, phrase("Lasers", "Pyramids")),
                                       spec(2, phrase("Lasers", "Scarabs"))};
        return specs;
    }

    const std::vector<LevelTemplate>& templates() const override {
        static const std::vector<LevelTemplate> all{{phrase("Lasers", "Bare pharaohs"), boardSize, countsOf(0, 0, 0)},
                                                    {phrase("Lasers", "Skirmish"), boardSize, countsOf(1, 4, 1)},
                                                    {phrase("Lasers", "Full armies"), boardSize, {}}};
        return all;
    }

    Result<Level> generate(const Recipe& recipe) const override {
        if (recipe.size != boardSize) {
            return failure(phrase("Lasers", "the board is always 10 × 8"));
        }
        Level level = blankLevel(game(), "Setup " + std::to_string(recipe.seed), boardSize);
        // Most deals will do, so this ends after a few.
        for (Random random(recipe.seed);;) {
            deal(level, recipe.settings, random);
            const Shot shot = positionOf(level).traceBeamOf(Side::Silver, [](Square, Direction) {});
            if (shot.reaction != Reaction::IsDestroyed && game().validate(level).empty()) {
                return level;
            }
        }
    }
};

} // namespace

const Generator& levelGenerator() {
    static const SetupGenerator generator;
    return generator;
}

} // namespace gridfire::lasers
