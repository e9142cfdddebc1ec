#pragma once

#include "app/common/Program.h"

namespace gridfire {

/// Writes an id such as "roundSeconds" as command lines do: "round-seconds".
QString dashedName(std::string_view id);

/// One option of a match as it is written on a command line: `--round-seconds 60`, `--revenge` or `--no-revenge`,
/// `--items bomb,range`, `--kit bomb=2,kick`.
class RuleFlag {
public:
    explicit RuleFlag(PropertySpec spec);

    const std::string& key() const { return m_spec.key; }
    /// A flag that is on or off has two.
    QStringList names() const;

    /// The help names `usual` as the default, unless it is null.
    void addTo(CommandLine& line, const int* usual) const;
    /// Returns nothing if it was not given. It throws a UsageError for a value that the option cannot take.
    std::optional<Value> readFrom(const CommandLine& line) const;

private:
    bool isSwitch() const { return std::holds_alternative<FlagType>(m_spec.type); }
    std::optional<Value> readSwitch(const CommandLine& line) const;
    KeywordList parseList(const QString& text, const KeywordListType& type) const;
    Weights parseCounts(const QString& text, const WeightsType& type) const;

    PropertySpec m_spec;
    QString m_name;
};

} // namespace gridfire
