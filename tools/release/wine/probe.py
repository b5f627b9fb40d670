"""Runs on Windows, and prints the usable area and Sandbar's windows, in pixels, as JSON."""

import ctypes
import json
import sys
from ctypes import byref, wintypes

if sys.platform == "win32":
    user32 = ctypes.WinDLL("user32")
    user32.SetProcessDPIAware()

    def sides(rect: wintypes.RECT) -> list[int]:
        return [rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top]

    def places(kind: str) -> dict[str, list[int]] | None:
        window = user32.FindWindowW(kind, "Sandbar")
        if not user32.IsWindowVisible(window):
            return None
        outside, inside = wintypes.RECT(), wintypes.RECT()
        user32.GetWindowRect(window, byref(outside))
        user32.GetClientRect(window, byref(inside))
        user32.MapWindowPoints(window, None, byref(inside), 2)
        return {"outside": sides(outside), "inside": sides(inside)}

    usable, get_work_area = wintypes.RECT(), 0x30
    user32.SystemParametersInfoW(get_work_area, 0, byref(usable), 0)
    print(json.dumps({"usable": sides(usable), "app": places("pygame"), "box": places("#32770")}))
