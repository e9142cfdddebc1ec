#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/base/Symmetry.h"
#include "gamecore/model/Schema.h"

namespace gridfire {

/// All that a generated level follows from.
struct Recipe {
    Size size;
    /// By Generator::settings. One that is left out has its default.
    Properties settings;
    Seed seed = 0;
};

/// A recipe to start from.
struct LevelTemplate {
    Phrase label;
    Size size;
    Properties settings;
};

/// The optional part of a game that makes up levels. The same recipe always gives the same level.
class Generator {
public:
    virtual ~Generator() = default;

    /// Numbers, and keywords whose first is the default.
    virtual const std::vector<PropertySpec>& settings() const = 0;
    virtual const std::vector<LevelTemplate>& templates() const = 0;

    /// The level has no problems, and is named after its seed. It fails if what is asked for does not fit the size.
    virtual Result<Level> generate(const Recipe& recipe) const = 0;
};

Phrase labelOf(Symmetry symmetry);

} // namespace gridfire
