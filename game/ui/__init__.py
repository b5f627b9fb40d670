"""The window. This is the only package that imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# By these a Linux desktop finds the window's name and icon. pygame would set one as it is imported.
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "sandbar")
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "sandbar")
