#pragma once

#include "app/common/Program.h"

/// `gridfire-server --relay PORT`.
namespace gridfire::server {

bool asksForRelay(const QStringList& arguments);

/// Runs a relay until a signal stops it. It throws an EarlyExit after --help or if the port cannot be had, and a
/// UsageError if the command line is wrong.
ExitStatus runRelay(const QStringList& arguments);

} // namespace gridfire::server
