#pragma once

#include "app/cli/Commands.h"
#include "gamecore/store/foreign/Legend.h"

/// --legend, for the commands that read other programs' levels.
namespace gridfire::cli {

void addLegendOption(CommandLine& line);

/// Empty without the option. Throws UsageError.
Legend legendOf(const Call& call);

} // namespace gridfire::cli
