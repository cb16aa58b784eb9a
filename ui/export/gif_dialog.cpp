#include "ui/export/gif_dialog.h"

#include "core/platform/translation.h"
#include "core/review/review_work.h"
#include "ui/export/exported_notice.h"
#include "ui/render/gif.h"
#include "ui/render/gif_fitting.h"
#include "ui/render/video.h"
#include "ui/render/web_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace snakelab {

GifDialog::GifDialog(QWidget* parent, ActiveSession& session, Preferences& preferences,
                     FileDialogs& files, Notices& notices, Format format)
    : QDialog(parent), m_session(session), m_preferences(preferences), m_files(files),
      m_notices(notices), m_replay(std::make_shared<const Replay>(session->replay())),
      m_preview(named(new ImageView, "preview", tr("Preview"))),
      m_summary(named(wrappedLabel(), "summary"))
{
    resize(880, 600);
    QWidget* form = buildForm();
    QBoxLayout* both = rowOf({form, m_preview}, 16);
    both->setStretch(1, 1);
    QBoxLayout* column = columnIn(this, 14, 8);
    column->addLayout(both, 1);
    column->addWidget(m_summary);
    column->addWidget(new JobBar(m_job));
    m_export = addButtons(this, tr("Export…"));

    m_nextFrame.setSingleShot(true);
    connect(&m_nextFrame, &QTimer::timeout, this, &GifDialog::showNextFrame);
    connect(this, &QDialog::rejected, &m_job, &Job::cancel);
    connect(&m_job, &Job::stateChanged, this, [this, form] {
        form->setEnabled(!m_job.isRunning());
        replan();
    });
    m_format->setCurrentIndex(static_cast<int>(format));
    replan();
}

QWidget* GifDialog::buildForm()
{
    const auto number = [this](const char* name, const QString& meaning, int min, int max,
                               int value) {
        auto* box = named(new QSpinBox, name, meaning);
        box->setRange(min, max);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &GifDialog::replan);
        return box;
    };
    const auto toggle = [this](const char* name, const QString& text, bool isOn) {
        auto* box = named(new QCheckBox(text), name);
        box->setChecked(isOn);
        connect(box, &QCheckBox::toggled, this, &GifDialog::replan);
        return box;
    };
    const TurnRange whole = m_session->turns();
    const TurnRange range = m_session->selection().value_or(whole);
    m_first = number("first", tr("First turn"), whole.first, whole.last, range.first);
    m_last = number("last", tr("Last turn"), whole.first, whole.last, range.last);
    for (const QSpinBox* end : {m_first, m_last}) {
        connect(end, &QSpinBox::editingFinished, this, &GifDialog::judgeIfWanted);
    }
    m_every = number("every", tr("Turns a frame"), 1, maxTurn,
                     GifPlan::timeLapseFor(m_replay->line().rowOf(range.last) -
                                           m_replay->line().rowOf(range.first)));
    m_cell = number("cell", tr("Cell size"), 1, Picture::maxSide,
                    Picture::defaultCell(m_replay->rules().grid));
    m_cell->setSuffix(tr(" pixels"));
    m_fps = named(new QDoubleSpinBox, "fps", tr("Speed"));
    m_fps->setRange(GifPlan::minFps, PlaybackController::maxSpeed);
    m_fps->setDecimals(1);
    m_fps->setValue(GifOptions().fps);
    m_fps->setSuffix(tr(" frames a second"));
    connect(m_fps, &QDoubleSpinBox::valueChanged, this, &GifDialog::replan);
    m_theme = named(new QComboBox, "theme", tr("Theme"));
    m_theme->addItems({tr("Dark"), tr("Light"), tr("LCD")});
    m_theme->setCurrentIndex(static_cast<int>(m_preferences.themeName()));
    connect(m_theme, &QComboBox::currentIndexChanged, this, &GifDialog::replan);
    m_scoreboard = toggle("scoreboard", tr("Scoreboard"), false);
    m_charts = toggle("charts", tr("Charts"), false);
    m_reviews = toggle("reviews", tr("Mistakes and chances"), false);
    connect(m_reviews, &QCheckBox::toggled, this, &GifDialog::judgeIfWanted);
    m_layers = toggle("layers", tr("The layers that are switched on"), false);
    m_layers->setEnabled(false);

    m_findingLayers.start(
        {}, [replay = m_replay](const Progress&) { return layerNamesIn(replay->line()); },
        [this](std::vector<std::string> names) {
            std::erase_if(names, [hidden = m_preferences.hiddenLayers()](const std::string& name) {
                return hidden.contains(toQString(name));
            });
            m_layerNames = std::move(names);
            m_layers->setEnabled(!m_layerNames.empty());
        });
    m_crisp = toggle("crisp", tr("Crisp edges, for a smaller file"), false);
    m_maxMegabytes = named(new QDoubleSpinBox, "maxSize", tr("Largest size"));
    m_maxMegabytes->setRange(0, 1000);
    m_maxMegabytes->setSuffix(tr(" MB"));
    m_maxMegabytes->setSpecialValueText(tr("Any"));
    m_loops = toggle("loops", tr("Loop"), true);

    // Gliding makes a GIF about three times as large.
    constexpr int mostGlidingTurns = 800;
    m_glides = toggle("glides", tr("Gliding snakes"), range.last - range.first <= mostGlidingTurns);
    m_coordinates = toggle("coordinates", tr("Coordinates"), m_preferences.showsCoordinates());
    m_format = named(new QComboBox, "format", tr("Format"));
    m_format->addItems({tr("Animated GIF"), tr("MP4 video"), tr("WebM video"), tr("Web page")});
    connect(m_format, &QComboBox::currentIndexChanged, this, &GifDialog::replan);
    QPushButton* ending = pushButton("lastSeconds", tr("The Last Ten Seconds"), [this, whole] {
        m_every->setValue(1);
        m_last->setValue(whole.last);
        m_first->setValue(whole.last - qRound(10 * m_fps->value()));
        m_glides->setChecked(true);
        judgeIfWanted();
    });
    // That is what both take from an account that pays nothing.
    m_fitChats = pushButton("fitChats", tr("Fit Discord and GitHub"),
                            [this] { m_maxMegabytes->setValue(10); });

    auto* widget = new QWidget;
    m_form = new QFormLayout(widget);
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(5);
    for (QWidget* field : std::initializer_list<QWidget*>{
             m_format, m_first, m_last, ending, m_every, m_fps, m_cell, m_theme, m_maxMegabytes,
             m_fitChats, m_glides, m_scoreboard, m_charts, m_coordinates, m_reviews, m_layers,
             m_crisp, m_loops}) {
        m_form->addRow(field->accessibleName(), field);
    }
    return widget;
}

