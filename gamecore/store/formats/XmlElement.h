#pragma once

#include "gamecore/store/formats/Source.h"

namespace gridfire {

/// An element of an XML file, with all that is in it. Whatever is wrong with one throws a FormatError that says
/// where it stands.
struct XmlElement {
    /// More than a file within the limit has, unless it was made to fill the memory.
    static constexpr int maxInFile = 400'000;

    bool has(QStringView key) const;
    /// Empty if it is missing.
    QString operator[](QStringView key) const;
    /// "12.0" is as good as "12". Without a fallback, the attribute is required.
    long long integer(QStringView key, long long min, long long max, std::optional<long long> fallback = {}) const;
    /// 0 if it is missing.
    double real(QStringView key) const;

    /// Names compare whatever their case.
    bool is(QStringView wanted) const { return name.compare(wanted, Qt::CaseInsensitive) == 0; }
    const XmlElement* child(QStringView wanted) const;

    [[noreturn]] void fail(Phrase cause) const;

    QString name;
    std::vector<std::pair<QString, QString>> attributes;
    QString text;
    std::vector<XmlElement> children;
    int line = 0;
    int column = 0;
};

/// Refuses entities, which can blow a small file up, and never fetches a document type.
XmlElement parseXml(const QByteArray& bytes);

/// The name of the first element, without parsing; empty if the text does not begin as XML does.
QString rootNameOf(QStringView text);

} // namespace gridfire
