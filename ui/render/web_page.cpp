#include "ui/render/web_page.h"

#include "core/platform/languages.h"
#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/review/shared_game.h"
#include "core/storage/game_in_page.h"
#include "ui/render/page_data.h"

#include <QCryptographicHash>
#include <QFile>

namespace snakelab {

namespace {

std::string partOfPage(const char* extension)
{
    QFile file(QString(":/web/page.") + extension);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().toStdString()
                                                            : std::string();
}

/// Returns the words with which a content security policy allows just this script or style.
std::string permitFor(const std::string& text)
{
    return "'sha256-" +
           QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256)
               .toBase64()
               .toStdString() +
           '\'';
}

std::string titleOf(const Replay& replay)
{
    constexpr int mostNames = 4;
    QStringList names;
    for (const SnakeId id : replay.info.players.ids()) {
        names << toQString(printable(replay.nameOf(id)));
    }
    return (names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : ""))
        .toHtmlEscaped()
        .toStdString();
}

void addThemeColours(PageArt& art)
{
    for (const auto& [name, member] : {std::pair("window", &Theme::window),
                                       {"panel", &Theme::panel},
                                       {"line", &Theme::line},
                                       {"text", &Theme::text},
                                       {"muted", &Theme::muted},
                                       {"accent", &Theme::accent},
                                       {"cell", &Theme::cell},
                                       {"otherCell", &Theme::otherCell},
                                       {"wall", &Theme::wall},
                                       {"food", &Theme::food},
                                       {"leaf", &Theme::leaf},
                                       {"danger", &Theme::danger},
                                       {"better", &Theme::better}}) {
        art.colour(name, std::mem_fn(member));
    }
}

/// Replaces each `{{name}}`. What is put in is not searched again, since it holds the users' text.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& parts)
{
    std::string page;
    for (std::size_t open = 0; (open = form.find("{{")) != std::string_view::npos;) {
        const std::size_t close = form.find("}}", open);
        page.append(form.substr(0, open)).append(parts.at(form.substr(open + 2, close - open - 2)));
        form.remove_prefix(close + 2);
    }
    return page.append(form);
}

} // namespace

Result<TurnRange> pageTurnsOf(const Replay& replay, const GifOptions& options)
{
    const auto plan = GifPlan::make(replay, {.first = options.first, .last = options.last});
    if (!plan) {
        return plan.problem();
    }
    if (plan->frameCount() - 1 > maxPageTurns) {
        return Problem{
            Text::tr(
                "a web page shows at most %1 turns, and these are %2; choose a first and a last turn, as with --first %3")
                .arg(maxPageTurns)
                .arg(plan->frameCount() - 1)
                .arg(plan->turnOf(plan->frameCount() - 1 - maxPageTurns))};
    }
    return plan->range();
}

std::optional<Problem> savePage(const Replay& replay, const GifOptions& options,
                                const FilePath& path, const Progress& progress)
{
    const InEnglish english;
    const auto turns = pageTurnsOf(replay, options);
    if (!turns) {
        return turns.problem();
    }
    const Replay shared = sharedCopyOf(replay, options.picture.layers);
    PageArt art;
    addThemeColours(art);
    const auto data = pageDataOf(shared, *turns, options.picture, art, progress);
    if (!data) {
        return data.problem();
    }
    const std::string style = art.styleSheet() + partOfPage("css");
    const std::string script = partOfPage("js");
    const std::string page =
        filled(partOfPage("html"),
               {{"policy", "default-src 'none'; base-uri 'none'; form-action 'none'; script-src " +
                               permitFor(script) + "; style-src " + permitFor(style)},
                {"title", titleOf(shared)},
                {"style", style},
                {"art", art.definitions()},
                {"data", safeInPage(*data)},
                {"script", script},
                {"game", pageElementOf(shared)}});
    return page.size() > maxPageBytes ? pageIsTooLarge() : saveFile(path, page, progress);
}

} // namespace snakelab
