"""One plain sentence for each of the errors that beginners make.

A sentence may quote the learner's code, but never a value: at a table, that could be a hand.
"""

from collections.abc import Collection
from contextlib import suppress

from pawlab.support.error_sentences import names, syntax, values
from pawlab.support.error_sentences.scene import scene_of
from pawlab.support.errors import BotError, PawlabError


def plain_sentence(error: BaseException, options: Collection[str] = ()) -> str:
    """What to tell a beginner, from the failing line and what is in scope there, or else "".

    `options` are the words that would answer the cell's questions, if they had quotes.
    """
    if isinstance(error, BotError) and error.__cause__:
        return plain_sentence(error.__cause__)
    if isinstance(error, SyntaxError):
        return syntax.for_syntax(error)
    if type(error).__name__ == "UsageError":  # IPython's.
        return syntax.for_magic(str(error))
    # Looking at a learner's own objects can fail in any way, and must not hide their error.
    with suppress(Exception):
        if isinstance(error, PawlabError) or not (scene := scene_of(error)):
            return ""
        if isinstance(error, UnboundLocalError):
            return names.for_unmade(str(error).split("'")[1], scene)
        if isinstance(error, NameError) and error.name:
            return names.for_missing(error.name, scene, options)
        if isinstance(error, AttributeError):
            return names.for_field(error, scene)
        return values.for_value(error, scene)
    return ""


def explained(failure: BotError, cause: BaseException) -> BotError:
    """With the sentence for its cause as a note, which shows wherever the error does."""
    if sentence := plain_sentence(cause):
        failure.add_note(sentence)
    return failure
