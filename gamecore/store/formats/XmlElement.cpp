#include "gamecore/store/formats/XmlElement.h"

#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/json/JsonTape.h"
#include "gamecore/store/text/Translate.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <cmath>

namespace gridfire {
namespace {

constexpr int maxAttributes = 100;
/// Far beyond any map in pixels, and far within what whole numbers hold.
constexpr double farthest = 1e9;

[[noreturn]] void failAt(long long line, long long column, Phrase cause) {
    throw FormatError(phrase("Store", "%1: %2")
                          .arg(phrase("Store", "line %1, column %2").arg(line).arg(column))
                          .arg(std::move(cause)));
}

QString textOf(const QByteArray& bytes) {
    static const QRegularExpression declaresLatin(R"(^<\?xml[^>]*encoding=["'](iso-8859-1|windows-1252|latin-?1))",
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr int headBytes = 100;
    return declaresLatin.match(QString::fromLatin1(bytes.left(headBytes))).hasMatch()
               ? decodeLeniently(bytes)
               : toQString(orRefuse(decodeText(bytes)));
}

/// Qt's parser compares every attribute of a tag with every other, and expands what a document type declares, before
/// it reports either. So these are looked for first.
void refuseBombs(const QString& text) {
    const auto refuse = [&](qsizetype at, Phrase cause) {
        const QStringView before = QStringView(text).left(at);
        failAt(before.count(u'\n') + 1, at - before.lastIndexOf(u'\n'), std::move(cause));
    };
    for (const QStringView declaration : {QStringView(u"<!ENTITY"), QStringView(u"<!ATTLIST")}) {
        if (const qsizetype at = text.indexOf(declaration); at >= 0) {
            refuse(at, phrase("Store", "it declares XML entities or attributes, which no level needs"));
        }
    }
    bool isInTag = false;
    QChar quote;
    int values = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        if (letter == '<') {
            isInTag = !QStringView(text).mid(at + 1).startsWith(u'!');
            quote = {};
            values = 0;
        } else if (!quote.isNull()) {
            quote = letter == quote ? QChar() : quote;
        } else if (letter == '>') {
            isInTag = false;
        } else if (isInTag && (letter == '"' || letter == '\'')) {
            quote = letter;
            if (++values > maxAttributes) {
                refuse(at, phrase("Store", "an element has too many attributes: the limit is %1").arg(maxAttributes));
            }
        }
    }
}

class TreeBuilder {
public:
    /// People leave empty lines above the declaration, where XML allows none.
    explicit TreeBuilder(const QString& text)
        : m_reader(text.trimmed()), m_linesAbove(QStringView(text).left(text.indexOf('<')).count(u'\n')) {
        m_reader.setNamespaceProcessing(false);
    }

    XmlElement build() && {
        XmlElement document;
        readInto(document, 0);
        if (m_reader.error() == QXmlStreamReader::PrematureEndOfDocumentError ||
            (!m_reader.hasError() && document.children.empty())) {
            fail(phrase("Store", "the file ends too early"));
        }
        if (m_reader.hasError()) {
            fail(phrase("Store", "this is not valid XML: %1").arg(m_reader.errorString().left(200)));
        }
        return std::move(document.children.front());
    }

private:
    int line() const { return static_cast<int>(m_reader.lineNumber() + m_linesAbove); }
    int column() const { return std::max(1, static_cast<int>(m_reader.columnNumber())); }
    [[noreturn]] void fail(Phrase cause) const { failAt(line(), column(), std::move(cause)); }

    /// Names repeat, so each is kept once.
    QString shared(QStringView name) { return *m_names.insert(name.toString()); }

    void count(qsizetype parts) {
        m_parts += parts;
        if (m_parts > qsizetype{2} * XmlElement::maxInFile || ++m_elements > XmlElement::maxInFile) {
            fail(phrase("Store", "it has too many elements: the limit is %1").arg(XmlElement::maxInFile));
        }
    }

