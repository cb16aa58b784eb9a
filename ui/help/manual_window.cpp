#include "ui/help/manual_window.h"

#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace snakelab {

namespace {

const QStringList manualPages{
    "playing.md",      "levels.md",   "rules.md",        "maps.md",    "rooms.md",
    "reviewing.md",    "engine.md",   "editing.md",      "opening.md", "exporting.md",
    "battlesnake.md",  "arena.md",    "command-line.md", "formats.md", "performance.md",
    "architecture.md", "changelog.md"};
constexpr int widestImage = 640;

QString markdownOf(const QString& page)
{
    QFile file(":/manual/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Turns a heading into an anchor, the way that Markdown viewers do.
QString anchorOf(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_pages(named(new QListWidget, "manualPages", tr("Pages"))),
      m_text(named(new QTextBrowser, "manualText", tr("Manual")))
{
    setWindowTitle(tr("Manual"));
    resize(940, 590);
    for (const QString& page : manualPages) {
        (new QListWidgetItem(markdownOf(page).section('\n', 0, 0).mid(2), m_pages))
            ->setSizeHint({1, 30});
    }
    m_pages->setFixedWidth(200);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(16);
    QAction* back = makeAction(this, "manualBack", tr("Back"), {Qt::ALT | Qt::Key_Left}, [this] {
        const auto [row, place] = m_trail.takeLast();
        m_pages->setCurrentRow(row);
        m_text->verticalScrollBar()->setValue(place);
    });
    back->setEnabled(false);
    connect(back, &QAction::triggered, this,
            [this, back] { back->setEnabled(!m_trail.isEmpty()); });
    auto* side = new QVBoxLayout;
    side->addWidget(m_pages);
    side->addLayout(textButtons({back}));
    QBoxLayout* both = rowOf({m_text}, 10);
    both->insertLayout(0, side);
    both->setStretch(1, 1);
    columnIn(this, 10)->addLayout(both);
    connect(m_pages, &QListWidget::currentRowChanged, this, &ManualWindow::showPage);
    connect(m_text, &QTextBrowser::anchorClicked, this, [this, back](const QUrl& link) {
        m_trail.append({m_pages->currentRow(), m_text->verticalScrollBar()->value()});
        back->setEnabled(true);
        follow(link);
    });
    m_pages->setCurrentRow(0);
}

void ManualWindow::showPage(int row)
{
    m_text->setMarkdown(
        markdownOf(manualPages.value(row)).replace("](images/", "](qrc:/manual/images/"));
    stylePage();
    m_text->verticalScrollBar()->setValue(0);
}

/// Qt sets Markdown with no room between blocks or cells, and pictures at their full size.
void ManualWindow::stylePage()
{
    QTextDocument* page = m_text->document();
    for (QTextFrame* frame : page->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellSpacing(0);
            format.setCellPadding(6);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                if (const int row = index / table->columns(); row % 2 == 0) {
                    QTextTableCell cell = table->cellAt(row, index % table->columns());
                    QTextCharFormat shaded = cell.format();
                    shaded.setBackground(palette().button());
                    cell.setFormat(shaded);
                }
            }
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(16);
            format.setBottomMargin(6);
        }
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(palette().button());
        }
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat image = cursor.charFormat().toImageFormat(); image.isValid()) {
            const QImage picture = QImage(image.name().mid(3))
                                       .scaledToWidth(qRound(widestImage * devicePixelRatio()),
                                                      Qt::SmoothTransformation);
            page->addResource(QTextDocument::ImageResource, image.name(), picture);
            image.setWidth(widestImage);
            cursor.setCharFormat(image);
        }
    }
}

bool ManualWindow::follow(const QUrl& link)
{
    const auto row =
        link.path().isEmpty() ? m_pages->currentRow() : manualPages.indexOf(link.path());
    if (row < 0) {
        return false;
    }
    m_pages->setCurrentRow(static_cast<int>(row));
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
            m_text->verticalScrollBar()->setValue(
                qRound(m_text->document()->documentLayout()->blockBoundingRect(block).top()));
            return true;
        }
    }
    return !link.hasFragment();
}

} // namespace snakelab
