"""Fails if a catalogue lacks a string of the code. Usage: check_translations.py ROOT LUPDATE…

It brings copies of the catalogues up to date with the given command, and reads those.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(sys.argv[1])


def placeholders(text):
    return sorted(set(re.findall(r"%\d+|%n", text or "")))


def faults_in(catalogue):
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source, translation = message.findtext("source"), message.find("translation")
            forms = [form.text for form in list(translation) or [translation]]
            if not context.findtext("name").startswith("snakelab::"):
                yield f"lupdate lost the namespace, so write snakelab::Text::tr for: {source}"
            elif translation.get("type") == "unfinished" or not all(forms):
                yield f"{context.findtext('name')}: not translated: {source}"
            elif any(placeholders(form) != placeholders(source) for form in forms):
                yield f"{context.findtext('name')}: other placeholders: {source}"


def main():
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        for catalogue in sorted((ROOT / "translations").glob("*.ts")):
            copy = shutil.copy(catalogue, folder)
            plurals = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
            subprocess.run([*sys.argv[2:], *plurals, "-ts", copy], cwd=ROOT, check=True,
                           capture_output=True)
            faults += [f"{catalogue.name}: {fault}" for fault in faults_in(copy)]
    print("\n".join(faults) or "translations: complete")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
