#pragma once

#include "app/common/Program.h"

/// The ways in which gridfire-server and gridfire-term are given a password.
namespace gridfire {

/// Adds --password, with this help, and --password-file.
void addPasswordOptions(CommandLine& line, const Phrase& help);

/// Returns the password from --password or --password-file, or else from GRIDFIRE_PASSWORD. It is empty if none is
/// given. It throws an EarlyExit if the file cannot be read or holds none, and a UsageError if both options are given.
std::string readPassword(const CommandLine& line);

} // namespace gridfire
