#pragma once

#include "app/server/Evening.h"

namespace gridfire::server {

struct Request {
    /// They have the plan's first programme.
    net::ServerOptions options;
    Plan plan;
    Wishes wishes;
};

/// It throws an EarlyExit after --help or if the level cannot be read, and a UsageError if the command line is wrong.
Request readArguments(const QStringList& arguments, const Catalog& catalog);

} // namespace gridfire::server
