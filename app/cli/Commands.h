#pragma once

#include "app/common/Program.h"
#include "gamecore/store/formats/sketch/Legend.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/packs/Findings.h"
#include "gamecore/store/packs/Pack.h"

/// The commands of gridfire-cli. Each adds its options to `line`, parses `arguments` with it, and does its work.
/// A failure that ends a command is thrown as an EarlyExit.
namespace gridfire::cli {

struct Call {
    CommandLine& line;
    QStringList arguments;
    Library& library;
};

ExitStatus check(const Call& call);
ExitStatus verify(const Call& call);
ExitStatus convert(const Call& call);
ExitStatus pack(const Call& call);
ExitStatus generate(const Call& call);

ExitStatus importFiles(const Call& call);
ExitStatus exportLevels(const Call& call);
ExitStatus list(const Call& call);
ExitStatus listPacks(const Call& call);

ExitStatus history(const Call& call);
ExitStatus restore(const Call& call);

ExitStatus solve(const Call& call);
ExitStatus simulate(const Call& call);
ExitStatus playtest(const Call& call);
ExitStatus replay(const Call& call);
ExitStatus perft(const Call& call);

/// Returns the level with this file or name, and prints the reader's warnings.
Level openLevel(const QString& text, Library& library);
/// Prints the reader's warnings, and returns the level.
Level reportWarnings(const QString& source, LoadedLevel loaded);
/// Returns "yard.json: warning: cause".
Phrase warningIn(const QString& source, const Phrase& warning);
/// Returns the levels of a file or folder, or the one that has this name. It names each file that lay among the levels
/// and was left out.
Result<Findings> findLevels(const QString& text, Library& library, const ReadOptions& options);
/// Refreshes the library, once a pack that an earlier Gridfire was composing has been moved into it.
void openLibrary(Library& library);

/// Both print a warning for a mission whose proof does not win.
void warnIfUnproved(const QString& source, const Level& level, const Catalog& catalog);
void warnIfUnproved(const LibraryEntry& entry, const Library& library);

/// Adds --legend and --grid-lines, for the commands that read other programs' levels.
void addLegendOption(CommandLine& line);
/// Returns what those options say, with the advice that names them in messages.
Legend legendOf(const Call& call);

/// Writes the level in the format of the file's ending. For "-", it prints the level's JSON.
void writeLevel(const Level& level, const QString& output, const Catalog& catalog);

} // namespace gridfire::cli
