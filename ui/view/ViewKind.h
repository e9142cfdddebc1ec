#pragma once

#include "gamecore/base/Phrase.h"

namespace gridfire {

enum class ViewKind : std::uint8_t { Flat, Tilted, View3D };

inline constexpr std::array allViewKinds{ViewKind::Flat, ViewKind::Tilted, ViewKind::View3D};

/// Returns the name that the command line and the settings use.
constexpr const char* nameOf(ViewKind kind) {
    return std::array{"flat", "tilted", "3d"}[static_cast<std::size_t>(kind)];
}

constexpr std::optional<ViewKind> viewKindNamed(std::string_view name) {
    for (const ViewKind kind : allViewKinds) {
        if (name == nameOf(kind)) {
            return kind;
        }
    }
    return std::nullopt;
}

constexpr ViewKind nextAfter(ViewKind kind) {
    return allViewKinds[(static_cast<std::size_t>(kind) + 1) % allViewKinds.size()];
}

inline Phrase labelOf(ViewKind kind) {
    return std::array{phrase("Views", "Flat"), phrase("Views", "Tilted"),
                      phrase("Views", "3D")}[static_cast<std::size_t>(kind)];
}

} // namespace gridfire
