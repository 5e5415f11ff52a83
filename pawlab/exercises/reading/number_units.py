"""The words that may stand beside a number, because they are what its question counts."""

import re
import unicodedata
from typing import NamedTuple

_PLURAL = r"(?:(?!(?:does|has|was|his|its|this|plus|minus)\b)[a-z]{2,}[a-rt-z]s|dice|people)\b"
_ASKED = re.compile(
    r"\b(?:how many|number of|fewest) (?:of (?:the|these|those|your) )?(?:more )?"
    rf"((?:(?!(?:of|is|are|do|does|did|will|would|can|in|on)\b)[a-z-]+ ){{0,2}}?{_PLURAL})"
)
_COUNTED = re.compile(
    rf"\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve|these) ({_PLURAL})"
)
_MONEY = {"£": r"£|\bpounds?\b", "€": r"€|\beuros?\b", "$": r"\\\$|^\$|\bdollars?\b"}
_OF_A_CHANCE = r"(?:chance|probability|likely|(?:of )?the time)"
_AFTER_A_NUMBER = r"(?:(?<=[\d)%]) ?|(?<=[a-z]) )"
_SHARE_WORDS = r"(?:out of|in every|in|of)"


class Wanted(NamedTuple):
    """What a question asks for. It holds only what the learner can see, and never the answer."""

    is_chance: bool = False
    units: tuple[str, ...] = ()
    counted: tuple[str, ...] = ()
    """What a chance may be a share of, as in "4 out of 36 cards"."""
    is_whole: bool = False

    @classmethod
    def by(cls, prompt: str, unit: str = "", is_chance: bool = False) -> "Wanted":
        """A question with no unit of its own has that of its last "how many"."""
        words, unit = _plain(re.sub(r"[*_`]", "", prompt)), _plain(unit)
        own = [unit] if unit else []
        if is_chance:
            return cls(True, (), ("times", "tries", *own, *_COUNTED.findall(words)))
        money = [sign for sign, name in _MONEY.items() if re.search(name, f"{unit} {words}")]
        asked = [things for things in _ASKED.findall(words)[-1:] if things.endswith(unit)]
        return cls(False, (*asked, *own, *money))

    @classmethod
    def loosely(cls, prompt: str) -> "Wanted":
        """For a guess that was kept, if its question's unit is not known: any that it could be."""
        plurals = re.findall(rf"\b{_PLURAL}", _plain(prompt))
        return cls(units=(*cls.by(prompt).units, *plurals))

    def without_units(self, text: str) -> str:
        if self.is_chance:
            text = re.sub(rf"{_AFTER_A_NUMBER}{_OF_A_CHANCE}$", "", text)
        for noun in map(_forms, self.counted):
            text = re.sub(rf" {noun}(?= {_SHARE_WORDS} )", "", text)
            text = re.sub(rf"( {_SHARE_WORDS} \S+|%) (?:of (?:the )?)?{noun}$", r"\1", text)
        for unit in self.units:
            if unit in _MONEY:
                text = re.sub(rf"^(-?){re.escape(unit)} ?| ?{re.escape(unit)}$", r"\1", text)
            elif unit != "%":
                text = re.sub(rf"{_AFTER_A_NUMBER}(?:more )?{_forms(unit)}(?: more)?$", "", text)
        return text


ANY_NUMBER = Wanted()


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def _forms(unit: str) -> str:
    """A pattern for one or many of a unit. "Full games" are games too."""
    *kinds, noun = unit.split()
    ones = {noun, noun.removesuffix("s"), re.sub(r"(?<=[hsx])es$", "", noun)}
    ones.add(re.sub(r"ies$", "y", noun))
    forms = "|".join(re.escape(form) for form in sorted({*ones, f"{noun}s"}) if form)
    return "".join(f"(?:{re.escape(word)} )?" for word in kinds) + f"(?:{forms})"
