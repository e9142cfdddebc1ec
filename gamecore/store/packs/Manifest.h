#pragma once

#include "gamecore/store/packs/Pack.h"

#include <QStringList>

namespace gridfire {

/// What a pack.json says.
struct Manifest {
    PackInfo info;
    /// Paths from the manifest's folder, in play order.
    QStringList levels;
};

/// Errors give the place and the cause; the caller adds the file.
Result<Manifest> readManifest(const QByteArray& bytes);
QByteArray writeManifest(const Manifest& manifest);

/// Whether the file at this path is a manifest. Its name alone does not tell, since a level can be called "pack" too.
bool isManifest(const QString& path, const std::function<Result<QByteArray>()>& read);

} // namespace gridfire
