#pragma once

#include "gamecore/match/MatchRules.h"

#include <QObject>

namespace gridfire {

/// The format and the rules that are being chosen for a match. A form and its sheet of rules both show one of these.
///
/// A *mode* is the game's first format, or one that changes how rounds are played. The other formats are *variants* of
/// the first mode.
class RuleChoice final : public QObject {
    Q_OBJECT

public:
    /// There is at least one level. It begins with the defaults.
    RuleChoice(const Game& game, std::span<const Level> levels);

    const Game& game() const { return m_game; }
    MatchRules rules() const;

    std::vector<const MatchFormat*> modes() const;
    std::vector<const MatchFormat*> variants() const;
    const MatchFormat& format() const { return *m_format; }
    const MatchFormat& mode() const { return changesRounds(*m_format) ? *m_format : *m_formats.front(); }
    void chooseFormat(const MatchFormat& format);
    /// If each level was to be played once, it still is.
    void chooseMode(const MatchFormat& mode);
    /// Plays each level once and in order, in the present mode.
    void playThrough();
    /// Plays the levels in a random order, until somebody has the wins needed.
    void shuffleLevels();

    /// Returns the options of all formats. Those that have one key are listed once.
    std::vector<PropertySpec> formatOptions() const;
    /// Returns the options that the match has in any format. A mission has none.
    const std::vector<PropertySpec>& commonOptions() const { return m_commonOptions; }
    /// Whether the present mode, or a variant of it, has this option of a format.
    bool belongsToMode(const std::string& key) const;
    /// Whether the option makes a difference to the match as it is now.
    bool hasEffect(const std::string& key) const;
    void setHasTeams(bool hasTeams) { m_hasTeams = hasTeams; }

    /// Returns nothing for an option that is not set.
    std::optional<Value> value(const std::string& key) const;
    /// Returns the value of a number or a flag, or else its default.
    int number(const PropertySpec& spec) const;
    void set(const std::string& key, std::optional<Value> value);
    /// These are the values of the common options that differ from their defaults.
    const Properties& commonRules() const { return m_common; }
    void setCommonRules(const Properties& values);

    /// Takes over rules that somebody else has chosen, and that have been checked. From then on, the user can only
    /// look.
    void follow(const MatchRules& rules);
    bool isReadOnly() const { return m_isReadOnly; }

    /// `prefix` goes before the names of the settings. What they lack stays as it is.
    void recall(const QString& prefix);
    /// Without `withLength`, it leaves out the variant and the formats' options.
    void remember(const QString& prefix, bool withLength) const;

Q_SIGNALS:
    /// It also comes when a change was refused, so that buttons show the truth again.
    void changed();

private:
    bool changesRounds(const MatchFormat& format) const;
    bool playsThrough() const;
    void turnToPlayingThrough();
    void turnFromPlayingThrough();
    /// Each mode has its own numbers, since their rounds differ in length.
    std::string slotOf(const MatchFormat& format, const PropertySpec& option) const;
    void recallFormat(const QString& prefix);

    const Game& m_game;
    int m_levelCount;
    std::vector<const MatchFormat*> m_formats;
    const MatchFormat* m_format;
    std::vector<PropertySpec> m_commonOptions;
    /// The values of the formats' options, by their slots.
    Properties m_slots;
    Properties m_common;
    bool m_hasTeams = false;
    bool m_isReadOnly = false;
};

} // namespace gridfire
