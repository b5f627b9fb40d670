from tests.monkey import soak


def test_random_input_breaks_nothing(tmp_path):
    pictures_checked = sum(soak(tmp_path / str(seed), 400, seed) for seed in range(8))
    assert pictures_checked >= 8
