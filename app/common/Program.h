#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/model/Bot.h"
#include "gamecore/model/Schema.h"
#include "gamecore/store/text/Translate.h"

#include <QCommandLineParser>

#include <functional>
#include <span>

/// What every program of the suite does alike: start-up, its command line, and the terminal.
namespace gridfire {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Sets the name and version and loads the user's language. Call it once the application object exists.
void setUpProgram(const QString& name);

/// Prints a line to standard output. Control characters are spelt out, so users' text cannot steer a terminal.
void printResult(const Phrase& line);
/// Prints text that is ours, or is already escaped, to standard output as it is.
void printRaw(std::string_view text);
/// Prints a line to standard error, made safe like a result.
void printMessage(const Phrase& line);

/// Prints the cause, and returns Failed.
ExitStatus fail(const Phrase& cause);

/// Reports a command line that is wrong in itself. The program prints the cause and ends with WrongUsage.
struct UsageError : std::exception {
    explicit UsageError(Phrase why) : cause(std::move(why)) {}

    Phrase cause;
};

/// Ends the program with this status. Whatever there was to say has been printed.
struct EarlyExit : std::exception {
    explicit EarlyExit(ExitStatus code) : status(code) {}

    ExitStatus status;
};

/// Returns the result's value, or else prints its error and throws an EarlyExit. Do not call it from an event loop.
template <typename T>
T orExit(Result<T> result) {
    if (!result) {
        throw EarlyExit(fail(result.error()));
    }
    return *std::move(result);
}

/// Runs the body of a program, and turns the two exceptions above, and results that could not be written, into its exit
/// status. The application object must outlive the call.
ExitStatus runProgram(const std::function<ExitStatus()>& body);

/// One command's options and operands. Whatever is wrong with them throws a UsageError.
class CommandLine {
public:
    /// `usage` is what follows the program's name.
    CommandLine(QString usage, const Phrase& summary);

    void addOption(const QStringList& names, const Phrase& help, const QString& valueName = {});
    /// Adds an option without a value that --help leaves out.
    void addUnlistedOption(const QString& name);

    /// It answers --help and --version itself, and then throws an EarlyExit.
    void parse(const QStringList& arguments);

    QStringList operands(int min, int max = std::numeric_limits<int>::max()) const;
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// Returns the values of an option that may be repeated.
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    /// Returns the values of those properties whose keys were given as options.
    Properties properties(std::span<const PropertySpec> specs) const;
    /// These three require the option.
    QString text(const QString& option) const;
    int number(const QString& option, int min, int max) const { return parseNumber(text(option), option, min, max); }
    Seed seed(const QString& option) const;

    static int parseNumber(const QString& text, const QString& option, int min, int max);

private:
    QString m_usage;
    QCommandLineParser m_parser;
};

/// Returns the choice that an option's text names, whatever its case. It throws a UsageError if there is none.
template <typename Range, typename Name>
auto parseChoice(const QString& text, const QString& option, const Range& choices, Name name) {
    for (const auto& choice : choices) {
        if (toQString(std::invoke(name, choice)).compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
            return choice;
        }
    }
    throw UsageError(
        phrase("Program", "--%1 cannot be \"%2\"; it can be: %3").arg(option).arg(text).arg(joinNames(choices, name)));
}

Skill parseSkill(const QString& text, const QString& option);

} // namespace gridfire
