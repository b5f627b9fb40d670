"""Colours and type. Amber is kept for "act here"."""

from typing import NamedTuple

from game.core.language import Phrase

Gradient = tuple[str, ...]
"""Colours from top to bottom."""

INK = "#24160e"
SOFT_INK = "#5a4026"
TEXT = "#f6ead0"
MUTED = "#9db8bf"
ACCENT = "#ecc261"
KEYLINE = "#fff3d0"
LINE = "#35586a"
WELL = "#0a1820"
GOOD = "#86d6a4"
BAD = "#ff9c8a"
DANGER: Gradient = ("#a8322c", "#6e1a1c")
PANEL: Gradient = ("#1d3946", "#122630")
RAISED: Gradient = ("#2a4f60", "#1a3542")
BRASS: Gradient = ("#fbe7a1", "#dcae4f", "#9a6a24")
GOLD: Gradient = ("#ffe59a", "#eab94f", "#c98d2b")
LIT: Gradient = ("#c97a1c", "#eeb040", "#ffe08a")

HIGH_CONTRAST: dict[str | Gradient, str | Gradient] = {
    **dict.fromkeys((PANEL, WELL, INK, SOFT_INK, "table", "locker", "cabin"), "#000000"),
    **dict.fromkeys((TEXT, MUTED, LINE, "#cfdfe2", "parchment"), "#ffffff"),
    **dict.fromkeys((GOLD, ACCENT), "#ffd91a"),
    RAISED: "#303030",
    "sea": "#06283a",
    "hillside": "#2c4a34",
}
"""What the high-contrast theme puts in place of colours, and of textures."""


class Livery(NamedTuple):
    """A seat's colours. The six `mid` tones differ in lightness as well as in hue."""

    label: Phrase
    light: str
    mid: str
    dark: str
    text: str
    """Readable on a panel."""
    mark: str
    """Readable on `mid`."""


LIVERIES = {
    "red": Livery(Phrase("Red"), "#f0664f", "#c8382e", "#8a1f20", "#ff9482", KEYLINE),
    "purple": Livery(Phrase("Purple"), "#8d66dc", "#5b35a8", "#351a6e", "#c0a4ff", KEYLINE),
    "yellow": Livery(Phrase("Yellow"), "#fff08a", "#f2d53c", "#b8960f", "#f9e668", INK),
    "green": Livery(Phrase("Green"), "#74d17a", "#3f9e4d", "#1f6a30", "#8fe096", KEYLINE),
    "pink": Livery(Phrase("Pink"), "#ffc2dc", "#f08fb8", "#b85383", "#ffb8d8", INK),
    "black": Livery(Phrase("Black"), "#5a5f6b", "#2b2d35", "#121318", "#ffffff", KEYLINE),
}


class Style(NamedTuple):
    face: str
    size: float
    colour: str = TEXT
    tracking: float = 0
    narrowing: float = 1

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour, self.tracking)

    def tinted(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour, self.tracking)


TITLE = Style("Spectral-ExtraBold", 27)
HEADING = Style("Spectral-ExtraBold", 20)
NUMBER = Style("Spectral-ExtraBold", 22)
CHART = Style("Spectral-SemiBoldItalic", 19, tracking=0.8)
BODY = Style("AlegreyaSans-Medium", 17)
STRONG = Style("AlegreyaSans-Bold", 17)
NOTE = Style("AlegreyaSans-Medium", 15.5, MUTED)
CAPTION = Style("AlegreyaSans-Bold", 12, MUTED, tracking=0.9)
