#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/base/Random.h"

#include <QCommandLineParser>

/// What every program of the suite does alike: start-up, its command line, and the terminal.
namespace gridfire {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Sets the name and version and loads the user's language. Call it once the application object exists.
void setUpProgram(const QString& name);

/// A line of results, on standard output. Control characters are spelt out, so users' text cannot steer a terminal.
void printResult(const Phrase& line);
/// Text that is ours or already escaped, on standard output as it is.
void printRaw(std::string_view text);
/// A line on standard error, made safe like a result.
void printMessage(const Phrase& line);

/// Prints the cause, and gives Failed.
ExitStatus fail(const Phrase& cause);
/// `status`, unless some results could not be written.
ExitStatus finishOutput(ExitStatus status);

/// A command line that is wrong in itself. The program prints the cause and ends with WrongUsage.
struct UsageError : std::exception {
    explicit UsageError(Phrase why) : cause(std::move(why)) {}

    Phrase cause;
};

ExitStatus reportUsageError(const UsageError& error);

/// One command's options and operands. Whatever is wrong with them throws a UsageError.
class CommandLine {
public:
    /// `usage` is what follows the program's name.
    CommandLine(QString usage, const Phrase& summary);

    void addOption(const QStringList& names, const Phrase& help, const QString& valueName = {});

    /// Returns false if it has answered --help or --version, and there is nothing more to do.
    bool parse(const QStringList& arguments);

    QStringList operands(int min, int max = std::numeric_limits<int>::max()) const;
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// These four require the option.
    QString text(const QString& option) const;
    int number(const QString& option, int min, int max) const;
    Seed seed(const QString& option) const;
    /// The place of its value among `words`, whatever its case.
    int oneOf(const QString& option, const QStringList& words) const;

    static int numberIn(const QString& text, const QString& option, int min, int max);
    static int placeAmong(const QString& text, const QString& option, const QStringList& words);

private:
    QString m_usage;
    QCommandLineParser m_parser;
};

/// As options write them, in the order of allSkills.
QStringList skillNames();

} // namespace gridfire
