#pragma once

#include "gamecore/store/io/Files.h"

#include <QStringList>

namespace gridfire {

/// Returns the ids of the packs that the user has made. The list lies outside the packs, so that it does not travel
/// with a folder that is copied to a friend.
QStringList ownPackIds(const QString& libraryRoot);
/// The caller keeps other writers out.
Result<> addOwnPackId(const QString& libraryRoot, const std::string& id);

std::string newPackId();

} // namespace gridfire
