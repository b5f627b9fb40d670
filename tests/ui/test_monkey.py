import pytest

from tests.monkey import soak


@pytest.mark.parametrize("seed", range(8))
def test_random_input_breaks_nothing(home, seed):
    soak(home, 200, seed)
