#pragma once

#include "app/cli/Commands.h"

/// Keeps the option -o from destroying a file. The usual accident is "pack -o *.gfpack": with the output's name
/// forgotten, the shell makes the first input the output.
namespace gridfire::cli {

/// Call this before `inputs` are written to the output. It ends the command if the output looks like such a first
/// input. If the output is to be replaced and holds something that the inputs lack, it keeps a copy, and says where.
void guardOutput(const Call& call, const LevelsByInput& inputs);
/// Does the same, and also ends the command if the output exists and is no pack.
void guardPackOutput(const Call& call, const LevelsByInput& inputs);

/// Says where the earlier version of a level or file is kept.
Phrase noteOfCopy(const QString& name, const QString& copyPath);

} // namespace gridfire::cli