void GifDialog::showFields()
{
    setWindowTitle(format() == Format::Gif ? tr("Export GIF")
                                           : tr("Export: %1").arg(m_format->currentText()));
    for (QWidget* field : std::initializer_list<QWidget*>{
             m_every, m_fps, m_cell, m_theme, m_maxMegabytes, m_fitChats, m_scoreboard, m_charts}) {
        m_form->setRowVisible(field, format() != Format::Page);
    }
    for (QWidget* field : {m_glides, m_crisp, m_loops}) {
        m_form->setRowVisible(field, format() == Format::Gif);
    }
}

GifOptions GifDialog::options() const
{
    const bool isGif = format() == Format::Gif;
    const bool isPage = format() == Format::Page;
    return {.first = m_first->value(),
            .last = m_last->value(),
            .every = isPage ? 1 : m_every->value(),
            .fps = m_fps->value(),
            .loops = m_loops->isChecked(),
            .picture = {.cell = m_cell->value(),
                        .theme = static_cast<ThemeName>(m_theme->currentIndex()),
                        .hasScoreboard = isPage || m_scoreboard->isChecked(),
                        .hasCharts = isPage || m_charts->isChecked(),
                        .isCrisp = isGif && m_crisp->isChecked(),
                        .review = m_reviews->isChecked() ? m_review : nullptr,
                        .layers = m_layers->isChecked() ? m_layerNames : std::vector<std::string>(),
                        .hasCoordinates = m_coordinates->isChecked()},
            .glides = !isGif || m_glides->isChecked()};
}

void GifDialog::judgeIfWanted()
{
    const TurnRange shown{m_first->value(), m_last->value()};
    if (!m_reviews->isChecked() ||
        (m_review && tasksToShow(*m_review, m_replay->line(), shown).empty())) {
        return;
    }
    // The box stays unticked if the user stops the job.
    m_reviews->setChecked(false);
    m_job.start(
        tr("Judging the game"),
        [replay = m_replay, shown](const Progress& progress) {
            ReviewCache cache(*replay);
            return reviewOf(*replay, shown, cache, progress);
        },
        [this](Result<Review> review) {
            m_review = std::make_shared<const Review>(std::move(*review));
            m_reviews->setChecked(true);
        });
}

