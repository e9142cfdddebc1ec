#include "editor/panels/PropertyForm.h"

#include "editor/panels/WeightsField.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QSpinBox>

namespace gridfire {
namespace {

constexpr int narrowBoxWidth = 68;

class PanelManners final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* field, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool passesOn =
            (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) ||
            (event->type() == QEvent::Wheel && !static_cast<QWidget*>(field)->hasFocus());
        if (passesOn) {
            event->ignore();
        }
        return passesOn;
    }
};

} // namespace

void behaveInPanel(QWidget* field) {
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new PanelManners(field));
}

QSpinBox* makeSpinBox(const QString& name, int min, int max) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setFixedWidth(84);
    behaveInPanel(box);
    return box;
}

void showValue(QSpinBox& box, int value) {
    if (box.value() != value) {
        const QSignalBlocker blocker(box);
        box.setValue(value);
    }
}

PropertyForm::PropertyForm(const std::vector<PropertySpec>& specs, QWidget* parent) : QWidget(parent) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const PropertySpec& spec : specs) {
        std::visit([&](const auto& type) { addField(*form, spec, type); }, spec.type);
    }
}

void PropertyForm::setProperties(const Properties& properties) {
    m_properties = properties;
    for (const auto& refresh : m_refreshers) {
        refresh();
    }
}

void PropertyForm::drawPictures(const Theme& theme) {
    for (WeightsField* field : findChildren<WeightsField*>()) {
        field->drawPictures(theme);
    }
}

void PropertyForm::hideField(const std::string& key) {
    static_cast<QFormLayout*>(layout())->setRowVisible(findChild<QWidget*>(toQString(key)), false);
}

void PropertyForm::change(const PropertySpec& spec, Value value, bool isDefault, const QString& field) {
    if (isDefault && !spec.required) {
        m_properties.erase(spec.key);
    } else {
        m_properties[spec.key] = std::move(value);
    }
    Q_EMIT edited(spec, Properties(m_properties), field);
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const NumberType& type) {
    QSpinBox* box = makeSpinBox(toQString(spec.key), type.min, type.max);
    form.addRow(translate(spec.label), box);
    connect(box, &QSpinBox::valueChanged, this,
            [this, &spec, &type](int value) { change(spec, value, value == type.fallback, toQString(spec.key)); });
    m_refreshers.emplace_back(
        [this, box, &spec, &type] { showValue(*box, propertyOr(m_properties, spec.key, type.fallback)); });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const KeywordType& type) {
    auto* box = new QComboBox;
    box->setObjectName(toQString(spec.key));
    box->setMaxVisibleItems(20);
    behaveInPanel(box);
    if (!spec.required) {
        box->addItem(translate(type.unsetLabel), QString());
    }
    for (const Keyword& keyword : type.keywords) {
        box->addItem(translate(keyword.label), toQString(keyword.id));
    }
    form.addRow(translate(spec.label), box);
    connect(box, &QComboBox::activated, this, [this, box, &spec] {
        const QString id = box->currentData().toString();
        change(spec, id.toStdString(), id.isEmpty());
    });
    m_refreshers.emplace_back([this, box, &spec] {
        box->setCurrentIndex(
            std::max(box->findData(toQString(propertyOr<std::string>(m_properties, spec.key, {}))), 0));
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const WeightsType& type) {
    auto* field = new WeightsField(spec);
    form.addRow(field);
    connect(field, &WeightsField::edited, this, [this, &spec, &type](const Weights& weights, const QString& typedIn) {
        change(spec, weights, weights == type.fallback, typedIn);
    });
    m_refreshers.emplace_back(
        [this, field, &spec, &type] { field->setWeights(propertyOr(m_properties, spec.key, type.fallback)); });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const IntervalType& type) {
    QSpinBox* min = makeSpinBox(toQString(spec.key + ".least"), type.bounds.min, type.bounds.max);
    QSpinBox* max = makeSpinBox(toQString(spec.key + ".most"), type.bounds.min, type.bounds.max);
    min->setAccessibleName(tr("%1, at least").arg(translate(spec.label)));
    max->setAccessibleName(tr("%1, at most").arg(translate(spec.label)));
    for (QSpinBox* box : {min, max}) {
        box->setFixedWidth(narrowBoxWidth);
        // Or the 1 of a 12 that is being typed would drag the other end down.
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, min, max, &spec, &type](int value) {
            // The end that was moved pushes the other before it.
            const Interval interval{std::min(min->value(), value), std::max(max->value(), value)};
            showValue(*min, interval.min);
            showValue(*max, interval.max);
            change(spec, interval, interval == type.fallback, toQString(spec.key));
        });
    }
    auto* row = new QHBoxLayout;
    row->addWidget(min);
    row->addWidget(makeLabel(tr("to")));
    row->addWidget(max);
    row->addStretch();
    form.addRow(translate(spec.label), row);
    m_refreshers.emplace_back([this, min, max, &spec, &type] {
        const Interval interval = propertyOr(m_properties, spec.key, type.fallback);
        showValue(*min, interval.min);
        showValue(*max, interval.max);
    });
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const CharacterType& type) {
    KeywordType choices{.unsetLabel = type.unsetLabel};
    for (const char character : type.characters) {
        choices.keywords.push_back({{character}, Phrase::literal({character})});
    }
    addField(form, spec, choices);
}

} // namespace gridfire
