#include "editor/panels/PropertyForm.h"

#include "gamecore/store/Translate.h"
#include "ui/style/Widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QSpinBox>

namespace gridfire {
namespace {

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

QSpinBox* makeSpinBox(const QString& name, int least, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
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

void PropertyForm::change(const PropertySpec& spec, Value value, bool isDefault) {
    if (isDefault && !spec.required) {
        m_properties.erase(spec.key);
    } else {
        m_properties[spec.key] = std::move(value);
    }
    Q_EMIT edited(spec, Properties(m_properties));
}

void PropertyForm::addField(QFormLayout& form, const PropertySpec& spec, const NumberType& type) {
    QSpinBox* box = makeSpinBox(toQString(spec.key), type.least, type.most);
    form.addRow(translate(spec.label), box);
    connect(box, &QSpinBox::valueChanged, this,
            [this, &spec, &type](int value) { change(spec, value, value == type.fallback); });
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
    form.addRow(makeLabel(tr("%1, by weight:").arg(translate(spec.label)), "dim"));
    for (const Keyword& keyword : type.keywords) {
        QSpinBox* box = makeSpinBox(toQString(spec.key + '.' + keyword.id), 0, WeightsType::mostWeight);
        QLabel* label = makeLabel();
        label->setIndent(10);
        label->setBuddy(box);
        form.addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, [this, &spec, &type, &keyword](int weight) {
            Weights weights = propertyOr(m_properties, spec.key, type.fallback);
            weights[keyword.id] = weight;
            std::erase_if(weights, [](const auto& each) { return each.second == 0; });
            change(spec, weights, weights == type.fallback);
        });
        m_refreshers.emplace_back([this, box, label, &spec, &type, &keyword] {
            Weights weights = propertyOr(m_properties, spec.key, type.fallback);
            double total = 0;
            for (const auto& [id, weight] : weights) {
                total += weight;
            }
            const int weight = weights[keyword.id];
            showValue(*box, weight);
            label->setText(weight == 0
                               ? translate(keyword.label)
                               : tr("%1 (%2%)").arg(translate(keyword.label)).arg(qRound(100 * weight / total)));
        });
    }
}

} // namespace gridfire
