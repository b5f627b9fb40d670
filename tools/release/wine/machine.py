"""A Windows computer made of Wine, with a Windows Python and the project's dependencies."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools import xvfb
from tools.release import BUILD, PROJECT, ROOT

FOLDER = BUILD / "wine"
PYTHON, PREFIX, LOCALES = FOLDER / "python", FOLDER / "prefix", FOLDER / "locales"
PYTHON_VERSION = "3.12"
USER = "Björn Ø"
"""Every path of the player's then has a space, and letters outside ASCII."""
LOCAL = PREFIX / "drive_c" / "users" / USER / "AppData" / "Local"
SCREEN = 1366, 768
NEEDS = (
    "wine",
    "Xvfb",
    "xdotool",
    "import",
    "makensis",
    "micromamba",
    "x86_64-w64-mingw32-ld",
    "localedef",
)
# pip reads markers for the system that it runs on, so what only Windows needs is named.
_WINDOWS_ONLY = "colorama", "pefile", "pywin32-ctypes"
_VARIABLES = {
    "USER": USER,
    "LOCPATH": str(LOCALES),
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No offers to install Mono or Gecko, no menu entries on Linux, no crash dialog to wait for,
    # and no WMI, which Python asks and Wine 8 aborts in.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,wbemprox=",
    "PYTHONDONTWRITEBYTECODE": "1",
}


class Machine:
    def __init__(self, display: str) -> None:
        unwanted = "SDL_", "SANDBAR_", "LANG", "LC_"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
        self._environment = inherited | _VARIABLES | {"DISPLAY": display, "LANG": "C.UTF-8"}

    def host(self, *command: object) -> bytes:
        """Runs a Linux program on the same display."""
        return subprocess.check_output([*map(str, command)], env=self._environment, cwd=ROOT)

    def start(self, *command: object, **options: Any) -> "subprocess.Popen[bytes]":
        environment = self._environment | options.pop("env", {})
        return subprocess.Popen(["wine", *map(str, command)], env=environment, cwd=ROOT, **options)

    def run(self, *command: object, **options: Any) -> tuple[int, str]:
        """Its status, and all that it says. Python under Wine needs pipes for all three streams."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with self.start(*command, **pipes, **options) as process:
            said = process.communicate()[0].decode(errors="replace")
        return process.returncode, said.replace("\r\n", "\n")

    def python(self, *arguments: object) -> str:
        path = {"WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin", "PYTHONIOENCODING": "utf-8"}
        status, said = self.run(PYTHON / "python.exe", *arguments, env=path)
        if status:
            raise SystemExit(said)
        return said

    def windows(self) -> Any:
        """What `probe.py` sees."""
        return json.loads(self.python(Path(__file__).with_name("probe.py")))

    def count_running(self, program: Path) -> int:
        """By Linux's list of processes, since Wine's `tasklist` prints nothing."""
        name = f"C:\\{program.relative_to(PREFIX / 'drive_c')}".replace("/", "\\")
        return sum(name in line for line in self.host("ps", "-eo", "args").decode().splitlines())

    def restart(self, scaling: int = 100, locale: str = "en_US") -> None:
        """With a desktop of Wine's own, whose windows have Windows' borders and behaviour."""
        # Wine takes Windows' language from LANG, which the app and SDL there do not read.
        LOCALES.mkdir(exist_ok=True)
        self.host("localedef", "-i", locale, "-f", "UTF-8", LOCALES / f"{locale}.UTF-8")
        self._environment["LANG"] = f"{locale}.UTF-8"
        for key, name, kind, value in (
            (r"Control Panel\Desktop", "LogPixels", "REG_DWORD", 96 * scaling // 100),
            (r"Software\Wine\Explorer", "Desktop", "REG_SZ", "shell"),
            (r"Software\Wine\Explorer\Desktops", "shell", "REG_SZ", "{}x{}".format(*SCREEN)),
        ):
            self.start(
                "reg", "add", rf"HKCU\{key}", "/v", name, "/t", kind, "/d", value, "/f", **QUIET
            ).wait()
        self.switch_off()
        # Until it is switched off, so that its services hold no pipe of a later program's.
        self.host("wineserver", "--persistent")
        self.start("wineboot", **QUIET).wait()

    def switch_off(self) -> None:
        for verb in ("--kill", "--wait"):
            subprocess.run(["wineserver", verb], env=self._environment, check=False)

    def install_windows(self) -> None:
        shutil.rmtree(PREFIX, ignore_errors=True)
        for command in (("wineboot", "--init"), ("winecfg", "-v", "win10")):
            self.start(*command, **QUIET).wait()
        # Wine 8 lacks the one function that Rust's runtime, in resvg-py, wants from this library.
        library, exports = (
            PREFIX / "drive_c/windows/system32/bcryptprimitives.dll",
            FOLDER / "rng.def",
        )
        if not library.exists():
            exports.write_text(
                f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
            )
            self.host("x86_64-w64-mingw32-ld", "--shared", "--entry", 0, "-o", library, exports)
        self.restart()


QUIET: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


@contextmanager
def new_machine() -> Iterator[Machine]:
    if missing := [tool for tool in NEEDS if not shutil.which(tool)]:
        raise SystemExit(f"This needs {', '.join(missing)}. See docs/building.md.")
    _install_python()
    with xvfb.display(SCREEN) as variables:
        machine = Machine(variables["DISPLAY"])
        try:
            machine.install_windows()
            yield machine
        finally:
            machine.switch_off()


def _install_python() -> None:
    extras = PROJECT["optional-dependencies"]
    wanted = (each for extra in ("speech", "test", "make", "app") for each in extras[extra])
    # Where one extra names another, pip would look for this project on PyPI.
    needs = [*PROJECT["dependencies"], *(e for e in wanted if not e.startswith(PROJECT["name"]))]
    done = PYTHON / "installed.txt"
    if done.exists() and done.read_text() == str(needs):
        return
    shutil.rmtree(PYTHON, ignore_errors=True)
    create = f"micromamba create -y -q --platform win-64 -c conda-forge python={PYTHON_VERSION}"
    subprocess.run([*create.split(), "-p", PYTHON], check=True)
    install = f"-m pip install -q --platform win_amd64 --python-version {PYTHON_VERSION}"
    target = f"--target={PYTHON / 'Lib' / 'site-packages'}", "--only-binary=:all:"
    subprocess.run([sys.executable, *install.split(), *target, *needs, *_WINDOWS_ONLY], check=True)
    done.write_text(str(needs))
