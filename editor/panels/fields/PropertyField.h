#pragma once

#include "gamecore/model/parts/Designing.h"

#include <QObject>
#include <QStringList>

class QFormLayout;

namespace gridfire {

struct BoxChoice;
class Theme;

/// What a field shows itself from.
struct FieldState {
    const Properties& properties;
    FieldAdvice advice;
    /// The choices of a field that names a monster.
    const std::vector<BoxChoice>& monsters;
};

/// The widgets with which one property is edited. Its constructor adds them to a form's layout, whose widget owns the
/// field too. The spec must outlive it.
class PropertyField : public QObject {
    Q_OBJECT

public:
    const PropertySpec& spec() const { return m_spec; }

    /// Does not signal.
    virtual void show(const FieldState& /*state*/) {}
    /// Gives keywords that stand for things their pictures.
    virtual void drawPictures(const std::shared_ptr<const Theme>& /*theme*/) {}
    /// Says what is at the other ends of a link's wires.
    virtual void showWires(const QStringList& /*ends*/) {}
    /// A field stays in sight while this holds, even if it has come to have no effect.
    virtual bool isBeingTypedIn() const { return false; }

Q_SIGNALS:
    /// `typedIn` names the box that is being typed in. It is empty after a choice.
    void edited(const gridfire::Value& value, bool isDefault, const QString& typedIn = {});
    void drawRequested();
    void cutRequested(int index);

protected:
    PropertyField(QFormLayout& form, const PropertySpec& spec);

    /// The property's key, which is the object name of the field's main widget.
    QString name() const;
    QString label() const;

private:
    const PropertySpec& m_spec;
};

/// Adds the field that suits the spec's type.
PropertyField* addFieldFor(QFormLayout& form, const PropertySpec& spec, const FieldAdvice& advice);

// Each family of fields has a source file of its own.
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const NumberType& type, const FieldAdvice& advice);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const IntervalType& type);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const FlagType& type);

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type,
                        const FieldAdvice& advice);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const CharacterType& type);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const KeywordListType& type);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const MonsterType& type);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const WeightsType& type,
                        const FieldAdvice& advice);

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const TextType& type);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const SeedType& type);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const ColourType& type);

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const LinkType& type);
PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const AreaType& type);

/// It is short enough to read out.
int freshSeed();

} // namespace gridfire
