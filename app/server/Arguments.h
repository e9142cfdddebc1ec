#pragma once

#include "gamecore/net/Server.h"

namespace gridfire::server {

/// None if it has answered --help or --version. Fails if the level cannot be read, and throws a UsageError if the
/// command line is wrong in itself.
Result<std::optional<net::ServerOptions>> readArguments(const QStringList& arguments, const Catalog& catalog);

} // namespace gridfire::server
