#include "app/common/Program.h"

#include "gamecore/match/MatchRules.h"
#include "gamecore/store/text/Language.h"

#include <QCoreApplication>

#include <csignal>
#include <cstdio>

namespace gridfire {
namespace {

std::string safeLine(const Phrase& line) {
    QString safe;
    for (const QChar character : translate(line)) {
        const bool reorders =
            (character >= u'\u202a' && character <= u'\u202e') || (character >= u'\u2066' && character <= u'\u2069');
        if (character.category() == QChar::Other_Control || reorders) {
            safe += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, '0');
        } else {
            safe += character;
        }
    }
    return safe.toStdString() + '\n';
}

void write(std::FILE* stream, std::string_view text) {
    // runProgram() reports a failure.
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
}

template <typename Number>
UsageError notInRange(const QString& text, const QString& option, Number min, Number max) {
    const Phrase cause = phrase("Program", "--%1 takes a whole number from %2 to %3, not \"%4\"");
    return UsageError(cause.arg(option).arg(std::to_string(min)).arg(std::to_string(max)).arg(text));
}

} // namespace

void setUpProgram(const QString& name) {
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(GRIDFIRE_VERSION);
#ifdef SIGXFSZ
    // Over a file size limit, a write is to fail and be reported like one on a full disk.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    useLanguage({});
}

void printResult(const Phrase& line) {
    write(stdout, safeLine(line));
}

void printRaw(std::string_view text) {
    write(stdout, text);
}

void printMessage(const Phrase& line) {
    static_cast<void>(std::fflush(stdout)); // keeps the two streams in order on one terminal
    write(stderr, safeLine(line));
}

ExitStatus fail(const Phrase& cause) {
    printMessage(cause);
    return Failed;
}

ExitStatus runProgram(const std::function<ExitStatus()>& body) {
    ExitStatus status = WrongUsage;
    try {
        status = body();
    } catch (const EarlyExit& exit) {
        status = exit.status;
    } catch (const UsageError& error) {
        printMessage(inFile(QCoreApplication::applicationName(), error.cause));
        printMessage(phrase("Program", "For help, add --help."));
    }
    const bool isWritten = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    return isWritten ? status : fail(phrase("Program", "the results could not be written to standard output"));
}

CommandLine::CommandLine(QString usage, const Phrase& summary) : m_usage(std::move(usage)) {
    m_parser.setApplicationDescription(translate(summary));
    addOption({"h", "help"}, phrase("Program", "Show this help."));
    addOption({"version"}, phrase("Program", "Show the version."));
}

void CommandLine::addOption(const QStringList& names, const Phrase& help, const QString& valueName) {
    m_parser.addOption({names, translate(help), valueName});
}

void CommandLine::addUnlistedOption(const QString& name) {
    QCommandLineOption option(name);
    option.setFlags(QCommandLineOption::HiddenFromHelp);
    m_parser.addOption(option);
}

void CommandLine::parse(const QStringList& arguments) {
    const QString program = QCoreApplication::applicationName();
    if (!m_parser.parse(QStringList{program} + arguments)) {
        throw UsageError(Phrase::literal(m_parser.errorText().toStdString()));
    }
    if (has("help")) {
        printResult(phrase("Program", "Usage: %1 %2").arg(program).arg(m_usage));
        printRaw(m_parser.helpText().section('\n', 1).toStdString());
        throw EarlyExit(Done);
    }
    if (has("version")) {
        printRaw((program + ' ' + QCoreApplication::applicationVersion() + '\n').toStdString());
        throw EarlyExit(Done);
    }
}

QStringList CommandLine::operands(int min, int max) const {
    QStringList operands = m_parser.positionalArguments();
    if (operands.size() < min || operands.size() > max) {
        throw UsageError((operands.size() < min ? phrase("Program", "too few arguments; the usage is: %1")
                                                : phrase("Program", "too many arguments; the usage is: %1"))
                             .arg(m_usage));
    }
    return operands;
}

QString CommandLine::text(const QString& option) const {
    if (!has(option)) {
        throw UsageError(phrase("Program", "--%1 is missing; the usage is: %2").arg(option).arg(m_usage));
    }
    return m_parser.value(option);
}

Properties CommandLine::properties(std::span<const PropertySpec> specs) const {
    Properties values;
    for (const PropertySpec& spec : specs) {
        const QString option = toQString(spec.key);
        if (const auto* type = std::get_if<KeywordType>(&spec.type); type != nullptr && has(option)) {
            values[spec.key] = parseChoice(text(option), option, type->keywords, &Keyword::id).id;
        } else if (has(option)) {
            values[spec.key] = number(option, rangeOf(spec).min, rangeOf(spec).max);
        }
    }
    return values;
}

Seed CommandLine::seed(const QString& option) const {
    bool isNumber = false;
    const Seed seed = text(option).toULongLong(&isNumber);
    if (!isNumber) {
        throw notInRange(text(option), option, Seed{0}, std::numeric_limits<Seed>::max());
    }
    return seed;
}

int CommandLine::parseNumber(const QString& text, const QString& option, int min, int max) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < min || number > max) {
        throw notInRange(text, option, min, max);
    }
    return number;
}

Skill parseSkill(const QString& text, const QString& option) {
    return parseChoice(text, option, allSkills, [](Skill skill) { return nameOf(skill); });
}

} // namespace gridfire
