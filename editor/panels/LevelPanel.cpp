#include "editor/panels/LevelPanel.h"

#include "editor/look/ThemeBox.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStyle>

namespace gridfire {
namespace {

/// Splits the options where their heading changes.
std::vector<std::span<const PropertySpec>> groupsOf(std::span<const PropertySpec> specs) {
    std::vector<std::span<const PropertySpec>> groups;
    while (!specs.empty()) {
        const auto end = std::ranges::find_if(
            specs, [&](const PropertySpec& spec) { return spec.heading != specs.front().heading; });
        groups.emplace_back(specs.begin(), end);
        specs = specs.subspan(groups.back().size());
    }
    return groups;
}

} // namespace

LevelPanel::LevelPanel(LevelDocument& document, QWidget* sets) : m_document(document) {
    auto* texts = new QFormLayout;
    addLine(*texts, "name", tr("Name"), &Level::name);
    addLine(*texts, "author", tr("Author"), &Level::author);
    addDescription(*texts);
    texts->addRow(tr("Theme"), new ThemeBox(document, "theme"));

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(texts);
    const auto addSection = [layout](const QString& heading, QWidget* section) {
        layout->addSpacing(6);
        if (!heading.isEmpty()) {
            layout->addWidget(makeLabel(heading, "heading"));
        }
        layout->addWidget(section);
    };
    const auto addOptions = [&](std::span<const PropertySpec> specs) {
        addSection(specs.front().heading.source().empty() ? tr("Options") : QString(), makeOptions(specs));
    };
    // The first group with a heading says what the level is about, and a lone option would be overlooked, so these
    // come before the monsters.
    std::vector<std::span<const PropertySpec>> groups = groupsOf(document.schema().options);
    const auto lead = std::ranges::find_if(groups, [&](std::span<const PropertySpec> specs) {
        return !specs.front().heading.source().empty() || document.schema().options.size() == 1;
    });
    if (lead != groups.end()) {
        addOptions(*lead);
        groups.erase(lead);
    }
    if (sets != nullptr) {
        addSection(tr("Monster sets"), sets);
    }
    std::ranges::for_each(groups, addOptions);
    layout->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(content->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
}

void LevelPanel::keepShowing(const std::function<void(const Level&)>& show) {
    connect(&m_document, &LevelDocument::detailsChanged, this, [this, show] { show(m_document.level()); });
    show(m_document.level());
}

void LevelPanel::addLine(QFormLayout& form, const QString& name, const QString& label, std::string Level::* field) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setMaxLength(std::numeric_limits<int>::max());
    behaveInPanel(edit);
    form.addRow(label, edit);
    connect(edit, &QLineEdit::textEdited, this, [this, name, label, field](const QString& text) {
        m_document.edit(label, [&](Level& level) { level.*field = text.toStdString(); }, name);
    });
    keepShowing([edit, field](const Level& level) {
        if (edit->text() != toQString(level.*field)) {
            edit->setText(toQString(level.*field));
            edit->setCursorPosition(0);
        }
    });
}

void LevelPanel::addDescription(QFormLayout& form) {
    auto* edit = new QPlainTextEdit;
    edit->setObjectName("description");
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(58);
    behaveInPanel(edit);
    form.addRow(tr("About"), edit);
    keepShowing([edit](const Level& level) {
        if (edit->toPlainText() != toQString(level.description)) {
            const QSignalBlocker blocker(edit);
            edit->setPlainText(toQString(level.description));
        }
    });
    connect(edit, &QPlainTextEdit::textChanged, this, [this, edit] {
        m_document.edit(
            tr("Description"), [&](Level& level) { level.description = edit->toPlainText().toStdString(); },
            "description");
    });
}

QWidget* LevelPanel::makeOptions(std::span<const PropertySpec> specs) {
    auto* form = new PropertyForm(specs, adviserOf(m_document.game(), PropertyList::Options));
    static_cast<QFormLayout*>(form->layout())->setRowWrapPolicy(QFormLayout::WrapLongRows);
    connect(form, &PropertyForm::edited, this,
            [this](const PropertySpec& /*spec*/, const Properties& options, const QString& field) {
                const auto change = [&](Level& level) {
                    const bool wasMission = missionOf(m_document.game(), level).has_value();
                    level.options = options;
                    if (!wasMission && missionOf(m_document.game(), level)) {
                        giveSeed(level.options, m_document.schema().options);
                    }
                };
                m_document.edit(tr("Options"), change, field.isEmpty() ? field : "options." + field);
            });
    keepShowing([this, form](const Level& level) {
        form->setProperties(level.options);
        form->drawPictures(*Theme::ofLevel(m_document.game(), level));
    });
    return form;
}

} // namespace gridfire
