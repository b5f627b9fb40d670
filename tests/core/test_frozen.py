import pickle
from typing import ClassVar

import pytest

from game.core.frozen import Frozen


class Sailed(Frozen):
    sea: ClassVar[str] = "Great Sea"
    seat: int
    to: int = 1


class Drifted(Sailed):
    wind: str = "west"


class Sank(Frozen):
    seat: int
    to: int = 1


def test_equal_values_are_equal_however_they_were_spelt():
    assert len({Sailed(2), Sailed(2, 1), Sailed(to=1, seat=2), Sailed(3).but(seat=2)}) == 1
    assert Sailed(2) not in (Sailed(2, 2), Sank(2), Drifted(2), (2, 1))


def test_fields_are_inherited_shown_matched_and_pickled():
    value = Drifted(2, wind="east")
    assert repr(pickle.loads(pickle.dumps(value))) == "Drifted(seat=2, to=1, wind='east')"
    matched = None
    match value:
        case Drifted(seat, to, wind):
            matched = seat, to, wind
    assert matched == (2, 1, "east")


@pytest.mark.parametrize(
    ("values", "named"), [((), {}), ((1, 2, 3), {}), ((1,), {"seat": 1}), ((1,), {"sea": ""})]
)
def test_wrong_arguments_are_refused(values, named):
    with pytest.raises(TypeError, match="Sailed"):
        Sailed(*values, **named)


def test_it_cannot_be_changed():
    with pytest.raises(AttributeError):
        Sailed(1).seat = 2
