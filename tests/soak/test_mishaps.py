from random import Random

import pytest

from tests.kills import FORKING
from tests.soak.chores import CHORES
from tests.soak.mishaps import MISHAPS, Ordeal

pytestmark = FORKING


@pytest.mark.parametrize("name", CHORES)
def test_a_kill_or_a_full_disk_loses_nothing(tmp_path, name):
    ordeal, rng = Ordeal(CHORES[name], tmp_path), Random(name)
    for mishap in MISHAPS * 2:
        ordeal.undergo(mishap, rng)
