#pragma once

#include "gamecore/base/Phrase.h"

#include <QString>

/// The frame of an invitation's line, which is the same in every version: a link whose digits hold a version, a length,
/// some bits and a checksum (docs/formats.md).
namespace gridfire::net {

struct CheckedLine {
    static constexpr int bitsPerDigit = 5;

    int version = 1;
    /// At most 5,000. Zeros fill up the last digit, and are read back too.
    std::vector<bool> bits;

    std::string text() const;

    /// Whether the text has something like a line in it, which need not be whole.
    static bool isIn(const QString& text);
    /// Returns the first whole line, whatever words are around it and whatever spaces or punctuation are in it.
    static Result<CheckedLine> find(const QString& text);
};

} // namespace gridfire::net
