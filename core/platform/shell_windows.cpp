#include "core/platform/handles_windows.h"
#include "core/platform/shell.h"
#include "core/platform/translation.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimer>

#include <array>

namespace snakelab {

namespace {

using Handle = std::shared_ptr<void>;

/// This is PROC_THREAD_ATTRIBUTE_JOB_LIST, which the headers of older MinGWs lack.
constexpr DWORD_PTR jobListAttribute = 0x2000D;

/// The command gets a hidden console of its own. It inherits only `streams`, which are its input
/// and its output.
void startInJob(QProcess& process, const QString& command, HANDLE job,
                std::array<HANDLE, 2> streams)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[1]},
                         .lpAttributeList =
                             reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, jobListAttribute, static_cast<void*>(&job),
                              sizeof job, nullptr, nullptr);

    process.setCreateProcessArgumentsModifier(
        [&start](QProcess::CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT;
            arguments->startupInfo = &start.StartupInfo;
        });
    process.setNativeArguments("/d /s /c \"" + command + '"');
    process.start(qEnvironmentVariable("ComSpec", "cmd.exe"), {});
    process.setCreateProcessArgumentsModifier({});
    DeleteProcThreadAttributeList(start.lpAttributeList);
}

} // namespace

std::string quotedForShell(const std::string& word)
{
    static const QRegularExpression plain(R"(\A[\w:,./=-]+\z)");
    QString text = toQString(word);
    if (plain.match(text).hasMatch()) {
        return word;
    }
    // First it is quoted for the program, which splits its own command line. The shell fills in
    // variables even between quotes, but finds none whose name has a quote in it.
    const bool hasQuotes = text.contains('"');
    text.replace(QRegularExpression(R"x((\\*)")x"), R"(\1\1\")");
    text.replace(QRegularExpression(R"((\\*)(%+))"), R"(\1\1"\2")");
    text = '"' + text.replace(QRegularExpression(R"((\\+)\z)"), R"(\1\1)") + '"';
    // The shell loses count at an inner quote, so then each of its own signs is escaped.
    return (hasQuotes ? text.replace(QRegularExpression(R"(([()^"<>&|]))"), R"(^\1)") : text)
        .toStdString();
}

std::string commandInFolder(const std::string& command, const std::string& folder)
{
    return "(cd /d \"" + QDir::toNativeSeparators(toQString(folder)).toStdString() +
           "\" || exit) & " + command;
}

std::string commandWithVariables(const std::string& command,
                                 const std::vector<std::string>& settings)
{
    std::string line;
    for (const std::string& setting : settings) {
        line += "set " + setting + "&& ";
    }
    return line + command;
}

RunningCommand startInShell(QProcess& process, const QString& command,
                            const std::function<void(const QByteArray&)>& take)
{
    // All processes of a job are ended when its last handle is closed, as happens if we are killed.
    const Handle job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // Qt reads its own pipes on another thread, and so cannot tell what has been printed by now.
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    CreatePipe(&reading, &writing, &inheritable, 1 << 20);
    const Handle output(writing, CloseHandle);
    const Handle input(
        CreateFileW(L"NUL", GENERIC_READ, shareAll, &inheritable, OPEN_EXISTING, 0, nullptr),
        CloseHandle);
    startInJob(process, command, job.get(), {input.get(), output.get()});

    const auto collect = [pipe = Handle(reading, CloseHandle), take] {
        if (DWORD size = 0;
            PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &size, nullptr) != 0 && size > 0) {
            QByteArray bytes(size, '\0');
            ReadFile(pipe.get(), bytes.data(), size, &size, nullptr);
            take(bytes.left(size));
        }
    };
    auto* timer = new QTimer(&process);
    QObject::connect(timer, &QTimer::timeout, collect);
    timer->start(std::chrono::milliseconds(20));
    return {[job] { TerminateJobObject(job.get(), 1); }, collect};
}

} // namespace snakelab
