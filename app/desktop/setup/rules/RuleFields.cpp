#include "app/desktop/setup/rules/RuleFields.h"

#include "app/desktop/setup/rules/RuleChoice.h"
#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/store/text/Translate.h"
#include "ui/input/PadControl.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>

namespace gridfire {
namespace {

/// This names the translation context of the texts.
struct RuleFields {
    Q_DECLARE_TR_FUNCTIONS(RuleFields)
};

/// Calls `show` now, and whenever the choice changes.
void followChoice(RuleChoice& choice, const PropertySpec& spec, QWidget* field, const std::function<void()>& show) {
    field->setObjectName(toQString(spec.key));
    field->setStatusTip(translate(spec.hint));
    const auto refresh = [&choice, key = spec.key, field, show] {
        field->setEnabled(choice.hasEffect(key));
        show();
    };
    QObject::connect(&choice, &RuleChoice::changed, field, refresh);
    refresh();
}

/// One place of a dial.
struct DialStop {
    std::optional<Value> value;
    QString label;
};

std::vector<DialStop> stopsOf(const PropertySpec& spec, const GameInfo& game) {
    std::vector<DialStop> stops;
    if (const auto* type = std::get_if<KeywordType>(&spec.type)) {
        if (!type->unsetLabel.source().empty()) {
            stops.push_back({std::nullopt, translate(type->unsetLabel)});
        }
        for (const Keyword& keyword : type->keywords) {
            stops.push_back({keyword.id, translate(keyword.label)});
        }
        return stops;
    }
    constexpr int maxSteps = 40;
    const auto& type = std::get<NumberType>(spec.type);
    // A house rule that has its default leaves the level as it is. A board game's are its clock, which no level has.
    const QString usual = game.isTurnBased() ? RuleFields::tr("None") : RuleFields::tr("As the level says");
    for (int number = type.min; number <= type.max; number += std::max((type.max - type.min) / maxSteps, 1)) {
        stops.push_back({number, number == type.fallback ? usual : QString::number(number)});
    }
    return stops;
}

Weights countsIn(const std::optional<Value>& value) {
    if (const auto* ids = value ? std::get_if<KeywordList>(&*value) : nullptr) {
        Weights counts;
        std::ranges::for_each(*ids, [&counts](const std::string& id) { counts[id] = 1; });
        return counts;
    }
    return value ? std::get<Weights>(*value) : Weights();
}

bool asksForFewer(QEvent* event) {
    if (const PadEvent* pad = PadEvent::from(event)) {
        return pad->isDown && pad->control == PadControl::X;
    }
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        return key == Qt::Key_Minus || key == Qt::Key_Backspace || key == Qt::Key_Delete;
    }
    return event->type() == QEvent::ContextMenu;
}

/// The buttons of a list of keywords, or of counts of them.
class RulePictures final : public QWidget {
public:
    RulePictures(RuleChoice& choice, const PropertySpec& spec)
        : m_choice(choice), m_key(spec.key), m_isList(std::holds_alternative<KeywordListType>(spec.type)),
          m_keywords(m_isList ? std::get<KeywordListType>(spec.type).keywords
                              : std::get<WeightsType>(spec.type).keywords),
          m_maxCount(m_isList ? 1 : std::get<WeightsType>(spec.type).maxCount.value_or(1)) {
        constexpr int columns = 8;
        auto* grid = new QGridLayout;
        grid->setSpacing(0);
        for (const Keyword& keyword : m_keywords) {
            grid->addWidget(makePicture(keyword), grid->count() / columns, grid->count() % columns);
        }
        makeColumn({makeShortcuts(), {grid, 1}}, {this, QMargins(), 4});
        followChoice(choice, spec, this, [this] { refresh(); });
    }

private:
    QLayout* makeShortcuts() {
        QHBoxLayout* row = makeRow({}, {.spacing = 4});
        const auto add = [this, row](const QString& name, const QString& label, const std::optional<Value>& value) {
            QPushButton* chip =
                makeChip(toQString(m_key) + '.' + name, label, [this, value] { m_choice.set(m_key, value); });
            row->addWidget(chip);
            m_shortcuts.emplace_back(chip, value);
        };
        add("asLevel", RuleFields::tr("As the level has them"), std::nullopt);
        if (m_isList) {
            const auto ids = m_keywords | std::views::transform(&Keyword::id);
            add("all", RuleFields::tr("All"), KeywordList(ids.begin(), ids.end()));
            add("none", RuleFields::tr("None"), KeywordList());
        } else if (!m_choice.isReadOnly()) {
            row->addWidget(makeLabel(RuleFields::tr("A right click, − or X takes one away."), "dim"));
        }
        row->addStretch();
        return row;
    }

    QWidget* makePicture(const Keyword& keyword) {
        constexpr int side = 48;
        auto* button = m_buttons[keyword.id] =
            new PictureButton(toQString(m_key + '.' + keyword.id), translate(keyword.label));
        button->setIcon(Theme::of(m_choice.game()).picture(keyword.look, keyword.pose, side, devicePixelRatio()));
        button->setIconSize({side, side});
        button->setMinimumSize(60, 56);
        button->setStatusTip(RuleFields::tr("%1: %2").arg(translate(keyword.label), translate(keyword.hint)));
        connect(button, &QPushButton::clicked, this, [this, id = keyword.id] { count(id, 1); });
        filterEvents(*button, [this, id = keyword.id](QObject* /*button*/, QEvent* event) {
            const bool isUsed = asksForFewer(event);
            if (isUsed) {
                event->accept();
                count(id, -1);
            }
            return isUsed;
        });
        return button;
    }

