#pragma once

#include "gamecore/net/Server.h"

namespace gridfire::server {

struct Request {
    net::ServerOptions options;
    /// The file that `options.saved` was loaded from, if any.
    QString savePath;
};

/// It throws an EarlyExit after --help or if the level cannot be read, and a UsageError if the command line is wrong.
Request readArguments(const QStringList& arguments, const Catalog& catalog);

} // namespace gridfire::server
