#pragma once

#include "app/cli/Commands.h"
#include "gamecore/store/formats/sketch/Legend.h"

/// --legend and --grid-lines, for the commands that read other programs' levels.
namespace gridfire::cli {

void addLegendOption(CommandLine& line);

/// What the options say, with the advice that names them in messages. Throws UsageError.
Legend legendOf(const Call& call);

} // namespace gridfire::cli
