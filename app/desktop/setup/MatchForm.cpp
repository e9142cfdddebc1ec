#include "app/desktop/setup/MatchForm.h"

#include "app/desktop/setup/DeckForm.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QComboBox>
#include <QMetaProperty>

#include <ranges>
#include <set>

namespace gridfire {
namespace {

/// Returns the name of the property that holds a field's value as a number.
const char* valuePropertyOf(const QWidget* field) {
    return qobject_cast<const QComboBox*>(field) != nullptr ? "currentIndex"
                                                            : field->metaObject()->userProperty().name();
}

QVariant valueOf(const QWidget* field) {
    return field->property(valuePropertyOf(field));
}

void setValueOf(QWidget* field, const QVariant& value) {
    field->setProperty(valuePropertyOf(field), value);
}

} // namespace

QString setupSettingOf(const Game& game, const QString& name) {
    return "setup/" + toQString(game.info().id) + '.' + name;
}

QPushButton* makeSwitch(const QString& name, const QString& label) {
    QPushButton* button = makeButton(name, {}, {});
    button->setCheckable(true);
    const auto showState = [button, label](bool isOn) {
        button->setText((isOn ? MatchForm::tr("%1: on") : MatchForm::tr("%1: off")).arg(label));
        button->setIcon(icon(isOn ? "check" : "close"));
    };
    QObject::connect(button, &QPushButton::toggled, button, showState);
    showState(false);
    return button;
}

MatchForm::MatchForm(const Game& game, std::vector<Level> levels, const Library& library, QObject* parent)
    : QObject(parent), m_game(game), m_levels(std::move(levels)) {
    const std::vector<const MatchFormat*> formats = formatsFor(game, m_levels);
    if (game.info().parts.find<part::Deck>() != nullptr) {
        m_deck = new DeckForm(game, m_levels, library);
        connect(m_deck, &DeckForm::changed, this, &MatchForm::enableFields);
    }
    for (const MatchFormat* format : formats | std::views::drop(m_deck == nullptr ? 1 : formats.size())) {
        auto* toggle =
            static_cast<QAbstractButton*>(addField({format->id(), format->label(), FlagType{false}}, Role::Format));
        toggle->setToolTip(translate(format->hint()));
        connect(toggle, &QAbstractButton::toggled, this, [this, toggle](bool isOn) {
            for (const Field& other : m_fields) {
                if (isOn && other.role == Role::Format && other.widget != toggle) {
                    setValueOf(other.widget, false);
                }
            }
            enableFields();
        });
    }
    // Formats that have an option of the same key share its field.
    std::set<std::string> keys;
    for (const MatchFormat* format : formats) {
        for (const PropertySpec& spec : format->options(levelCount())) {
            if (keys.insert(spec.key).second) {
                addField(spec, Role::Option);
            }
        }
    }
    for (const PropertySpec& spec :
         missionOf(game, m_levels.front()) ? std::vector<PropertySpec>() : switchOptionsOf(game.info())) {
        addField(spec, Role::Switch);
    }
    enableFields();
}

MatchForm::MatchForm(const Game& game, std::vector<Level> levels, const Library& library, QHBoxLayout& row)
    : MatchForm(game, std::move(levels), library, &row) {
    recall();
    QVBoxLayout* switches = makeColumn({stretch(), stretch()}, {.spacing = 4});
    QVBoxLayout* flags = makeColumn({stretch(), stretch()}, {.spacing = 4});
    for (const Field& field : m_fields) {
        if (field.isFlag()) {
            QVBoxLayout* column = field.role == Role::Switch ? switches : flags;
            column->insertWidget(column->count() - 1, field.widget);
        } else {
            QLabel* label = makeLabel(translate(field.spec.label), "dim");
            row.addLayout(
                makeColumn({stretch(), {label, 0, Qt::AlignHCenter}, field.widget, stretch()}, {.spacing = 6}));
        }
    }
    if (m_deck != nullptr) {
        row.addWidget(m_deck, 100);
    } else if (std::ranges::all_of(m_fields, &Field::isFlag)) {
        const std::optional<Mission> mission = missionOf(game, m_levels.front());
        row.addWidget(makeWrappedLabel(translate(mission ? mission->goal : game.info().goal), "heading"), 100);
    }
    row.addLayout(switches);
    row.addLayout(flags);
}

QWidget* MatchForm::addField(const PropertySpec& spec, Role role) {
    QWidget* widget = makeWidget(spec);
    widget->setObjectName(toQString(spec.key));
    if (!std::holds_alternative<KeywordType>(spec.type)) {
        setValueOf(widget, std::get<int>(spec.fallback()));
    }
    m_fields.push_back({spec, role, widget});
    return widget;
}

QWidget* MatchForm::makeWidget(const PropertySpec& spec) const {
    if (const auto* keywords = std::get_if<KeywordType>(&spec.type)) {
        auto* box = new QComboBox;
        for (const Keyword& keyword : keywords->keywords) {
            box->addItem(translate(keyword.label));
        }
        connect(box, &QComboBox::activated, this, &MatchForm::changed);
        return box;
    }
    const auto* number = std::get_if<NumberType>(&spec.type);
    if (number == nullptr) {
        QPushButton* button = makeSwitch(toQString(spec.key), translate(spec.label));
        connect(button, &QPushButton::clicked, this, &MatchForm::changed);
        return button;
    }
    auto* stepper = new Stepper(number->min, number->max);
    for (const QPushButton* button : stepper->findChildren<QPushButton*>()) {
        connect(button, &QPushButton::clicked, this, &MatchForm::changed);
    }
    return stepper;
}

const MatchFormat& MatchForm::format() const {
    const std::vector<const MatchFormat*> formats = formatsFor(m_game, m_levels);
    for (const Field& field : m_fields) {
        if (field.role == Role::Format && valueOf(field.widget).toBool()) {
            return **std::ranges::find(formats, field.spec.key, &MatchFormat::id);
        }
    }
    return m_deck != nullptr ? m_deck->format() : *formats.front();
}

void MatchForm::enableFields() {
    const std::vector<PropertySpec> options = format().options(levelCount());
    for (const Field& field : m_fields) {
        field.widget->setEnabled(field.role != Role::Option ||
                                 std::ranges::count(options, field.spec.key, &PropertySpec::key) > 0);
    }
    Q_EMIT changed();
}

void MatchForm::offerPlayingThrough() {
    // The fields are set from the last, so that the first format that fits stays on.
    for (const Field& field : m_fields | std::views::reverse) {
        if (field.role == Role::Format) {
            setValueOf(field.widget, termsOf(m_game.info(), {field.spec.key}, levelCount()).lastRound == levelCount());
        } else if (field.role == Role::Option && field.isFlag()) {
            setValueOf(field.widget, std::get<int>(field.spec.fallback()));
        }
    }
    Q_EMIT changed();
}

void MatchForm::offerRun() {
    if (m_deck != nullptr) {
        m_deck->offerRun();
    }
}

MatchSetup MatchForm::setup(Seed random) const {
    MatchSetup setup{.levels = m_deck != nullptr ? m_deck->levels() : m_levels, .rules = {format().id()}};
    for (const Field& field : m_fields) {
        const int value = valueOf(field.widget).toInt();
        if (const auto* keywords = std::get_if<KeywordType>(&field.spec.type)) {
            setup.rules.options[field.spec.key] = keywords->keywords[std::max(value, 0)].id;
        } else if (field.role != Role::Format) {
            setup.rules.options[field.spec.key] = value;
        }
    }
    setup.setSeed(m_game.info(), random, m_deck != nullptr ? m_deck->seed() : std::nullopt);
    return setup;
}

void MatchForm::remember() const {
    if (m_deck != nullptr) {
        m_deck->remember();
    }
    UserSettings settings;
    for (const Field& field : m_fields) {
        settings.setValue(settingOf(field), valueOf(field.widget));
    }
}

QString MatchForm::settingOf(const Field& field) const {
    return setupSettingOf(m_game, m_prefix + toQString(field.spec.key));
}

void MatchForm::recall() {
    const UserSettings settings;
    for (const Field& field : m_fields) {
        setValueOf(field.widget, settings.value(settingOf(field), valueOf(field.widget)));
    }
}

void MatchForm::recallAs(const QString& name) {
    m_prefix = name + '.';
    recall();
}

} // namespace gridfire
