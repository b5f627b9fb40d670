"""The baseline for frames: the plainest pygame loop that moves 60 sprites over a picture."""

import os
from math import cos, sin
from time import perf_counter

import pygame

from tools import xvfb

SPRITES, SIDE = 60, 96


def frames(size: tuple[int, int], count: int) -> list[float]:
    """Their times, in milliseconds. It hands its pictures to the display as the app does."""
    with xvfb.display(size) as variables:
        os.environ.update(variables, SDL_FRAMEBUFFER_ACCELERATION="0")
        screen, clock, times = pygame.display.set_mode(size), pygame.time.Clock(), []
        ground, sprite = screen.copy(), pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
        ground.fill("teal")
        pygame.draw.aacircle(sprite, "gold", (SIDE / 2, SIDE / 2), SIDE / 2 - 1)
        for frame in range(count):
            began = perf_counter()
            pygame.event.get()
            screen.blit(ground)
            for number in range(SPRITES):
                across, down = sin(number + frame / 60), cos(3 * number + frame / 90)
                screen.blit(sprite, (size[0] * (1 + across) / 2.2, size[1] * (1 + down) / 2.2))
            pygame.display.flip()
            times.append((perf_counter() - began) * 1000)
            clock.tick(60)
        pygame.display.quit()
    return times


def resizes(size: tuple[int, int]) -> list[float]:
    """The same for a window that is being resized, and is only filled with a colour."""
    with xvfb.display((size[0] + 100, size[1] + 100)) as variables:
        os.environ.update(variables, SDL_FRAMEBUFFER_ACCELERATION="0")
        pygame.display.init()
        window, clock, times = pygame.Window(size=size, resizable=True), pygame.time.Clock(), []
        window.get_surface()
        for each in dragged(size):
            window.size = each
            clock.tick(60)
            began = perf_counter()
            pygame.event.get()
            window.get_surface().fill("teal")
            window.flip()
            times.append((perf_counter() - began) * 1000)
        pygame.display.quit()
    return times


def dragged(size: tuple[int, int]) -> list[tuple[int, int]]:
    """The sizes that a window goes through as its corner is dragged in, and nearly back."""
    return [(size[0] - 2 * shrink - 2, size[1] - shrink) for shrink in range(200, -1, -10)]
