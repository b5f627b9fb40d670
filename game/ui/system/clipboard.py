"""The clipboard, which not every desktop has."""

import pygame


def copy(text: str) -> bool:
    """Returns whether it could."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""
