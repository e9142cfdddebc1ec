#pragma once

#include "app/terminal/screen/Style.h"
#include "gamecore/store/text/Translate.h"

#include <QStringList>

namespace gridfire::terminal {

enum class Charset : std::uint8_t { Ascii, Unicode };

/// What one column of the screen shows: a character, and the marks that combine with it. It is empty in the second
/// column of a wide character.
using Letter = std::array<char32_t, 3>;

/// Returns one letter a column. Whatever could steer a terminal, or is not in the charset, is left out or replaced.
std::vector<Letter> lettersOf(const QString& text, Charset charset);

int widthOf(const QString& text);

/// Cuts or pads the text to exactly this width.
QString fitted(QString text, int width);

/// Breaks the text into lines, between words where it can.
QStringList wrapped(const QString& text, int width);

struct Span {
    QString text;
    Style style;
};
using Line = std::vector<Span>;
using Lines = std::vector<Line>;

QString plainTextOf(const Line& line);

inline int widthOf(const Line& line) {
    return widthOf(plainTextOf(line));
}

Lines paragraph(const QString& text, int width, Style style = {});

template <typename T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace gridfire::terminal
