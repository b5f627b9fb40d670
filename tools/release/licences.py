"""The licences of everything that goes into a build. A part that has none stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from tools.release import BUILD, PROJECT

FILE = "LICENCES.txt"
Licence = tuple[str, bytes]
"""What it covers, and its text."""
_NAMED = re.compile(r"licen[cs]e|copying|notice|lgpl", re.I)
_PREFACE = """\
Sandbar is built with the software and fonts below, each under its own licence.

The libraries under the LGPL are unchanged, and are separate files beside the program, which you
may replace. pygame-ce's source is published as the Python package "pygame-ce".
"""


def text_for(sources: Iterable[Path]) -> str:
    """`sources` are the modules and libraries that have been collected."""
    files = {each.resolve() for each in sources}
    licences = [*_of_packages(files), *_of_pygames_libraries(), *_of_python(), *_of_system(files)]
    rule = "=" * 80
    return _PREFACE + "".join(
        f"\n\n{rule}\n{title}\n{rule}\n\n" + "\n".join(text.decode(errors="replace").splitlines())
        for title, text in dict.fromkeys(licences)
    )


def _of_packages(files: set[Path]) -> Iterator[Licence]:
    for package in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        own = {each: Path(each.locate()).resolve() for each in package.files or ()}
        if package.name == PROJECT["name"] or files.isdisjoint(own.values()):
            continue
        texts = [
            path
            for each, path in own.items()
            if _NAMED.search(str(each)) and ".py" not in each.name
        ]
        if not texts:
            raise SystemExit(f"{package.name} is in the build, but has no licence file.")
        for path in texts:
            yield (
                f"{package.name} {package.version}: {path.parent.name}/{path.name}",
                path.read_bytes(),
            )


def _of_pygames_libraries() -> Iterator[Licence]:
    """Its wheels hold SDL, FreeType and others, whose licences come only with its source."""
    version = metadata.version("pygame-ce")
    source = BUILD / f"pygame_ce-{version}.tar.gz"
    if not source.exists():
        fetch = ["unearth", "--no-binary", f"--download={BUILD}", f"pygame-ce=={version}"]
        subprocess.run([sys.executable, "-m", *fetch], check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(source) as archive:
        members = [each for each in archive if "/docs/licenses/" in each.name]
        if not members:
            raise SystemExit(f"{source} has no docs/licenses.")
        for member in members:
            if file := archive.extractfile(member):
                yield f"Within pygame-ce: {Path(member.name).name}", file.read()


def _of_python() -> Iterator[Licence]:
    places = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    if not (found := [path for place in places for path in place.glob("LICENSE*.txt")]):
        raise SystemExit("This Python has no licence file.")
    yield f"Python {sys.version.split()[0]}", found[0].read_bytes()


def _of_system(files: set[Path]) -> Iterator[Licence]:
    """For the libraries that Python itself uses, where conda or Debian has supplied them."""
    prefix = Path(sys.base_prefix).resolve()
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if not files.isdisjoint(prefix / each for each in package["files"]):
            for path in sorted(Path(package["extracted_package_dir"]).glob("info/licenses/*")):
                if path.is_file() and path.suffix.lower() not in (".docx", ".rtf"):
                    yield f"{package['name']} {package['version']}", path.read_bytes()
    libraries = [f"*/{each.name}" for each in files if each.is_relative_to("/usr/lib")]
    if libraries and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "-S", *libraries], capture_output=True, text=True).stdout
        for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
            if (path := Path("/usr/share/doc", name, "copyright")).exists():
                yield name, path.read_bytes()
