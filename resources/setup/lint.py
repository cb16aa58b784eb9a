"""Runs clang-format and clang-tidy on all code. Usage: lint.py ROOT BUILD_DIR

clang-tidy reads all files of a target together, so Qt's headers are parsed once a folder. A clean result
is remembered under a hash of the code that was checked, wherever the checkout lies.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FOLDERS = ("app", "core", "ui", "tests")
ROOT, BUILD = (Path(argument).resolve() for argument in sys.argv[1:3])
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "snakelab-lint"
MINGW = "x86_64-w64-mingw32-g++-posix"
TIDY = [
    "clang-tidy-19", "--quiet", f"--config-file={ROOT}/.clang-tidy",
    f"--header-filter=^{ROOT}/({'|'.join(FOLDERS)})/", "--extra-arg=-w",
]


def options_of(entry):
    """The options that say where headers are and what is defined. The others are GCC's own."""
    words = shlex.split(entry["command"])
    return [word for before, word in zip(words, words[1:])
            if word.startswith(("-D", "-I", "-isystem", "-std", "-fPIC")) or before == "-isystem"]


def mingw_options():
    """The options that make Clang read MinGW's headers, and other libraries' from this machine."""
    library = Path(subprocess.check_output([MINGW, "-print-file-name=include/c++"], text=True).strip())
    return ["--target=x86_64-w64-mingw32", f"-isystem{library}", f"-isystem{library}/x86_64-w64-mingw32",
            "-idirafter/usr/include"]


def units():
    """Writes one file for each target that includes all its sources. Returns each with its options."""
    targets = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        included = re.findall(r'#include "(.*)"', path.read_text()) if "Unity" in path.parts else [path]
        sources = [Path(name) for name in included if BUILD not in Path(name).parents]
        if sources:
            target = re.search(r"-o \S*CMakeFiles/(\w+)\.dir", entry["command"])[1]
            targets.setdefault(target, (options_of(entry), []))[1].extend(sources)
    (BUILD / "lint").mkdir(exist_ok=True)
    # The largest come first, so that no core is left idle at the end.
    for target, (options, sources) in sorted(targets.items(), key=lambda item: -len(item[1][1])):
        unit = BUILD / "lint" / f"{target}.cpp"
        unit.write_text("".join(f'#include "{source}"\n' for source in sorted(sources)))
        yield unit, options
        # The code for Windows is read as MinGW would read it, with this machine's headers of Qt.
        folders = {source.parent for source in sources}
        for source in sorted(path for folder in folders for path in folder.glob("*_windows*.cpp")):
            yield source, [*options, "-D_WIN32_WINNT=0x0A00", "-DWIN32_LEAN_AND_MEAN"]


def tidy(unit, options):
    """Returns the project's files in `unit`, and clang-tidy's complaints about them."""
    is_for_windows = "_windows" in unit.name
    rule = subprocess.check_output([MINGW if is_for_windows else "c++", "-MM", *options, unit], text=True)
    if is_for_windows:
        options = [*options, *mingw_options()]
    paths = (Path(name).resolve() for name in shlex.split(rule.replace("\\\n", " "))[1:])
    files = [path for path in paths if BUILD not in path.parents]
    digest = hashlib.sha256(subprocess.check_output([TIDY[0], "--version"]))
    digest.update(" ".join(options).replace(str(ROOT), "").encode())
    for path in [ROOT / ".clang-tidy", Path(__file__), *files]:
        digest.update(path.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if not stamp.exists():
        result = subprocess.run([*TIDY, unit, "--", *options], capture_output=True, text=True)
        if result.returncode != 0:
            return files, result.stdout + result.stderr
        stamp.touch()
    return files, ""


def main():
    sources = {path for folder in FOLDERS for pattern in ("*.cpp", "*.h")
               for path in (ROOT / folder).rglob(pattern)}
    failed = subprocess.call(["clang-format-19", "--dry-run", "--Werror", *sorted(sources)]) != 0

    CACHE.mkdir(parents=True, exist_ok=True)
    unchecked = set(sources)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for files, complaints in pool.map(lambda unit: tidy(*unit), units()):
            unchecked -= set(files)
            failed |= bool(complaints)
            print(complaints, end="", flush=True)
    for path in sorted(unchecked):
        print(f"{path}: no target builds this file, so it cannot be checked")
    failed |= bool(unchecked)
    print(f"lint: {len(sources)} files, {'FAILED' if failed else 'clean'}")
    return int(failed)


sys.exit(main())
