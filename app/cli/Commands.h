#pragma once

#include "app/common/Program.h"
#include "gamecore/store/library/Library.h"
#include "gamecore/store/packs/Pack.h"

/// The commands of gridfire-cli. Each adds its options to `line`, parses `arguments` with it, and does its work.
namespace gridfire::cli {

struct Call {
    CommandLine& line;
    QStringList arguments;
    Library& library;
};

ExitStatus check(const Call& call);
ExitStatus convert(const Call& call);
ExitStatus pack(const Call& call);
ExitStatus generate(const Call& call);

ExitStatus importFiles(const Call& call);
ExitStatus exportLevels(const Call& call);
ExitStatus list(const Call& call);

ExitStatus simulate(const Call& call);
ExitStatus playtest(const Call& call);
ExitStatus replay(const Call& call);
ExitStatus perft(const Call& call);

/// The level with this file or name. Prints the reader's warnings.
Result<Level> openLevel(const QString& text, Library& library);

/// To the file, in the format of its ending; for "-", as JSON to standard output.
ExitStatus writeLevel(const Level& level, const QString& output, const Catalog& catalog);

Phrase warningIn(const QString& source, const Phrase& warning);

/// Names each file that lay among the levels and was left out.
void printSkipped(const Pack& pack);

/// The levels that each operand has given, in order.
using LevelsByInput = std::vector<std::vector<Level>>;

/// The options with which `pack` and `export` describe a pack, and the writing of it.
void addPackOptions(CommandLine& line);
ExitStatus writePack(const Call& call, const LevelsByInput& inputs);

} // namespace gridfire::cli
