import pytest

from tests.soak.monkey import soak


@pytest.mark.parametrize("seed", range(9))
def test_random_input_breaks_nothing(tmp_path, seed):
    _inputs, checked = soak(tmp_path, 300, seed)
    assert checked["pictures"]
