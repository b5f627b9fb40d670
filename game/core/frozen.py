"""Small immutable values."""

from typing import Any, ClassVar, NoReturn, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Subclasses are declared, compared, hashed and matched as frozen dataclasses are.

    `dataclass` compiles methods for each class, and for all of ours that is a quarter of a launch.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        own = (name for name, kind in cls.__annotations__.items() if "ClassVar" not in str(kind))
        cls.__match_args__ = tuple(dict.fromkeys((*cls.__match_args__, *own)))  # type: ignore[misc]

    def __init__(self, *values: Any, **named: Any) -> None:
        names = self.__match_args__
        if named or len(values) != len(names):
            rest = names[len(values) :]
            try:
                values += tuple(named.pop(n) if n in named else getattr(self, n) for n in rest)
            except AttributeError as missing:
                raise TypeError(f"{type(self).__name__} needs {missing.name}") from None
            if named or len(values) > len(names):
                raise TypeError(f"{type(self).__name__} takes only {', '.join(names)}")
        self.__dict__.update(zip(names, values))  # noqa: B905 (checked above, and this is hot)

    def but(self, **changes: Any) -> Self:
        return type(self)(**self.__dict__ | changes)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        return hash((type(self), *self.__dict__.values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
        return f"{type(self).__name__}({fields})"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} cannot be changed")
