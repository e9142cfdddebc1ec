#pragma once

#include "app/cli/Commands.h"

/// Keeps the option -o from destroying a file. The usual accident is "pack -o *.gfpack": with the output's name
/// forgotten, the shell makes the first input the output.
namespace gridfire::cli {

/// The levels that each operand has given, in order. Outlines are enough.
using LevelsByInput = std::vector<std::vector<LevelText>>;

/// Call this before `inputs` are written to the output. It ends the command if the output looks like such a first
/// input. If the output is to be replaced and holds something that the inputs lack, it keeps a copy, and says where.
void guardOutput(const Call& call, const LevelsByInput& inputs);
/// Does the same, and also ends the command if the output exists and is no pack.
void guardPackOutput(const Call& call, const LevelsByInput& inputs);

} // namespace gridfire::cli
