#include "core/platform/handles_windows.h"
#include "core/platform/native_files.h"

#include <QFileInfo>

#include <sddl.h>

#include <array>

namespace snakelab {

namespace {

int openExisting(const std::filesystem::path& path, DWORD access)
{
    // Without this flag, a folder cannot be opened.
    return descriptorOf(CreateFileW(path.c_str(), access, shareAll, nullptr, OPEN_EXISTING,
                                    FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

std::uint64_t joined(DWORD high, DWORD low)
{
    return std::uint64_t{high} << 32 | low;
}

} // namespace

std::optional<FileFacts> factsOf(const std::filesystem::path& path)
{
    // To open a pipe would use up its reader's connection.
    if (path.native().starts_with(LR"(\\.\pipe\)")) {
        return FileFacts{.kind = FileFacts::Kind::Pipe, .identity = {0, hash_value(path)}};
    }
    const int descriptor = openExisting(path, 0);
    if (descriptor < 0) {
        return std::nullopt;
    }
    const auto facts = factsOf(descriptor);
    close(descriptor);
    return facts;
}

std::optional<FileFacts> factsOf(int descriptor)
{
    using enum FileFacts::Kind;
    if (const DWORD type = GetFileType(handleOf(descriptor)); type != FILE_TYPE_DISK) {
        return FileFacts{.kind = type == FILE_TYPE_PIPE ? Pipe : Device};
    }
    BY_HANDLE_FILE_INFORMATION file{};
    if (GetFileInformationByHandle(handleOf(descriptor), &file) == 0) {
        noteLastError();
        return std::nullopt;
    }
    using namespace std::chrono;
    const duration<std::int64_t, std::ratio<1, 10'000'000>> since1601(
        joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime));
    const bool isFolder = (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return FileFacts{
        .kind = isFolder ? Folder : Plain,
        .identity = {file.dwVolumeSerialNumber, joined(file.nFileIndexHigh, file.nFileIndexLow)},
        .size = joined(file.nFileSizeHigh, file.nFileSizeLow),
        .modified = sys_days(1601y / January / 1) + since1601,
        .isReadOnly = !isFolder && (file.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0};
}

std::filesystem::path targetOf(std::filesystem::path path)
{
    // MinGW's standard library knows no links.
    for (QFileInfo file(QString::fromStdWString(path.native())); file.isSymbolicLink();
         file.setFile(file.symLinkTarget())) {
        path = file.symLinkTarget().toStdWString();
    }
    return path;
}

bool mayWriteTo(const std::filesystem::path& path)
{
    // Only opening tells, and for a folder this right is that of adding a file.
    const auto facts = factsOf(path);
    if (facts && facts->kind == FileFacts::Kind::Pipe) {
        return true;
    }
    const int descriptor = openExisting(path, FILE_WRITE_DATA);
    return descriptor >= 0 && close(descriptor) == 0;
}

void keepFromOtherUsers(const std::filesystem::path& path)
{
    struct {
        TOKEN_USER token;
        std::array<char, SECURITY_MAX_SID_SIZE> room;
    } user{};
    DWORD size = 0;
    HANDLE process = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &process);
    const bool isKnown = GetTokenInformation(process, TokenUser, &user, sizeof user, &size) != 0;
    CloseHandle(process);
    wchar_t* id = nullptr;
    PSECURITY_DESCRIPTOR rights = nullptr;
    // This list inherits nothing, and gives all rights to the user and the system.
    if (isKnown && ConvertSidToStringSidW(user.token.User.Sid, &id) != 0 &&
        ConvertStringSecurityDescriptorToSecurityDescriptorW(
            (L"D:P(A;;FA;;;SY)(A;;FA;;;" + std::wstring(id) + L')').c_str(), SDDL_REVISION_1,
            &rights, nullptr) != 0) {
        SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, rights);
    }
    LocalFree(id);
    LocalFree(rights);
}

int openToRead(const std::filesystem::path& path)
{
    return openExisting(path, GENERIC_READ);
}

int openToAppend(const std::filesystem::path& path)
{
    return descriptorOf(CreateFileW(path.c_str(), FILE_APPEND_DATA, shareAll, nullptr, OPEN_ALWAYS,
                                    FILE_ATTRIBUTE_NORMAL, nullptr));
}

int openToWriteThrough(const std::filesystem::path& path, bool /*mayWait*/)
{
    // A pipe exists only once its reader has made it, so there is nothing to wait for.
    return openExisting(path, GENERIC_WRITE);
}

bool flushToDisk(int descriptor)
{
    return _commit(descriptor) == 0;
}

bool lockFile(int descriptor)
{
    // Nobody else can read the bytes that are locked, so the one chosen lies far beyond the end.
    OVERLAPPED place{};
    place.OffsetHigh = 1U << 30;
    return LockFileEx(handleOf(descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                      1, 0, &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

FileLock::FileLock(const std::filesystem::path& path)
{
    if (std::error_code ignored; is_directory(path, ignored)) {
        // A folder cannot be locked, so a file that lasts as long as the lock stands in for it.
        m_descriptor = descriptorOf(
            CreateFileW((path / ".snakelab-lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                        FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
        m_isTaken = m_descriptor < 0 && errno == EBUSY;
    } else {
        m_descriptor = openToRead(path);
        m_isTaken = m_descriptor >= 0 && !lockFile(m_descriptor);
    }
}

} // namespace snakelab
