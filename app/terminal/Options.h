#pragma once

#include "app/terminal/screen/Text.h"
#include "gamecore/net/Client.h"

namespace gridfire::terminal {

struct Options {
    net::JoinRequest request;
    Charset charset = Charset::Unicode;
    bool mayUseColour = true;
};

/// Reads the command line, the environment and the settings. It throws an EarlyExit, once it has answered --help or
/// named a mistake.
Options readOptions(const QStringList& arguments, Charset ofLocale);

} // namespace gridfire::terminal
