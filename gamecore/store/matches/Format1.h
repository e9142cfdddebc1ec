#pragma once

#include "gamecore/store/matches/MatchFile.h"

#include <QCborValue>

/// The migration of saves and replays from format 1, which was CBOR, to format 2. Nothing else knows format 1.
///
/// It only rewrites. What it returns is read like any file of format 2, and so has its ranges checked there.
namespace gridfire::format1 {

/// Returns an undefined value unless the CBOR is whole. QCborValue::fromCbor alone would first allocate whatever length
/// the bytes declare.
QCborValue decodeCbor(const QByteArray& bytes);

// Each of these returns nothing if the bytes are damaged.
std::optional<Snapshot> upgradeHeader(const QByteArray& bytes);
std::optional<Snapshot> upgradeBody(MatchFileKind kind, const QByteArray& bytes);

} // namespace gridfire::format1
