#pragma once

#include "gamecore/store/io/FormatError.h"

#include <cstdint>

namespace gridfire {

/// Parsed JSON as a flat list of its values in the order of the text, which stays small even for a hostile file.
/// QJsonDocument will not do: it cannot say where a value stood, and it passes bad escapes and repeated keys.
struct JsonTape {
    static constexpr int maxNesting = 64;

    enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

    /// An array is followed by its elements; an object by key, value, key, value.
    struct Node {
        Type type = Type::Null;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// The index of the first node that is not inside this one.
        std::uint32_t next = 0;
    };

    /// Takes valid UTF-8. Throws FormatError.
    static JsonTape parse(std::string text);

    std::string_view sourceOf(std::uint32_t node) const;
    /// The content of a string, with its escapes undone.
    std::string stringAt(std::uint32_t node) const;

    std::string text;
    std::vector<Node> nodes;
};

} // namespace gridfire
