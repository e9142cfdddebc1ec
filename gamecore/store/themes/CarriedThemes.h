#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/model/Catalog.h"

/// How a pack's themes go with its levels into saves and replays, and to the guests of a network match.
namespace gridfire {

/// A match carries at most this much of all its themes. The pictures that do not fit come from the base.
inline constexpr int maxCarriedThemeBytes = 6 << 20;

/// The files of a theme, cut down to what one game draws of it.
struct CarriedTheme {
    struct File {
        std::string path;
        std::string bytes;
    };

    /// Reads the files with the same checks as a folder gets. Returns an empty theme if they make none.
    SharedTheme open() const;
    std::size_t byteCount() const;
    void fields(Archive& archive);

    std::string name;
    std::vector<File> files;
};

/// The themes of a match's levels. Each is there once, however many levels use it.
struct CarriedThemes {
    /// The levels are of one game. Any thread may call this. Large pictures are scaled down, which is slow only the
    /// first time.
    static CarriedThemes of(std::span<const Level> levels, const Catalog& catalog);

    /// Gives the levels their themes. They are the levels that of() was given, as read back from their JSON.
    void attachTo(std::span<Level> levels) const;
    /// Writes nothing if there are no themes, so that older versions can still read the file.
    void fields(Archive& archive, int levelCount);

    std::vector<CarriedTheme> themes;
    /// For each level, this has its theme's place in `themes`, from 1, or 0 if it has none.
    std::vector<int> numbers;
};

} // namespace gridfire
