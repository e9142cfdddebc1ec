#pragma once

#include <QByteArray>

#include <cstdint>

/// Numbers and bytes in the digits 0-9, A-Z and a-z, none of which means anything to Markdown or to a shell.
namespace gridfire::base62 {

bool isDigit(char16_t character);

/// The number must fit into `width` digits. The most significant comes first.
QByteArray fromNumber(std::uint64_t number, qsizetype width);
/// Takes only digits. A number that is too large wraps around.
std::uint64_t toNumber(QByteArrayView digits);

/// Each eight bytes become eleven digits, and a shorter rest as few digits as can hold it.
QByteArray fromBytes(QByteArrayView bytes);
/// Takes only digits. Those that fromBytes would not have written give some bytes all the same.
QByteArray toBytes(QByteArrayView digits);

} // namespace gridfire::base62
