"""A live class's comments on a learner's cards."""

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.teacher.live.feed import Feed
from pawlab.teacher.marking.pieces import pieces_of
from pawlab.teacher.report.learner import learner_page
from tests.widgets.cards.conftest import CardPage, new_kernel
from tests.widgets.cards.test_live_class import (  # noqa: F401
    SENT,
    in_a_kernel,
    joined,
    says,
    school,
)

# ruff: noqa: F811


async def comment_on_all(school):
    """Each piece that has been begun gets its own name as a comment."""
    await says(CardPage(pawlab.hand_in()), SENT)
    [work] = (await Feed(school.room).marks()).learners[0].works
    pieces = [piece for piece in pieces_of(work) if piece.words]
    school.room.comments.keep((1, it.comment(f"On {it.id} <b>", "2/3")) for it in pieces)
    return pieces


@in_a_kernel
async def test_each_card_shows_its_own_and_the_last_card_shows_all(school):
    welcome = await joined(school, "Ava")
    number = CardPage(pawlab.ask("mias_share")).answer("1/7")
    written = CardPage(pawlab.ask("shiny_stickers")).send("draft", answer="Just\n\tluck ")
    guess = CardPage(pawlab.ask("find_a_one")).answer("50%")
    practice = CardPage(pawlab.practice(1))
    practice.answer(next(iter(practice.screen["fields"][0]["options"]), ["987"])[0])
    NOTEBOOK.lesson.page.write("cell-own", {"cell": "own", "source": "print(7)"})
    cards, last = [number, written, guess, practice], CardPage(pawlab.hand_in())
    assert len(await comment_on_all(school)) == 5
    for card, kind in zip(cards, ("answer", "written", "prediction", "practice"), strict=True):
        await says(card, f"On {kind}-")
        assert card.text.count("&lt;b&gt;") == card.text.count("Score: 2 out of 3") == 1
    assert last.text.count("Your teacher, on") == 5
    assert "print(7)" in last.text
    assert "had before" not in last.text
    assert "Score" not in str(last.card._output())

    assert "had before:</p><pre>1/7" in number.answer("1/8").text
    assert "Your teacher says" not in practice.press("Next question").text
    assert practice.text.count("Your teacher, on") == practice.text.count("on Practice 1") == 1
    welcome.send("leave")
    assert "Score" not in number.text + last.text


@in_a_kernel
async def test_a_comment_is_still_there_in_a_new_kernel_with_no_network(school):
    await joined(school, "Ava")
    card = CardPage(pawlab.ask("mias_share")).answer("1/7")
    await comment_on_all(school)
    await says(card, "Your teacher says")
    school.address = "gone"
    new_kernel()
    pawlab.start(1)
    assert "Your teacher says" in CardPage(pawlab.ask("mias_share")).text
    await says(CardPage(pawlab.hand_in()).press("Download my page"), "Check the link")


@in_a_kernel
async def test_a_quiz_gives_nothing_away_until_it_is_handed_in(school):
    async def page():
        await says(CardPage(pawlab.hand_in()), SENT)
        marks = await Feed(school.room).marks()
        return learner_page(marks, marks.learners[0], school.room.comments.feedback(marks.learners))

    await joined(school, "Ava")
    quiz = CardPage(pawlab.quiz(1, count=2))
    quiz.send("draft", answer=next(iter(quiz.screen["fields"][0]["options"]), ["987"])[0])
    await page()
    [work] = (await Feed(school.room).marks()).learners[0].works
    first = next(it for it in pieces_of(work) if it.answer.asked.quiz)
    school.room.comments.keep([(1, first.comment("Take your time", ""))])
    await says(quiz, "Take your time")
    before = await page()
    assert before.count("because the quiz has not been handed in") == 1
    assert first.words
    assert "had before" not in quiz.text
    assert not any(words in before for words in ("The answer is", "✗", "✓ right", "not right"))
    quiz.send("go", 0).send("hand in")
    after = await page()
    assert "The answer is" in after
    assert "has changed" not in after
