"""Sentences for code that Python cannot read."""

import keyword
import re

from pawlab.support.error_sentences.names import after_restart

_EQUALS = "To ask whether two things are equal, write `==`: a single `=` only gives a name a value."
_QUOTES = 'has a quote with no partner: a text needs one at each end, like `"this"`.'
_SIGNS = "`==`, `!=`, `<`, `<=`, `>` or `>=`"
_OPENER = r"^\s*(if|elif|else|for|while|def)\b"
# Each is a pattern for Python's message, one for the line, and what to say after "Line 3".
# `\1` is the first group of the line's pattern. The line has lost its comment and its texts.
_SYNTAX = (
    ("expected an indented", "", "must start four spaces further in than the line with the `:`."),
    ("unexpected indent", "", "starts too far in: take away spaces until it lines up."),
    ("unindent|tabs", "", "must line up with a line above it: indent in steps of four spaces."),
    ("'return' outside", "", "must be indented, since a `return` belongs inside a function."),
    ("outside loop|properly in loop", "", "must be indented, so that it is inside its loop."),
    ("unterminated", "", _QUOTES),
    ("f-string", "", "needs a name between each `{` and its `}`, inside the quotes."),
    ("invalid character", "[“”‘’]", 'has curly quotes: type straight ones, like `"this"`.'),
    ("invalid character", "[×·÷−–²³]", "has a sign that Python lacks: use `*`, `/`, `-` or `**`."),
    ("", "([≥≤≠]|<>|=/=|=!|===)", r"has `\1`, which Python lacks: use " + f"{_SIGNS}."),
    ("line continuation", "", "has a backward slash, but Python divides with `/`."),
    ("", r"^ .* out of ", "has `out of`, but Python divides with `/`."),
    ("", r"\w\{", "has curly brackets after a name: `[ ]` looks up, and `( )` calls a function."),
    ("", r"\breturn +return\b", "has `return` twice, and needs it only once."),
    ("", "√", "has `√`, which Python spells `sqrt(...)`."),
    ("", "±", "has `±`, which Python lacks: work out the two ends one at a time."),
    ("", "`", "has a slanted mark that was copied with the code: delete it."),
    ("", r"^\s*else\s+if\b", "has `else if`, which Python spells `elif`."),
    ("", r"^\s*else\s+[^:\s]", "has a test after `else`, which takes none: write `elif`."),
    ("", r"=>|=<", "has its signs the wrong way round: write `>=` or `<=`."),
    ("", r"([<>=!]) +=", r"has a space inside `\1=`: take it out."),
    ("", r"&&|\|\|", "joins two tests with signs, but Python uses the words `and` and `or`."),
    ("", r"!(?!=)", "has `!`, which Python spells `not`."),
    ("", r"(\w+)\+\+", r"has `++`, which Python lacks: write `\1 = \1 + 1`."),
    ("", r"(=|\breturn) *if\b", r"has `if` after `\1`. A test needs none: it is True or False."),
    ("", r"\b(and|or) +if\b", r"has `if` after `\1`. One line needs no second `if`."),
    (
        "",
        r"\b(and|or) +(not +in\b|in\b|is\b|[<>=!]=?)",
        r"has nothing between `\1` and `\2`. Each test must be whole: say again what is tested.",
    ),
    ("", r"\b(is +not +in|in +not|isnt +in)\b", r"has `\1`, which Python spells `not in`."),
    ("", r"\bis +in\b", "has `is in`, which Python spells just `in`."),
    ("", r"\bnot *==?", "has `not =`, which Python spells `!=`."),
    (
        "",
        r"\b(equals|(?:bigger|greater|more|less|smaller) than|at least|between|is *[<>=]+)",
        r"has `\1`, but Python compares with a sign alone: " + f"{_SIGNS}.",
    ),
    ("", r"\bthen\b", "has `then`, where Python wants just a colon, `:`."),
    ("", _OPENER + r".*;$", "ends with `;`, where Python wants a colon, `:`."),
    ("never closed", "", "opens a bracket that is never closed."),
    ("unmatched|does not match", "", "closes a bracket that was not opened."),
    ("expected ':'", _OPENER + "[^:]*$", "needs a colon, `:`, at its end."),
    ("", r"^\s*(else|elif)\b.*:$", r"has an `\1` that must line up under its own `if`."),
    ("", r"^(?!\s*(if|elif|else|for|while|def|class|with|try|except)\b)\s*(return|\w+ *=).*:$",
     "ends with a colon, which only lines such as `if` and `for` need."),
    ("expected 'else'", "", "has its `if` at the end: put the `if` first, on a line of its own."),
    ("", r"^ .*\d\s*%\s*($|[),])", "has a percentage: in a sum, write `21 / 100` for 21%."),
    ("", r"\d\s*%\s*($|[#),])", 'has a percentage, which Python needs in quotes: `"21%"`.'),
    ("", r"[\w)]\s+x\s+[\w(]|[\d)]\s*x\s*[\d(]", "multiplies with `x`, but Python uses `*`."),
    (
        "",
        r"^\w+ *= *\d[\d./ ]* +[\w/ :]+$",
        'has an answer that Python needs in quotes: `"1 of 9"`.',
    ),
    ("decimal literal", r"\b(\d+)([a-z]\w*)", r"needs a sign between `\1` and `\2`, such as `*`."),
    ("", r"^\s*\w+ *[-+*/] *\w+ *=(?!=)", "is backward: the name to change goes before the `=`."),
    ("", r"^\s*return *=", "has `=` after `return`, which needs none."),
    ("", r"^\s*return +(\w+) *=(?!=).*[-+*/]", r"does two jobs: make `\1` first, then `return`."),
    ("", r"^\s*\w+ *= *return\b", "has `return` after `=`, but `return` must start its line."),
    ("", r"([-+*/=<>]|\b(?:and|or|in|not))$", r"stops at `\1`: something must follow it."),
)  # fmt: skip
_SINGLE_EQUALS = re.compile(r"^\s*(?:if|elif|while|return|\w+ *=)[^#]*?(?<![=<>!])=(?!=)")
_TEXT_OR_COMMENT = re.compile(r"""f?"[^"]*"|f?'[^']*'|#.*""")


