#include "editor/panels/PropertyForm.h"

#include "editor/panels/fields/PropertyField.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QFormLayout>

namespace gridfire {

void giveSeed(Properties& properties, std::span<const PropertySpec> specs) {
    for (const PropertySpec& spec : specs) {
        if (std::holds_alternative<SeedType>(spec.type)) {
            properties.try_emplace(spec.key, freshSeed());
        }
    }
}

FieldAdviser adviserOf(const Game& game, PropertyList list) {
    return [&aid = designAidOf(game), list](const PropertySpec& spec, const Properties& values) {
        return aid.adviseOn(list, spec.key, values);
    };
}

PropertyForm::PropertyForm(std::span<const PropertySpec> specs, FieldAdviser adviser) : m_adviser(std::move(adviser)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (Phrase heading; const PropertySpec& spec : specs) {
        if (std::exchange(heading, spec.heading) != spec.heading) {
            form->addRow(makeLabel(translate(heading), "heading"));
        }
        addEntry(*form, spec);
    }
}

void PropertyForm::addEntry(QFormLayout& form, const PropertySpec& spec) {
    const int first = form.rowCount();
    PropertyField* field = addFieldFor(form, spec, adviceOn(spec));
    if (!spec.hint.source().empty()) {
        QLabel* hint = makeWrappedLabel(translate(spec.hint), "dim");
        hint->setFont(fontOf(11, QFont::Normal));
        form.addRow(hint);
    }
    m_entries.push_back({field, first, form.rowCount()});
    connect(field, &PropertyField::edited, this,
            [this, &spec](const Value& value, bool isDefault, const QString& typedIn) {
                if (isDefault && !spec.required) {
                    m_properties.erase(spec.key);
                } else {
                    m_properties[spec.key] = value;
                }
                Q_EMIT edited(spec, Properties(m_properties), typedIn);
            });
    connect(field, &PropertyField::drawRequested, this, [this, &spec] { Q_EMIT drawRequested(spec); });
    connect(field, &PropertyField::cutRequested, this, [this, &spec](int index) { Q_EMIT cutRequested(spec, index); });
}

FieldAdvice PropertyForm::adviceOn(const PropertySpec& spec) const {
    return m_adviser ? m_adviser(spec, m_properties) : FieldAdvice();
}

void PropertyForm::setProperties(const Properties& properties) {
    m_properties = properties;
    refresh();
}

void PropertyForm::refresh() {
    auto* form = static_cast<QFormLayout*>(layout());
    for (const Entry& entry : m_entries) {
        const PropertySpec& spec = entry.field->spec();
        const FieldAdvice advice = adviceOn(spec);
        entry.field->show({m_properties, advice, m_monsters});
        const bool isShown =
            !entry.isHidden && (advice.applies || m_properties.contains(spec.key) || entry.field->isBeingTypedIn());
        for (int row = entry.first; row < entry.end; ++row) {
            form->setRowVisible(row, isShown);
        }
    }
}

void PropertyForm::showWires(const PropertySpec& spec, const QStringList& ends) {
    for (const Entry& entry : m_entries) {
        if (entry.field->spec().key == spec.key) {
            entry.field->showWires(ends);
        }
    }
}

void PropertyForm::drawPictures(const std::shared_ptr<const Theme>& theme) {
    for (const Entry& entry : m_entries) {
        entry.field->drawPictures(theme);
    }
}

void PropertyForm::hideField(const std::string& key) {
    for (Entry& entry : m_entries) {
        entry.isHidden = entry.isHidden || entry.field->spec().key == key;
    }
    refresh();
}

} // namespace gridfire
