#pragma once

#include "app/terminal/screen/Text.h"
#include "gamecore/net/Client.h"

namespace gridfire::terminal {

struct Options {
    net::JoinRequest request;
    Charset charset = Charset::Unicode;
    bool mayUseColour = true;

    /// "localhost:7777".
    QString address() const;
};

/// None if it has answered --help or --version. Fails if the password cannot be read, and throws a UsageError if the
/// command line is wrong in itself.
Result<std::optional<Options>> readArguments(const QStringList& arguments, Charset ofLocale);

} // namespace gridfire::terminal
