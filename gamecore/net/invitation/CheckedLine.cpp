#include "gamecore/net/invitation/CheckedLine.h"

#include <QRegularExpression>

#include <span>

namespace gridfire::net {
namespace {

using Digits = std::vector<int>;

/// Crockford's base 32.
constexpr std::string_view digitSigns = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr int digitBase = 32;
/// Version 1 is "a". No program takes a link's host for a number if it begins with a letter.
constexpr int versionOffset = 9;
constexpr std::size_t headDigits = 3;
constexpr std::size_t checksumDigits = 4;
/// The largest prime of four digits. As with an IBAN, the whole line is one number, and is a multiple of it. A wrong
/// digit, or two that are swapped, never change that number by such a multiple.
constexpr int checksumPrime = 1'048'573;
/// Every version has a secret of at least 80 bits.
constexpr std::size_t fewestDigits = headDigits + 16 + checksumDigits;
/// The rest of a longer line is the link's path, because a host's name may be no longer.
constexpr std::size_t hostDigits = 63;
constexpr qsizetype longestPaste = 20'000;

int remainderOf(std::span<const int> digits) {
    int remainder = 0;
    for (const int digit : digits) {
        remainder = ((remainder * digitBase) + digit) % checksumPrime;
    }
    return remainder;
}

void appendNumber(Digits& digits, int number, std::size_t width) {
    for (std::size_t place = width; place-- > 0;) {
        digits.push_back((number >> (place * CheckedLine::bitsPerDigit)) % digitBase);
    }
}

bool isSign(QChar character) {
    return (character >= u'0' && character <= u'9') || (character >= u'a' && character <= u'z');
}

/// Returns -1 for "u", the one letter that is no digit and looks like none.
int digitOf(QChar sign) {
    if (sign == u'o') {
        return 0;
    }
    if (sign == u'i' || sign == u'l') {
        return 1;
    }
    return static_cast<int>(digitSigns.find(sign.toLatin1()));
}

/// Returns the text in lower case, with wide letters as plain ones, and without invisible characters.
QString plainFormOf(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KC).toLower();
    plain.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    // A regular expression matches nothing in a text that has half of an emoji.
    std::ranges::replace_if(plain, [](QChar character) { return character.isSurrogate(); }, u' ');
    return plain;
}

/// Matches what stands directly before a line: "gridfire://", also if a line wrap has fallen into it.
const QRegularExpression& schemePattern() {
    static const QRegularExpression pattern(
        QString("(?<![0-9a-z])g r i d f i r e : / /").replace(' ', "[^0-9a-z:/]{0,80}+"));
    return pattern;
}

/// Matches what stands before the remains of a line: a damaged scheme, the word that a server prints, or nothing before
/// a long word with a digit. It matches neither a computer's name with its port nor a file's path.
const QRegularExpression& remainsPattern() {
    static const QRegularExpression pattern(R"((?<![0-9a-z./-])(gridfire|invitation):(?![0-9]{1,5}\s*$))"
                                            R"(|(?<![0-9a-z./-])(?!file:)([0-9a-z:]{7,11}/[0-9a-z:]?/?)?)"
                                            R"((?=[a-z]*+[0-9])(?=[0-9a-z]{23,}+(?![.-][0-9a-z]|:[0-9]|/.*[./]\w)))");
    return pattern;
}

/// Matches where a line without its scheme can begin: at a word, which is no part of another link.
const QRegularExpression& wordPattern() {
    static const QRegularExpression pattern("(?<![0-9a-z/])[a-z]");
    return pattern;
}

/// Moves digits from the text until there are `count`, and passes over all else. Returns whether there were enough.
bool takeDigits(QStringView& text, Digits& digits, std::size_t count) {
    for (; digits.size() < count && !text.isEmpty(); text = text.sliced(1)) {
        if (isSign(text.front())) {
            digits.push_back(digitOf(text.front()));
        }
    }
    return digits.size() == count;
}

Phrase mistypedLine() {
    return phrase("Net", "the invitation has a typing mistake, or a part of it is missing: copy all of it again");
}

Phrase cutLine() {
    return phrase("Net", "the invitation is cut short: copy all of it");
}

/// Whether digits that are fewer than they say are a whole line with a mistake in its length.
bool hasOnlyAWrongLength(Digits digits) {
    digits[1] = static_cast<int>(digits.size()) / digitBase;
    digits[2] = static_cast<int>(digits.size()) % digitBase;
    return remainderOf(digits) == 0;
}

/// Reads the line that the text begins with. Its length tells it from the words after it.
Result<CheckedLine> lineAtStartOf(QStringView text) {
    Digits digits;
    if (!takeDigits(text, digits, headDigits)) {
        return failure(cutLine());
    }
    const int length = (digits[1] * digitBase) + digits[2];
    if (digits[0] <= versionOffset || std::cmp_less(length, fewestDigits)) {
        return failure(mistypedLine());
    }
    if (!takeDigits(text, digits, length)) {
        return failure(hasOnlyAWrongLength(digits) ? mistypedLine() : cutLine());
    }
    const bool goesOn = !text.isEmpty() && isSign(text.front());
    if (goesOn || std::ranges::min(digits) < 0 || remainderOf(digits) != 0) {
        return failure(mistypedLine());
    }
    CheckedLine line{.version = digits[0] - versionOffset};
    for (const int digit : std::span(digits).subspan(headDigits, digits.size() - headDigits - checksumDigits)) {
        for (int place = CheckedLine::bitsPerDigit; place-- > 0;) {
            line.bits.push_back(((digit >> place) & 1) != 0);
        }
    }
    return line;
}

/// `text` is in its plain form.
Result<CheckedLine> firstLineIn(const QString& text) {
    // A reply often quotes the beginning of a line, so one that is not whole does not end the search.
    std::optional<Phrase> fault;
    for (const QRegularExpressionMatch& scheme : schemePattern().globalMatch(text)) {
        Result<CheckedLine> line = lineAtStartOf(QStringView(text).sliced(scheme.capturedEnd()));
        if (line) {
            return line;
        }
        fault = fault.value_or(line.error());
    }
    for (const QRegularExpressionMatch& word : wordPattern().globalMatch(text)) {
        if (Result<CheckedLine> line = lineAtStartOf(QStringView(text).sliced(word.capturedStart()))) {
            return line;
        }
    }
    if (fault) {
        return failure(*fault);
    }
    const QRegularExpressionMatch remains = remainsPattern().match(text);
    if (!remains.hasMatch()) {
        return failure(phrase("Net", "this is no invitation: one begins with gridfire://"));
    }
    const Result<CheckedLine> line = lineAtStartOf(QStringView(text).sliced(remains.capturedEnd()));
    return failure(line ? mistypedLine() : line.error());
}

} // namespace

