"""The words of a class list that are no names: its headings, titles and totals."""

import re
from functools import lru_cache

from pawlab.teacher.marking.names import name_words

# All are compared without capitals, accents and punctuation, and headings without spaces too.
_WHOSE = r"((student|pupil|learner|child|legal)s?){0,2}"
_HEADINGS = {
    "given": rf"{_WHOSE}(first|(first|given|fore)names?|vorname|prenom|voornaam|imie|имя|名)",
    "family": rf"{_WHOSE}(last|(last|family|sur)names?|preferredsurname|(nach|familien)name"
    r"|nomdefamille|apellidos?|cognome|achternaam|nazwisko|фамилия|soyadi?|姓)",
    "known as": r"(preferred|chosen|nick)(first|fore)?name|knownas",
    "whole": rf"({_WHOSE}(full|display)?names?|(student|pupil|learner)s?)(lastfirst)?|noms?|nome"
    r"|(last|sur)name(first|fore)name|(first|fore)name(last|sur)name"
    r"|nombres?|naam|eleve|alumno|schuler|imieinazwisko|uczen"
    r"|фио|adi?soyadi?|氏名|名前|姓名",
    "class": r"class(code)?|section|period|form|(reg)?group|klass?[ae]|class?e|grupo|класс|sinif",
    "id": r"(?!.*(parent|guardian|teacher|contact|phone))"
    r"(.*(e?mail(address)?|user(name)?|login|upn|(user|login|student|pupil|sis|school)id)"
    r"|id(number)?|(student|pupil|admission|candidate)(number|no)|courriel|correo.*)",
}
HALVES = {
    *(("prenom", "nom"), ("vorname", "name"), ("voornaam", "naam"), ("name", "surname")),
    *(("nombre", "apellido"), ("nombre", "apellidos"), ("nome", "cognome")),
    *(("ad", "soyad"), ("adi", "soyadi")),
}
"""Side by side these are a given and a family name, though alone one could mean something else."""
_NOBODY = re.compile(
    r"(([^ \d]*\d[^ ]*|class|period|year|grade|group|students|date|due|page|of|points|possible"
    r"|marks|scores?|average|mean|median|maximum|out|(fe)?male|[a-z]) )*"
    r"|(total|printed|generated) .*|(year|grade|class|period|form) \d.*"
    r"|.*\b(roster|register|class list|\d+ \w+ \d+) .*"
    r"|test student |student test "  # Canvas adds one to every course.
)


def heading_key(cell: str) -> str:
    return "".join(name_words(cell))


@lru_cache(maxsize=1000)
def kind_of(heading: str) -> str:
    key = heading_key(heading)
    return next((kind for kind, it in _HEADINGS.items() if key and re.fullmatch(it, key)), "")


def is_a_name(text: str) -> bool:
    """Page Smith is one, and "Page 1 of 1" is not."""
    words = name_words(text) if any(map(str.isalpha, text)) else ()
    return not (re.search("[:;@]", text) or _NOBODY.fullmatch(" ".join([*words, ""])))
