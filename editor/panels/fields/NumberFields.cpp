// The fields for numbers: plain ones, teams, intervals and flags.
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/panels/fields/PropertyField.h"
#include "gamecore/model/StartTeams.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLocale>
#include <QSpinBox>
#include <QToolButton>

#include <cmath>

namespace gridfire {
namespace {

class NumberField final : public PropertyField {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PropertyForm)

public:
    NumberField(QFormLayout& form, const PropertySpec& spec, const NumberType& type, bool countsTicks)
        : PropertyField(form, spec), m_type(type), m_fallback(type.fallback),
          m_box(makeSpinBox(name(), type.min, type.max)), m_seconds(countsTicks ? makeLabel({}, "dim") : nullptr) {
        if (countsTicks) {
            m_seconds->setObjectName(name() + ".seconds");
            m_box->setSingleStep(ticksPerSecond / 4);
            m_box->setAccessibleName(label());
            m_box->setToolTip(tr("%1 ticks make a second").arg(ticksPerSecond));
            auto* both = new QWidget;
            makeRow({m_box, {m_seconds, 1}}, {both, QMargins()});
            form.addRow(label(), both);
        } else {
            form.addRow(label(), m_box);
        }
        connect(m_box, &QSpinBox::valueChanged, this,
                [this](int value) { Q_EMIT edited(value, value == m_fallback, name()); });
    }

    void show(const FieldState& state) override {
        m_fallback = state.advice.fallback.value_or(m_type.fallback);
        showValue(*m_box, propertyOr(state.properties, spec().key, m_fallback));
        if (m_seconds != nullptr) {
            const double hundredths = std::round(100.0 * m_box->value() / ticksPerSecond);
            m_seconds->setText(tr("%1 s").arg(QLocale().toString(hundredths / 100)));
        }
    }

    bool isBeingTypedIn() const override { return m_box->hasFocus(); }

private:
    const NumberType& m_type;
    int m_fallback;
    QSpinBox* m_box;
    QLabel* m_seconds;
};

/// It has a button for each team, in the team's colour, which is named KEY.NUMBER.
class TeamField final : public PropertyField {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PropertyForm)

public:
    TeamField(QFormLayout& form, const PropertySpec& spec, const NumberType& type)
        : PropertyField(form, spec), m_buttons(new QButtonGroup(this)) {
        auto* field = new QWidget;
        QHBoxLayout* row = makeRow({}, {.spacing = 0});
        makeColumn({makeLabel(label()), row}, {field, QMargins(), 2});
        for (int team = 0; team <= type.max; ++team) {
            auto* button = new QToolButton;
            button->setObjectName(name() + '.' + QString::number(team));
            button->setToolTip(team == 0 ? tr("No team") : tr("Team %1").arg(team));
            button->setAccessibleName(button->toolTip());
            button->setCheckable(true);
            button->setStyleSheet("QToolButton { padding: 0; }");
            button->setFixedSize(buttonSide, buttonSide);
            button->setIconSize({discSide, discSide});
            m_buttons->addButton(button, team);
            row->addWidget(button);
        }
        row->addStretch();
        form.addRow(field);
        connect(m_buttons, &QButtonGroup::idToggled, this, [this](int team, bool isOn) {
            if (isOn) {
                Q_EMIT edited(team, team == 0);
            }
        });
    }

    void show(const FieldState& state) override {
        const QSignalBlocker blocker(m_buttons);
        m_buttons->button(propertyOr(state.properties, spec().key, 0))->setChecked(true);
    }

    void drawPictures(const std::shared_ptr<const Theme>& theme) override {
        for (QAbstractButton* button : m_buttons->buttons()) {
            const int team = m_buttons->id(button);
            const QColor tint = team == 0 ? colour::line : theme->teamColour(team);
            const QRectF area(0, 0, discSide, discSide);
            QPixmap disc((area.size() * button->devicePixelRatio()).toSize());
            disc.setDevicePixelRatio(button->devicePixelRatio());
            disc.fill(Qt::transparent);
            QPainter painter(&disc);
            painter.setRenderHint(QPainter::Antialiasing);
            drawBox(painter, area, 5, tint);
            drawText(painter, area, team == 0 ? QString("–") : QString::number(team), fontOf(12),
                     qGray(tint.rgb()) > 110 ? colour::shadow : colour::text);
            painter.end();
            button->setIcon(disc);
        }
    }

private:
    static constexpr int buttonSide = 27;
    static constexpr int discSide = 19;

    QButtonGroup* m_buttons;
};

class IntervalField final : public PropertyField {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PropertyForm)

public:
    IntervalField(QFormLayout& form, const PropertySpec& spec, const IntervalType& type)
        : PropertyField(form, spec), m_type(type), m_min(makeEnd(".least", tr("%1, at least"))),
          m_max(makeEnd(".most", tr("%1, at most"))) {
        form.addRow(label(), makeRow({m_min, makeLabel(tr("to")), m_max, stretch()}));
    }

    void show(const FieldState& state) override { showEnds(propertyOr(state.properties, spec().key, m_type.fallback)); }

private:
    QSpinBox* makeEnd(const QString& suffix, const QString& accessibleName) {
        constexpr int narrowWidth = 68;
        QSpinBox* box = makeSpinBox(name() + suffix, m_type.bounds.min, m_type.bounds.max);
        box->setAccessibleName(accessibleName.arg(label()));
        box->setFixedWidth(narrowWidth);
        // Or the 1 of a 12 that is being typed would drag the other end down.
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this](int value) {
            // The end that was moved pushes the other before it.
            const Interval interval{std::min(m_min->value(), value), std::max(m_max->value(), value)};
            showEnds(interval);
            Q_EMIT edited(interval, interval == m_type.fallback, name());
        });
        return box;
    }

    void showEnds(Interval interval) {
        showValue(*m_min, interval.min);
        showValue(*m_max, interval.max);
    }

    const IntervalType& m_type;
    QSpinBox* m_min;
    QSpinBox* m_max;
};

class FlagField final : public PropertyField {
public:
    FlagField(QFormLayout& form, const PropertySpec& spec, const FlagType& type)
        : PropertyField(form, spec), m_fallback(type.fallback), m_box(makeFieldCheckBox(spec.key, spec.label)) {
        form.addRow(m_box);
        connect(m_box, &QCheckBox::clicked, this,
                [this](bool isOn) { Q_EMIT edited(isOn ? 1 : 0, isOn == (m_fallback != 0)); });
    }

    void show(const FieldState& state) override {
        m_box->setChecked(propertyOr(state.properties, spec().key, m_fallback) != 0);
    }

private:
    int m_fallback;
    QCheckBox* m_box;
};

} // namespace

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const NumberType& type,
                        const FieldAdvice& advice) {
    if (isFreeTeam(spec)) {
        return new TeamField(form, spec, type);
    }
    return new NumberField(form, spec, type, advice.countsTicks);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const IntervalType& type) {
    return new IntervalField(form, spec, type);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const FlagType& type) {
    return new FlagField(form, spec, type);
}

} // namespace gridfire
