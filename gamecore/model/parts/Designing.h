#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// Which of a schema's lists a property is from.
enum class PropertyList : std::uint8_t { Options, Object, Species, Set };

/// Some keywords, or the keys of some options, that the editor lists under one heading.
struct Grouping {
    Phrase heading;
    std::vector<std::string> ids;
};

/// The seconds at which something appears and vanishes in a round. 0 is never.
struct Schedule {
    int comesAt = 0;
    int goesAt = 0;

    bool operator==(const Schedule&) const = default;
};

/// How a form shows one property, given the values of the others.
struct FieldAdvice {
    /// A property that has no effect is hidden, unless it is set.
    bool applies = true;
    /// What a number is while it is not set, if that is not its type's fallback.
    std::optional<int> fallback;
    bool countsTicks = false;
    /// The headings for its keywords, if it has many.
    std::span<const Grouping> groups;
};

/// What the editor must know of a game's rules, beyond its schema. This base class suits a game that has nothing to
/// add.
class DesignAid {
public:
    virtual ~DesignAid() = default;

    virtual FieldAdvice adviseOn(PropertyList /*list*/, std::string_view /*key*/, const Properties& /*values*/) const {
        return {};
    }
    /// How the editor arranges a level's options. One that is in no group stays under its heading in the schema.
    virtual std::span<const Grouping> optionGroups() const { return {}; }
    /// How the palette arranges the items. If there are groups, each item is in one.
    virtual std::span<const Grouping> itemGroups() const { return {}; }
    /// What an object from the palette has at first, besides its required properties.
    virtual Properties usualProperties(const ObjectKind& /*kind*/) const { return {}; }
    /// Whether several objects of this kind may stand on one cell.
    virtual bool mayShareCell(const ObjectKind& /*kind*/) const { return false; }
    virtual Schedule scheduleOf(const LevelObject& /*object*/) const { return {}; }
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