def for_syntax(error: SyntaxError) -> str:
    written, start = (error.text or "").rstrip(), f"Line {error.lineno}"
    line = _TEXT_OR_COMMENT.sub(lambda part: "" if part[0][0] == "#" else '""', written).rstrip()
    for word in re.findall(r"(?<![.\w])[A-Z]\w+(?= +[^= ]|:|\()", line):
        if keyword.iskeyword(word.lower()) and not isinstance(error, IndentationError):
            return f"{start} has `{word}`, but capitals matter to Python: write `{word.lower()}`."
    for in_message, in_line, ending in _SYNTAX:
        if re.search(in_message, error.msg) and (found := re.search(in_line, line)):
            return f"{start} {found.expand(ending)}"
    points_at_equals = written[(error.offset or 1) - 1 :].startswith("=")
    if _SINGLE_EQUALS.search(line) and (
        "assign" in error.msg or "==" in error.msg or points_at_equals
    ):
        return _EQUALS
    for first, second in re.findall(r'(?=(?<![\w"])(\w+|"") +(\w+|""|\{))', line):
        if not keyword.iskeyword(first) and not keyword.iskeyword(second):
            first, second = (part.replace('""', '"..."') for part in (first, second))
            between = f"{start} has `{first}` and `{second}` with only a space between them."
            if "forgot a comma" in error.msg and not (first[0].isalpha() and second[0].isalpha()):
                return f"{between} Inside brackets, put a comma between one thing and the next."
            advice = "A name has no spaces, words need quotes, and a function needs brackets."
            return f"{between} {advice}"
    return f"Python cannot read line {error.lineno}: compare it with the example, sign by sign."


def for_magic(message: str) -> str:
    """For IPython's complaint about a line that starts with `%`."""
    found = re.match(r"(Line|Cell) magic (?:function )?`(%+)(.*?)` not found", message)
    if found and found.groups() == ("Cell", "%%", "live"):
        return after_restart("%%live")
    if found and found.groups() == ("Line", "%%", "live"):
        return "`%%live` must be the very first line of its cell, above even a comment."
    if found and (not found[3] or found[3].lower().startswith("liv")):
        return "Write exactly `%%live`, with two `%` and no space, as the first line of the cell."
    return ""
