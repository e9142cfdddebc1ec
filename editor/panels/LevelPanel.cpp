#include "editor/panels/LevelPanel.h"

#include "editor/look/ThemeBox.h"
#include "editor/panels/PropertyForm.h"
#include "editor/panels/SectionBar.h"
#include "gamecore/model/StartTeams.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStyle>

namespace gridfire {

LevelPanel::LevelPanel(LevelDocument& document, QWidget* sets)
    : m_document(document), m_sections(optionSectionsOf(document.game())) {
    constexpr std::size_t maxSectionsWithoutBar = 4;
    auto* texts = new QFormLayout;
    addLine(*texts, "name", tr("Name"), &Level::name);
    addLine(*texts, "author", tr("Author"), &Level::author);
    addDescription(*texts);
    texts->addRow(tr("Theme"), new ThemeBox(document, "theme"));

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(texts);
    std::vector<SectionBar::Section> marks{{tr("Level"), content}};
    const auto addSection = [&](const QString& title, const QString& heading, QWidget* section) {
        marks.push_back({title, makeLabel(heading, "heading")});
        layout->addSpacing(6);
        layout->addWidget(marks.back().top);
        layout->addWidget(section);
    };
    const auto addOptions = [&](const OptionSection& section) {
        addSection(translate(section.heading), translate(section.heading), makeOptions(section.specs));
    };
    // The first of several sections says what the level is about, and a lone option would be overlooked, so these come
    // before the monsters.
    const int leading = m_sections.size() > 1 || document.schema().options.size() == 1 ? 1 : 0;
    std::ranges::for_each(m_sections | std::views::take(leading), addOptions);
    if (sets != nullptr) {
        addSection(tr("Monsters"), tr("Monster sets"), sets);
    }
    std::ranges::for_each(m_sections | std::views::drop(leading), addOptions);
    layout->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(content->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    if (marks.size() > maxSectionsWithoutBar) {
        m_bar = new SectionBar(*this, std::move(marks));
        setViewportMargins(0, m_bar->sizeHint().height(), 0, 0);
    }
}

void LevelPanel::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (m_bar != nullptr) {
        m_bar->setGeometry(0, 0, viewport()->width(), viewportMargins().top());
    }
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
                changeOptions(options, field);
            });
    // The pictures of so many items would slow down every key that is typed, so they wait for a change of the theme.
    keepShowing([this, form, drawn = std::make_shared<std::shared_ptr<const Theme>>()](const Level& level) {
        form->setProperties(level.options);
        if (const auto theme = Theme::ofLevel(m_document.game(), level); std::exchange(*drawn, theme) != theme) {
            form->drawPictures(theme);
        }
    });
    return form;
}

/// An option that would mean nothing alone brings what it needs: a mission its seed, and teams their members.
void LevelPanel::changeOptions(const Properties& options, const QString& field) {
    const Schema& schema = m_document.schema();
    const auto change = [&](Level& level) {
        const bool wasMission = missionOf(m_document.game(), level).has_value();
        const bool hadTeams = playsInOwnTeams(level);
        level.options = options;
        if (!wasMission && missionOf(m_document.game(), level)) {
            giveSeed(level.options, schema.options);
            // A puzzle's two sides are never alike.
            level.symmetry = m_document.game().info().isTurnBased() ? Symmetry::None : level.symmetry;
        }
        if (!hadTeams && playsInOwnTeams(level) && !hasFreeTeams(level, schema)) {
            dealTwoTeams(level, schema);
        }
    };
    m_document.edit(tr("Options"), change, field.isEmpty() ? field : "options." + field);
}

} // namespace gridfire
