# PyInstaller runs this, and supplies Analysis, PYZ, EXE, COLLECT, BUNDLE and workpath.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_all

from tools.release import ROOT, VERSION, app, licences, pictures

data, binaries, imports = [*app.DATA], [*app.BINARIES], [*app.HIDDEN_IMPORTS]
for package in app.WHOLE_PACKAGES:
    for kind, more in zip((data, binaries, imports), collect_all(package)):
        kind += more
found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=data,
    binaries=binaries,
    hiddenimports=imports,
    excludes=app.EXCLUDED,
)
# Windows 10 has the C runtime.
found.binaries = [each for each in found.binaries if not each[0].startswith(("api-ms-", "ucrtbase"))]

sources = [Path(source) for _, source, kind in found.pure + found.binaries if kind != "SYMLINK"]
notice = Path(workpath) / licences.FILE
notice.write_text(licences.text_for(sources), "utf-8")
found.datas.append((notice.name, str(notice), "DATA"))

options = {"exclude_binaries": True, "icon": str(pictures.icon(Path(workpath) / "sandbar.png"))}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    names = {"FileDescription": "Sandbar", "ProductName": "Sandbar", "ProductVersion": VERSION}
    number = (*map(int, VERSION.split(".")), 0)
    options["version"] = info.VSVersionInfo(
        info.FixedFileInfo(number, number),
        [
            info.StringFileInfo(
                [info.StringTable("040904B0", [info.StringStruct(*each) for each in names.items()])]
            ),
            info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])]),
        ],
    )
code = PYZ(found.pure)
programs = [EXE(code, found.scripts, name="Sandbar", console=False, **options)]
if sys.platform == "win32":  # where a program has either a window or a console
    programs.append(EXE(code, found.scripts, name="sandbar-cli", console=True, **options))
folder = COLLECT(*programs, found.binaries, found.datas, name="Sandbar")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sandbar.app",
        icon=options["icon"],
        bundle_identifier=app.BUNDLE_ID,
        info_plist=app.MAC_PROPERTIES,
    )
