"""Runs clang-format and clang-tidy on all code. Usage: lint.py ROOT BUILD_DIR

clang-tidy reads the build's unity files, so Qt's headers are parsed once a folder. A clean result
is remembered under a hash of the code that was checked, wherever the checkout lies.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FOLDERS = ("app", "core", "ui", "tests")
ROOT, BUILD = (Path(argument).resolve() for argument in sys.argv[1:3])
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "snakelab-lint"
TIDY = [
    "clang-tidy-19", "--quiet", f"--config-file={ROOT}/.clang-tidy",
    f"--header-filter=^{ROOT}/({'|'.join(FOLDERS)})/", "--extra-arg=-w",
]


def files_read(entry):
    """Every file outside the system's folders that compiling `entry` reads."""
    command = shlex.split(entry["command"])
    output = command.index("-o")
    del command[output:output + 2]
    rule = subprocess.check_output(command + ["-MM"], cwd=entry["directory"], text=True)
    return [Path(entry["directory"], name).resolve()
            for name in shlex.split(rule.replace("\\\n", " "))[1:]]


def tidy(entry):
    """Returns the project's files in `entry`, and clang-tidy's complaints about them."""
    files = [path for path in files_read(entry) if BUILD not in path.parents]
    digest = hashlib.sha256(subprocess.check_output([TIDY[0], "--version"]))
    digest.update(entry["command"].replace(str(ROOT), "").encode())
    for path in [ROOT / ".clang-tidy", Path(__file__), *files]:
        digest.update(path.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if files and not stamp.exists():
        # clang-tidy refuses the options for a processor that only GCC knows, and needs none.
        options = [word for word in shlex.split(entry["command"])[1:]
                   if not word.startswith("-m") and word != entry["file"]]
        result = subprocess.run(TIDY + [entry["file"], "--", *options], cwd=entry["directory"],
                                capture_output=True, text=True)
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
        entries = json.loads((BUILD / "compile_commands.json").read_text())
        for files, complaints in pool.map(tidy, entries):
            unchecked -= set(files)
            failed |= bool(complaints)
            print(complaints, end="", flush=True)
    for path in sorted(unchecked):
        print(f"{path}: no target builds this file, so it cannot be checked")
    failed |= bool(unchecked)
    print(f"lint: {len(sources)} files, {'FAILED' if failed else 'clean'}")
    return int(failed)


sys.exit(main())
