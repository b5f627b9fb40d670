"""A game's options, described well enough for a set-up screen to offer them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.core.language import Phrase, _, alternatives, suggest

Value = bool | int | str


@dataclass(frozen=True)
class Option:
    name: str
    title: Phrase
    help: Phrase
    default: Value
    choices: range | Mapping[Value, Phrase]
    """The numbers allowed, or each allowed value with its label."""

    def allows(self, value: object) -> bool:
        # By exact type, because True == 1 and 25.0 == 25.
        return type(value) is type(self.default) and value in self.choices

    def refusal(self, value: object) -> str:
        if isinstance(self.choices, range):
            return _(
                "The option “{name}” must be a whole number from {low} to {high}, not {value}."
            ).format(name=self.name, low=self.choices[0], high=self.choices[-1], value=repr(value))
        return _("The option “{name}” must be {choices}, not {value}.").format(
            name=self.name, choices=alternatives(map(repr, self.choices)), value=repr(value)
        )


def settle(options: Sequence[Option], chosen: Mapping[str, object] | None) -> dict[str, Value]:
    """Every option's value, with defaults filled in. Raises `ValueError` for a bad choice."""
    if not isinstance(chosen, Mapping | None):
        raise ValueError(_("The options must be a mapping from names to values."))
    known = {option.name: option for option in options}
    values = {option.name: option.default for option in options}
    for name, value in (chosen or {}).items():
        if name not in known:
            advice = suggest(name, known) if known else _("This game has none.")
            raise ValueError(
                _("There is no option “{name}”. {advice}").format(name=name, advice=advice)
            )
        if not (isinstance(value, Value) and known[name].allows(value)):
            raise ValueError(known[name].refusal(value))
        values[name] = value
    return values
