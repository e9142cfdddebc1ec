#pragma once

#include "gamecore/net/Server.h"

namespace gridfire::server {

struct Request {
    net::ServerOptions options;
    /// The file that `options.saved` was loaded from, if any.
    QString savePath;
};

/// None if it has answered --help or --version. Fails if the level cannot be read, and throws a UsageError if the
/// command line is wrong in itself.
Result<std::optional<Request>> readArguments(const QStringList& arguments, const Catalog& catalog);

} // namespace gridfire::server
