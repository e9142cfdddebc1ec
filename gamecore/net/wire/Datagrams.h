#pragma once

#include "gamecore/net/Search.h"

#include <optional>

/// A search and its answers.
namespace gridfire::net {

/// It is longer than any answer, so that a forged sender gains nothing by it.
QByteArray searchQuestion();
/// Of any version.
bool isSearchQuestion(const QByteArray& datagram);

/// The address is sent only if it is set.
QByteArray encodeAnswer(FoundServer server);
std::optional<FoundServer> decodeAnswer(const QByteArray& datagram);

} // namespace gridfire::net