std::string CheckedLine::text() const {
    const std::size_t bodyDigits = (bits.size() + bitsPerDigit - 1) / bitsPerDigit;
    Digits digits{version + versionOffset};
    appendNumber(digits, static_cast<int>(headDigits + bodyDigits + checksumDigits), headDigits - 1);
    digits.resize(headDigits + bodyDigits + checksumDigits);
    for (std::size_t place = 0; place < bits.size(); ++place) {
        digits[headDigits + (place / bitsPerDigit)] |= bits[place] ? (digitBase / 2) >> (place % bitsPerDigit) : 0;
    }
    const int checksum = checksumPrime - remainderOf(digits);
    digits.resize(headDigits + bodyDigits);
    appendNumber(digits, checksum, checksumDigits);

    std::string signs;
    for (const int digit : digits) {
        signs += digitSigns[digit];
    }
    if (signs.size() > hostDigits) {
        signs.insert(hostDigits, 1, '/');
    }
    return "gridfire://" + signs;
}

bool CheckedLine::isIn(const QString& text) {
    const QString plain = plainFormOf(text.left(longestPaste));
    return plain.contains(schemePattern()) || plain.contains(remainsPattern()) || firstLineIn(plain).has_value();
}

Result<CheckedLine> CheckedLine::find(const QString& text) {
    if (text.size() > longestPaste) {
        return failure(phrase("Net", "the text is too long to be an invitation: copy only the line with gridfire://"));
    }
    return firstLineIn(plainFormOf(text));
}

} // namespace gridfire::net
