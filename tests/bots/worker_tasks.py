"""Tasks for a real worker, which must be able to import them."""

import os
import time


def count(effort, to):
    yield from range(to)


def never(effort, *arguments):
    time.sleep(600)
    yield


def die(effort, *arguments):
    os._exit(1)
    yield
