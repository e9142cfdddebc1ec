#pragma once

#include "gamecore/net/Search.h"

#include <optional>

/// A search and its answers. What a server says of itself is sealed for the one who asks.
namespace gridfire::net {

/// It is longer than any answer, so that a forged sender gains nothing by it.
QByteArray searchQuestion(const SealedBox::PublicKey& asker);
/// Returns the asker's key, if the datagram is a question of any version.
std::optional<SealedBox::PublicKey> decodeQuestion(const QByteArray& datagram);

/// The address is sent only if it is set. An asker with no usable key learns only the version, the port and the id.
QByteArray encodeAnswer(FoundServer server, const SealedBox::PublicKey& asker);
std::optional<FoundServer> decodeAnswer(const QByteArray& datagram, const SealedBox& asker);

} // namespace gridfire::net
