#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>

namespace gridfire {

/// The text of a file as valid UTF-8 with "\n" line ends and no byte-order mark. Reads UTF-8, UTF-16 and UTF-32.
Result<std::string> decodeText(const QByteArray& bytes);

/// Whether this byte of UTF-8 is the first of a character.
inline bool beginsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

/// "line 3, column 14", both from 1, counting characters.
Phrase placeInText(std::string_view utf8, std::size_t offset);

/// The form in which keywords are compared: no spaces around, and lower case.
std::string foldKeyword(std::string_view word);

/// Cut short, if it is too long to quote in a message.
std::string excerptOf(std::string_view utf8);

} // namespace gridfire
