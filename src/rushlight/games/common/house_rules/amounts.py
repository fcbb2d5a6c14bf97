"""How much a verb does: a number, dice, or so much for each point of something."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, field_validator, model_serializer, model_validator

from rushlight.engine import Model
from rushlight.games.common.house_rules.moments import Reading
from rushlight.wording import clipped, with_minus

Whole = Annotated[int, Field(ge=-100, le=100)]

_DICE = re.compile(r"([0-9]{0,2})d([0-9]{1,3})")
_WRITTEN = re.compile(r"([0-9]{0,2}d[0-9]{1,3})([+-][0-9]{1,3})?")
_MOST_DICE, _MOST_SIDES = 30, 100


class Amount(Model):
    """`base`, and `each` more for every `per` of the measure `of`. A bare number will do."""

    base: Whole = 0
    of: str = ""
    each: Whole = 1
    per: Annotated[int, Field(ge=1, le=100)] = 1

    @model_validator(mode="before")
    @classmethod
    def _from_a_number(cls, data: Any) -> Any:
        if isinstance(data, str):
            text = data.replace("−", "-").replace("–", "-").replace(" ", "").lower()
            if "dice" in cls.model_fields and (found := _WRITTEN.fullmatch(text)):
                return {"dice": found[1], "base": found[2] or 0}
            if not re.fullmatch(r"[+-]?[0-9]{1,9}", text):
                raise ValueError(f"“{clipped(data)}” is not {'a number or dice' if cls is Dice else 'a whole number'}")
            return {"base": text}
        if isinstance(data, dict) and "of" not in data and data.keys() & {"each", "per"}:
            raise ValueError("“each” and “per” need “of”, to say what the amount grows with")
        return {"base": data} if isinstance(data, int | float) else data

    @model_serializer
    def _short(self) -> Any:
        given = {name: value for name, value in self if value != type(self).model_fields[name].default}
        if "dice" in given and not self.of:
            return f"{given['dice']}{self.base:+}" if self.base else given["dice"]
        return given if self.of else self.base

    def given(self, measured: int) -> int:
        return self.base + (self.each * (measured // self.per) if self.of else 0)

    def settled(self, measured: int) -> "Amount":
        """With its measure taken now, for a rule that acts later."""
        return self.but(base=max(-100, min(100, self.given(measured))), of="", each=1, per=1)

    def worded(self, form: str, measures: Mapping[str, Reading]) -> str:
        """`form` is a unit: “D” joins the number and “turn/turns” follows it. A leading “+” shows the sign."""
        dice = getattr(self, "dice", "")
        fixed = with_unit(self.base, form)
        if dice:
            sum_of = dice + (with_minus(f"{self.base:+}") if self.base else "")
            fixed = with_unit(2, form).replace("2", sum_of, 1)
        if not self.of:
            return fixed
        measure = measures[self.of].says if self.of in measures else self.of
        scaled = f"{with_unit(self.each, form)} for each {'point' if self.per == 1 else self.per} of {measure}"
        return f"{fixed}, plus {scaled}" if self.base or dice else scaled


class Dice(Amount):
    """An amount that may have dice in it, such as 1d6+1."""

    dice: str = ""

    @field_validator("dice")
    @classmethod
    def _plain_dice(cls, text: str) -> str:
        if not (text := text.replace(" ", "").lower()):
            return ""
        found = _DICE.fullmatch(text)
        if not (found and 1 <= int(found[1] or 1) <= _MOST_DICE and 2 <= int(found[2]) <= _MOST_SIDES):
            raise ValueError(f"write up to {_MOST_DICE} dice of one size, such as 2d6, and not “{clipped(text)}”")
        return f"{int(found[1] or 1)}d{int(found[2])}"

    @property
    def sizes(self) -> list[int]:
        count, _, size = self.dice.partition("d")
        return [int(size)] * int(count) if self.dice else []


def with_unit(number: int, form: str) -> str:
    digits = with_minus(f"{number:+}" if form.startswith("+") else str(number))
    one, slash, many = form.removeprefix("+").partition("/")
    return f"{digits} {one if abs(number) == 1 else many}" if slash else digits + one