void GifDialog::replan()
{
    m_nextFrame.stop();
    showFields();
    auto plan = GifPlan::make(*m_replay, options());
    if (const auto turns = pageTurnsOf(*m_replay, options()); format() == Format::Page && !turns) {
        plan = turns.problem();
    } else if (const auto problem = validateVideoEncoder();
               problem && (format() == Format::Mp4 || format() == Format::WebM)) {
        plan = *problem;
    }
    m_export->setEnabled(plan && !m_job.isRunning());
    setRole(m_summary, plan ? "muted" : "problem");
    if (!plan) {
        m_summary->setText(
            tr("This cannot be exported: %1.").arg(translated(plan.problem().cause)));
        return;
    }
    m_plan = *plan;
    PictureOptions picture = options().picture;
    const QSize size = Picture(*m_replay, picture, {}).size();
    QStringList lines{tr("%1×%2 pixels  ·  frames: %3  ·  %L4 s")
                          .arg(size.width())
                          .arg(size.height())
                          .arg(plan->frameCount())
                          .arg(plan->duration().count(), 0, 'f', 1)};
    if (m_every->value() > 1) {
        lines << tr("A time-lapse: it shows one turn in %1.").arg(m_every->value());
    }
    if (!plan->note().isEmpty()) {
        lines << translated(plan->note());
    }
    if (format() == Format::Page) {
        lines = {tr(
            "One file that opens in any browser, where the game can be played and scrubbed. It holds the whole game, with its comments and variations.")};
    }
    m_summary->setText(lines.join('\n'));

    // The preview is drawn no larger than it can be shown, so that a huge picture does not stall
    // it.
    constexpr int largestPreview = 1000;
    const Grid grid = m_replay->rules().grid;
    picture.cell = std::min(picture.cell, largestPreview / std::max(grid.width, grid.height));
    m_picture.emplace(*m_replay, picture, plan->range());
    m_frame = 0;
    m_pictures = 0;
    if (!m_job.isRunning()) {
        showNextFrame();
    }
}

void GifDialog::showNextFrame()
{
    const Turn turn = m_plan->turnOf(m_frame);
    const Position position = m_replay->line().positionAt(turn);
    const int pictures = m_plan->picturesOf(m_frame);
    const bool isLast = ++m_pictures == pictures;
    m_preview->setImage(
        m_plan->glides() ? m_picture->paintGliding(m_replay->line().positionAt(turn - 1), position,
                                                   static_cast<double>(m_pictures) / pictures)
                         : m_picture->paint(position));
    const bool goesOn = m_loops->isChecked() || !isLast || m_frame + 1 < m_plan->frameCount();
    if (m_plan->frameCount() > 1 && goesOn && !m_preferences.reducesMotion()) {
        m_nextFrame.start(std::chrono::milliseconds(m_plan->delayOf(m_frame, m_pictures)));
    }
    if (isLast) {
        m_frame = (m_frame + 1) % m_plan->frameCount();
        m_pictures = 0;
    }
}

void GifDialog::accept()
{
    m_files.askSavePath(this, windowTitle(),
                        {m_format->currentText(),
                         std::array{"gif", "mp4", "webm", "html"}[m_format->currentIndex()]},
                        [this](const QString& path) { save(path); });
}

void GifDialog::save(const QString& path)
{
    m_job.start(
        tr("Writing %1").arg(QFileInfo(path).fileName()),
        [replay = m_replay, gif = options(), path,
         maxBytes = std::llround(m_maxMegabytes->value() * 1e6)](
            const Progress& progress) -> Result<Text> {
            // A name that says what it is outranks the chosen format.
            if (const auto video = videoFormatOf(path); video || isPageName(path)) {
                const auto problem =
                    video ? saveVideo(*replay, gif, *video,
                                      maxBytes > 0 ? std::optional<std::int64_t>(maxBytes)
                                                   : std::nullopt,
                                      path, progress)
                          : savePage(*replay, gif, path, progress);
                return problem ? Result<Text>(*problem) : Text();
            }
            const auto fitted =
                maxBytes > 0 ? fitGif(*replay, gif, maxBytes, progress) : FittedGif{gif};
            const auto problem =
                fitted ? saveGif(*replay, fitted->options, path, progress) : fitted.problem();
            if (problem) {
                return *problem;
            }
            return maxBytes > 0 ? describe(*fitted) : Text();
        },
        [this, path](const Result<Text>& choice) {
            if (!choice) {
                setRole(m_summary, "problem");
                m_summary->setText(tr("Could not export %1").arg(describe(path, choice.problem())));
            } else {
                emit m_notices.posted(exportedNotice(
                    path,
                    tr("Exported %1 (%2).")
                            .arg(path, locale().formattedDataSize(QFileInfo(path).size(), 1)) +
                        (choice->isEmpty() ? QString() : ' ' + translated(*choice))));
                QDialog::accept();
            }
        });
}

} // namespace snakelab
