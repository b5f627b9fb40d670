import sys

from tools.release import DIST, app, downloads

app.build(DIST)
package = {"win32": downloads.windows, "darwin": downloads.macos}.get(sys.platform, downloads.linux)
print(package(DIST))
