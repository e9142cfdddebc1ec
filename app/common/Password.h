#pragma once

#include "app/common/Program.h"

/// The ways in which gridfire-server and gridfire-term are given a password.
namespace gridfire {

/// `help` is that of --password.
void addPasswordOptions(CommandLine& line, const Phrase& help);

bool hasPasswordOption(const CommandLine& line);

/// From --password or --password-file, or else from GRIDFIRE_PASSWORD. Empty if none is given. Fails if the file cannot
/// be read or holds none, and throws a UsageError if both options are given.
Result<std::string> passwordIn(const CommandLine& line);

} // namespace gridfire