    void readInto(XmlElement& parent, int depth) {
        while (!m_reader.atEnd() && m_reader.readNext() != QXmlStreamReader::EndElement) {
            if (m_reader.isCharacters()) {
                parent.text += m_reader.text();
            } else if (m_reader.isEntityReference()) {
                fail(phrase("Store", "the entity \"%1\" is unknown").arg(m_reader.name().left(40).toString()));
            } else if (m_reader.isStartElement()) {
                if (depth == JsonTape::maxNesting) {
                    fail(phrase("Store", "it is nested too deeply: the limit is %1 levels of nesting")
                             .arg(JsonTape::maxNesting));
                }
                const QXmlStreamAttributes attributes = m_reader.attributes();
                count(attributes.size() + 1);
                XmlElement child{.name = shared(m_reader.qualifiedName()), .line = line(), .column = column()};
                child.attributes.reserve(attributes.size());
                for (const QXmlStreamAttribute& attribute : attributes) {
                    child.attributes.emplace_back(shared(attribute.qualifiedName()), attribute.value().toString());
                }
                readInto(child, depth + 1);
                parent.children.push_back(std::move(child));
            }
        }
    }

    QXmlStreamReader m_reader;
    qsizetype m_linesAbove;
    QSet<QString> m_names;
    qsizetype m_parts = 0;
    int m_elements = 0;
};

const QString* find(const XmlElement& element, QStringView key) {
    const auto found = std::ranges::find_if(
        element.attributes, [key](const auto& each) { return each.first.compare(key, Qt::CaseInsensitive) == 0; });
    return found == element.attributes.end() ? nullptr : &found->second;
}

} // namespace

bool XmlElement::has(QStringView key) const {
    return find(*this, key) != nullptr;
}

QString XmlElement::operator[](QStringView key) const {
    const QString* value = find(*this, key);
    return value != nullptr ? *value : QString();
}

long long XmlElement::integer(QStringView key, long long min, long long max, std::optional<long long> fallback) const {
    if (!has(key)) {
        if (!fallback) {
            fail(phrase("Store", "\"%1\" is missing").arg(key.toString()));
        }
        return *fallback;
    }
    const std::optional<long long> number = wholeNumberIn((*this)[key], min, max);
    if (!number) {
        fail(phrase("Store", "\"%1\": expected a whole number from %2 to %3, found \"%4\"")
                 .arg(key.toString())
                 .arg(min)
                 .arg(max)
                 .arg(excerptOf((*this)[key])));
    }
    return *number;
}

double XmlElement::real(QStringView key) const {
    bool isNumber = true;
    const double number = has(key) ? (*this)[key].toDouble(&isNumber) : 0;
    if (!isNumber || !std::isfinite(number) || std::abs(number) > farthest) {
        fail(phrase("Store", "\"%1\": expected a number of ordinary size, found \"%2\"")
                 .arg(key.toString())
                 .arg(excerptOf((*this)[key])));
    }
    return number;
}

const XmlElement* XmlElement::child(QStringView wanted) const {
    const auto found = std::ranges::find_if(children, [wanted](const XmlElement& each) { return each.is(wanted); });
    return found == children.end() ? nullptr : &*found;
}

void XmlElement::fail(Phrase cause) const {
    failAt(line, column, std::move(cause));
}

XmlElement parseXml(const QByteArray& bytes) {
    const QString text = textOf(bytes);
    refuseBombs(text);
    return TreeBuilder(text).build();
}

QString rootNameOf(QStringView text) {
    text = text.trimmed();
    const bool isDeclared = text.startsWith(u"<?") || text.startsWith(u"<!");
    while (text.startsWith(u"<?") || text.startsWith(u"<!")) {
        const qsizetype end = text.startsWith(u"<!--") ? text.indexOf(u"-->") : 1;
        const qsizetype next = end < 0 ? -1 : text.indexOf(u'<', end);
        text = next < 0 ? QStringView() : text.mid(next);
    }
    static const QRegularExpression tag(R"(^<([A-Za-z][\w:.-]*)(\s+[\w:.-]+\s*=|\s*/?>|\s*$))");
    constexpr int headLetters = 200;
    const QString name = tag.match(text.left(headLetters).toString()).captured(1);
    return name.isEmpty() && isDeclared ? "?" : name;
}

} // namespace gridfire
