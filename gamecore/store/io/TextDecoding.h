#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>
#include <QStringView>

#include <optional>

namespace gridfire {

/// Returns the text of a file as valid UTF-8, with "\n" line ends and no byte-order mark. A file is UTF-8, unless its
/// mark says UTF-16 or UTF-32.
Result<std::string> decodeText(const QByteArray& bytes);

/// Refuses a file that begins with a zero byte and no mark. UTF-16 does that, and could pass for valid UTF-8.
std::optional<Phrase> missingMarkError(const QByteArray& bytes);

/// Whether this byte of UTF-8 is the first of a character.
inline bool beginsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

/// "line 3, column 14", both from 1, counting characters.
Phrase placeInText(std::string_view utf8, std::size_t offset);

/// Reads a whole number within the bounds. "12.0" is as good as "12".
std::optional<long long> wholeNumberIn(QStringView text, long long min, long long max);

/// The form in which keywords are compared: no spaces around, and lower case.
std::string foldKeyword(std::string_view word);

/// Cut short, if it is too long to quote in a message.
std::string excerptOf(std::string_view utf8);
std::string excerptOf(QStringView text);

} // namespace gridfire
