#include "app/desktop/setup/rules/QuickRules.h"

#include "app/desktop/setup/rules/RuleChoice.h"
#include "app/desktop/setup/rules/RuleFields.h"
#include "gamecore/model/parts/MadeUpLevels.h"
#include "ui/style/Boxes.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace gridfire {

QuickRules::QuickRules(RuleChoice& choice) : m_choice(choice), m_seed(new QLineEdit) {
    constexpr int columns = 3;
    const auto& madeUp = choice.game().info().parts.get<part::MadeUpLevels>();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    grid->setAlignment(Qt::AlignVCenter);
    for (int column = 0; const PropertySpec& spec : choice.commonOptions()) {
        // A dial enables itself, so it is its holder that is dimmed.
        auto* holder = new QWidget;
        makeRow({makeRuleDial(choice, spec)}, {holder, QMargins()});
        // Its arrows must stay under the pointer, however long the words between them are.
        holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        if (spec.key == madeUp.option || std::ranges::count(madeUp.settings, spec.key) > 0) {
            grid->addWidget(holder, 1, static_cast<int>(m_recipe.size()));
            m_recipe.push_back(holder);
        } else {
            grid->addWidget(holder, 0, column++);
        }
    }
    m_seed->setObjectName("seed");
    m_seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setPlaceholderText(tr("Seed"));
    m_seed->setToolTip(
        tr("The same seed and settings give a friend the same maze. Without one, it is drawn at random."));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), this));
    grid->addWidget(m_seed, 1, static_cast<int>(m_recipe.size()));
    m_recipe.push_back(m_seed);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, column + 1 < columns ? 5 : 2);
    }
    connect(m_seed, &QLineEdit::textEdited, this, &QuickRules::seedChanged);
    connect(&choice, &RuleChoice::changed, this, &QuickRules::refresh);
    if (madeUp.option.empty()) {
        offerNoMadeUpLevels();
    }
    refresh();
}

bool QuickRules::makesUpLevels() const {
    return m_choice.value(m_choice.game().info().parts.get<part::MadeUpLevels>().option).has_value();
}

std::optional<Seed> QuickRules::seed() const {
    return makesUpLevels() && !m_seed->text().isEmpty() ? std::optional<Seed>(m_seed->text().toULongLong())
                                                        : std::nullopt;
}

void QuickRules::offerNoMadeUpLevels() {
    m_offersMadeUpLevels = false;
    for (QWidget* field : std::as_const(m_recipe)) {
        field->hide();
    }
    refresh();
}

void QuickRules::refresh() {
    if (!m_offersMadeUpLevels && makesUpLevels() && !m_choice.isReadOnly()) {
        m_choice.set(m_choice.game().info().parts.get<part::MadeUpLevels>().option, std::nullopt);
    }
    for (QWidget* field : m_recipe.mid(1)) {
        field->setEnabled(makesUpLevels());
    }
}

} // namespace gridfire
