#pragma once

#include "app/terminal/Text.h"
#include "gamecore/net/Client.h"

namespace gridfire::terminal {

struct Options {
    net::JoinRequest request;
    Charset charset = Charset::Unicode;
    bool mayUseColour = true;

    /// "localhost:7777".
    QString address() const;
};

/// None if it has answered --help or --version. Throws a UsageError.
std::optional<Options> readArguments(const QStringList& arguments, Charset ofLocale);

} // namespace gridfire::terminal
