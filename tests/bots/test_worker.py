import multiprocessing
import subprocess
import sys
import time
from math import inf

import pytest

from game.bots import tasks, worker
from game.bots.worker import Worker
from game.match.match import Match
from game.rules import GAMES
from tests.bots import worker_tasks
from tests.support import ROOT, play_on, setup_for


@pytest.fixture
def thinker():
    made = Worker(tasks.Effort(0.02, inf, seed=1))
    yield made
    made.close()


def finished(job):
    deadline = time.monotonic() + 60
    while not job.done:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return job


def test_it_answers_for_every_game_as_it_would_in_process(thinker):
    for name in GAMES:
        position = play_on(Match(setup_for(name)), 7).position
        job = finished(thinker.ask(tasks.advise, position))
        assert job.results == list(tasks.advise(thinker.effort, position)) and not job.failed


def test_a_new_job_ends_the_one_before_and_its_process(thinker):
    stale = thinker.ask(worker_tasks.never)
    first = thinker.process
    assert finished(thinker.ask(worker_tasks.count, 3)).results == [0, 1, 2]
    assert not first.is_alive() and finished(stale).results == []


def test_a_worker_that_dies_or_hangs_fails_its_job_and_is_replaced(thinker, monkeypatch):
    assert finished(thinker.ask(worker_tasks.die)).failed
    with monkeypatch.context() as patch:
        patch.setattr(worker, "PATIENCE", 0.1)
        assert finished(thinker.ask(worker_tasks.never)).failed
    assert finished(thinker.ask(worker_tasks.count, 1)).results == [0]


@pytest.mark.parametrize("size", [1, 5_000_000], ids=["waiting", "still sending"])
def test_a_death_is_noticed_even_if_the_pipe_stays_open(thinker, monkeypatch, size):
    finished(thinker.ask(worker_tasks.count, 1))
    monkeypatch.setattr(worker, "PATIENCE", 600)
    thinker._pipe, unread = multiprocessing.Pipe()
    with unread:
        job = thinker.ask(worker_tasks.never, "x" * size)
        thinker.process.kill()
        assert finished(job).failed


def test_no_process_outlives_an_app_that_is_killed():
    script = """
import time
from game.bots.worker import Worker
from tests.bots.worker_tasks import count
thinker = Worker()
job = thinker.ask(count, 1)
while not job.done:
    time.sleep(0.01)
print(job.results, flush=True)
time.sleep(600)
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE) as app:
        assert app.stdout.readline().strip() == b"[0]"
        app.kill()
        # The worker shares this pipe, so it ends only when the worker has gone too.
        assert app.communicate(timeout=30)[0] == b""
