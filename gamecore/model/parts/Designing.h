#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// Which of a schema's lists a property is from.
enum class PropertyList : std::uint8_t { Options, Object, Species, Set };

/// How a form shows one property, given the values of the others.
struct FieldAdvice {
    /// A property that has no effect is hidden, unless it is set.
    bool applies = true;
    /// What a number is while it is not set, if that is not its type's fallback.
    std::optional<int> fallback;
    bool countsTicks = false;
};

/// What the editor must know of a game's rules, beyond its schema. This base class suits a game that has nothing to
/// add.
class DesignAid {
public:
    virtual ~DesignAid() = default;

    virtual FieldAdvice adviseOn(PropertyList /*list*/, std::string_view /*key*/, const Properties& /*values*/) const {
        return {};
    }
    /// Whether a monster of this species may start over this terrain, which holds no other objects.
    virtual bool mayHover(const OwnSpecies& /*species*/, char /*symbol*/) const { return false; }
    /// A small mission without problems, for a designer to start from.
    virtual std::optional<Level> firstMission() const { return std::nullopt; }
    /// A small level for the first seat, on which one of these species can show all that it does.
    virtual std::optional<Level> stageFor(const std::string& /*id*/, const std::vector<OwnSpecies>& /*species*/) const {
        return std::nullopt;
    }
};

namespace part {

struct Designing {
    const DesignAid* aid = nullptr;

    bool operator==(const Designing&) const = default;
};

} // namespace part

inline const DesignAid& designAidOf(const Game& game) {
    static const DesignAid none;
    const auto* designing = game.info().parts.find<part::Designing>();
    return designing != nullptr ? *designing->aid : none;
}

} // namespace gridfire