    void count(const std::string& id, int step) {
        Weights counts = countsIn(m_choice.value(m_key));
        counts[id] = std::max(counts[id] + step, 0) % (m_maxCount + 1);
        std::erase_if(counts, [](const auto& each) { return each.second == 0; });
        const auto ids = counts | std::views::keys;
        m_choice.set(m_key, m_isList ? Value(KeywordList(ids.begin(), ids.end())) : Value(counts));
    }

    void refresh() {
        const std::optional<Value> value = m_choice.value(m_key);
        const Weights counts = countsIn(value);
        for (const auto& [id, button] : m_buttons) {
            button->setChecked(counts.contains(id));
            button->setFades(m_isList && value);
            button->setCount(counts.contains(id) && !m_isList ? counts.at(id) : 0);
        }
        for (const auto& [chip, meant] : m_shortcuts) {
            chip->setChecked(value == meant);
        }
    }

    RuleChoice& m_choice;
    std::string m_key;
    bool m_isList;
    std::vector<Keyword> m_keywords;
    int m_maxCount;
    std::map<std::string, PictureButton*> m_buttons;
    std::vector<std::pair<QPushButton*, std::optional<Value>>> m_shortcuts;
};

} // namespace

QWidget* makeRuleSwitch(RuleChoice& choice, const PropertySpec& spec) {
    QPushButton* button = makeSwitch({}, translate(spec.label));
    button->setProperty("role", "switch");
    QObject::connect(button, &QPushButton::clicked, &choice,
                     [&choice, key = spec.key](bool isOn) { choice.set(key, isOn ? 1 : 0); });
    followChoice(choice, spec, button, [&choice, spec, button] { button->setChecked(choice.number(spec) != 0); });
    return button;
}

QWidget* makeRuleStepper(RuleChoice& choice, const PropertySpec& spec) {
    auto* stepper = new Stepper(rangeOf(spec).min, rangeOf(spec).max);
    for (QPushButton* button : stepper->findChildren<QPushButton*>()) {
        button->setVisible(!choice.isReadOnly());
        QObject::connect(button, &QPushButton::clicked, &choice,
                         [&choice, key = spec.key, stepper] { choice.set(key, stepper->value()); });
    }
    followChoice(choice, spec, stepper, [&choice, spec, stepper] { stepper->setValue(choice.number(spec)); });
    auto* field = new QWidget;
    makeColumn({stretch(), {makeLabel(translate(spec.label), "dim"), 0, Qt::AlignHCenter}, stepper, stretch()},
               {field, QMargins(), 4});
    return field;
}

QWidget* makeRuleDial(RuleChoice& choice, const PropertySpec& spec) {
    const std::vector<DialStop> stops = stopsOf(spec, choice.game().info());
    // A value between two stops, as a command line can give, counts as the higher.
    const auto place = [&choice, key = spec.key, stops] {
        const std::optional<Value> value = choice.value(key);
        const auto stop = std::ranges::find_if(stops, [&](const DialStop& each) {
            return value && std::holds_alternative<int>(*value) ? each.value >= value : each.value == value;
        });
        return static_cast<int>(stop != stops.end() ? stop - stops.begin() : 0);
    };
    const auto makeArrow = [&](const QString& name, const QString& picture, int step) {
        const auto turn = [&choice, key = spec.key, stops, place, step] {
            choice.set(key, stops[(place() + step + stops.size()) % stops.size()].value);
        };
        QPushButton* arrow = makeButton(toQString(spec.key) + '.' + name, {}, turn, "chip");
        arrow->setIcon(icon(picture));
        arrow->setAccessibleName(translate(spec.label));
        arrow->setAutoRepeat(true);
        return arrow;
    };
    auto* dial = new QWidget;
    QLabel* caption = makeLabel(translate(spec.label), "dim");
    QLabel* shown = makeLabel({}, "story");
    for (QLabel* label : {caption, shown}) {
        label->setAlignment(Qt::AlignCenter);
    }
    QHBoxLayout* row = makeRow({}, {dial, QMargins(), 4});
    row->addLayout(makeColumn({caption, shown}, {.spacing = 0}), 1);
    if (!choice.isReadOnly()) {
        row->insertWidget(0, makeArrow("less", "chevron-left", -1));
        row->addWidget(makeArrow("more", "chevron-right", 1));
    }
    followChoice(choice, spec, dial, [&choice, key = spec.key, stops, place, shown] {
        const std::optional<Value> value = choice.value(key);
        const int* number = value ? std::get_if<int>(&*value) : nullptr;
        shown->setText(number != nullptr ? QString::number(*number) : stops[place()].label);
    });
    return dial;
}

QWidget* makeRulePictures(RuleChoice& choice, const PropertySpec& spec) {
    return new RulePictures(choice, spec);
}

} // namespace gridfire
