#include "app/terminal/screen/Text.h"

#include <cwchar>

namespace gridfire::terminal {
namespace {

constexpr char32_t lastAscii = U'~';

char32_t asciiFor(char32_t character) {
    constexpr std::u32string_view signs = U"·…×✓−–—─’“”„«»¡¿ß↑↓←→★☆";
    constexpr std::u32string_view standIns = U"-~x+----'\"\"\"\"\"!?s^v<>*.";
    static_assert(signs.size() == standIns.size());
    if (const std::size_t place = signs.find(character); place != std::u32string_view::npos) {
        return standIns[place];
    }
    const QString parts = QString::fromUcs4(&character, 1).normalized(QString::NormalizationForm_KD);
    return parts.front() >= u' ' && parts.front().unicode() <= lastAscii ? parts.front().unicode() : U'?';
}

bool isInvisible(char32_t character) {
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

} // namespace

std::vector<Letter> lettersOf(const QString& text, Charset charset) {
    std::vector<Letter> letters;
    for (const char32_t character : text.toStdU32String()) {
        if (isInvisible(character)) {
            continue;
        }
        // As ncurses will count it.
        const int width = wcwidth(static_cast<wchar_t>(character));
        if (width == 0) {
            if (charset == Charset::Unicode && !letters.empty()) {
                Letter& base = letters.back().front() == 0 ? letters[letters.size() - 2] : letters.back();
                base[base[1] == 0 ? 1 : 2] = character;
            }
            continue;
        }
        const bool isShown = character <= lastAscii || (charset == Charset::Unicode && width > 0);
        letters.push_back({isShown ? character : asciiFor(character)});
        if (width > 1) {
            letters.push_back({isShown ? U'\0' : U'?'});
        }
    }
    return letters;
}

int widthOf(const QString& text) {
    return static_cast<int>(lettersOf(text, Charset::Unicode).size());
}

QString fitted(QString text, int width) {
    if (width <= 0) {
        return {};
    }
    if (widthOf(text) > width) {
        text.truncate(qsizetype{width} * qsizetype{std::tuple_size_v<Letter>});
        while (widthOf(text) >= width) {
            text.chop(text.back().isLowSurrogate() ? 2 : 1);
        }
        text += u'…';
    }
    return text + QString(width - widthOf(text), ' ');
}

QStringList wrapped(const QString& text, int width) {
    QStringList lines;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || widthOf(lines.back()) + 1 + widthOf(word) > width) {
            lines.push_back(word);
        } else {
            lines.back() += ' ' + word;
        }
    }
    return lines;
}

QString plainTextOf(const Line& line) {
    QString text;
    for (const Span& span : line) {
        text += span.text;
    }
    return text;
}

Lines paragraph(const QString& text, int width, Style style) {
    Lines lines;
    for (const QString& line : wrapped(text, width)) {
        lines.push_back({{line, style}});
    }
    return lines;
}

} // namespace gridfire::terminal
