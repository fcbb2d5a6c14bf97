"""What a test is for. Each rule that calls for a test has its own kind of intent, which says what comes of it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, SerializeAsAny

from rushlight.engine import Model, Play

if TYPE_CHECKING:
    from rushlight.games.torchbearer.gear.inventory import HandedOver
    from rushlight.games.torchbearer.rolls.test import Result, Test

_KINDS: dict[str, type["Intent"]] = {}


class Intent(Model):
    """A subclass gives `purpose` a word of its own, under which it is saved, and adds the fields that it needs."""

    purpose: str
    notes: dict[str, Any] = {}
    """Whatever a plug-in keeps with a test and has no field for."""

    may_be_called_off: ClassVar[bool] = True
    is_disposition: ClassVar[bool] = False
    is_action: ClassVar[bool] = False
    """It is one of a conflict's scripted actions."""

    @classmethod
    def __pydantic_init_subclass__(cls, **config: Any) -> None:
        super().__pydantic_init_subclass__(**config)
        if not (purpose := cls.model_fields["purpose"]).is_required():
            _KINDS[purpose.default] = cls

    @property
    def subjects(self) -> tuple[str, ...]:
        """The ids of the pieces, besides the roller, without which the test is withdrawn."""
        return ()

    @property
    def living_subjects(self) -> tuple[str, ...]:
        """Those of them whose death withdraws it too."""
        return self.subjects

    @property
    def outcomes(self) -> Mapping[int, str]:
        """Names for its margins, if there is more to it than a pass. The two ends stand for all beyond them."""
        return {}

    def require_ready(self, play: Play, test: "Test") -> None:
        """Refuse the roll, before its dice."""

    def following(self, test: "Test", gear: "HandedOver") -> "Intent":
        """Itself, once an item has changed hands between the roll and what comes of it."""
        return self

    def settled(self, play: Play, result: "Result") -> None:
        """What happens whether it passes or fails."""

    def achieved(self, play: Play, test: "Test") -> None:
        """What the roller gets by passing, or by failing at a price."""


class Plain(Intent):
    """The people playing say what comes of it."""

    purpose: Literal["plain"] = "plain"


class Opposing(Intent):
    """The other half of a versus test."""

    purpose: Literal["opposing"] = "opposing"

    may_be_called_off = False


class Upon(Intent):
    """Something that is done to another creature."""

    subject: str

    @property
    def subjects(self) -> tuple[str, ...]:
        return (self.subject,)


def _of_its_kind(data: Any) -> Any:
    """What its kind has no field for is kept in `notes`, so a table opens whole without the plug-in that wrote it."""
    if not (isinstance(data, dict) and isinstance(data.get("purpose"), str)):
        return data
    kind, notes = _KINDS.get(data["purpose"], Intent), data.get("notes", {})
    if not isinstance(notes, dict):
        return data
    own = kind.model_fields.keys() - Intent.model_fields.keys()
    given = notes | {name: value for name, value in data.items() if name not in Intent.model_fields}
    fields = {name: value for name, value in given.items() if name in own}
    rest = {name: value for name, value in given.items() if name not in own}
    return kind.model_validate({"purpose": data["purpose"], "notes": rest, **fields})


AnyIntent = Annotated[SerializeAsAny[Intent], BeforeValidator(_of_its_kind)]


def with_an_intent(test: dict[str, Any]) -> dict[str, Any]:
    """Version 1 of a test had a word, `purpose`, and a dict, `about`, which also held the cash that was spent."""
    about = test.get("about", {})
    if not isinstance(about, dict):
        return test | {"intent": None}
    notes = {name: value for name, value in about.items() if name != "cash"}
    kept = {name: value for name, value in test.items() if name not in ("purpose", "about")}
    intent = {"purpose": test.get("purpose", "plain"), "notes": notes}
    return kept | {"intent": intent, "cash": about.get("cash", test.get("cash", 0))}
