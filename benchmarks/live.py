"""A live class of simulated learners on loopback: answers lost, their delay, and memory.

    python -m benchmarks.live [--learners 30 300] [--seconds 60] [--every 15] [--site DIR]

The server is the real command, in a process of its own. Each learner is a workbook in this process,
with the real cards' code and the real sync, on a kernel's timing. The teacher asks for news as the
page does. An answer's delay runs from the click to the first news that holds its words, so it
leaves out Wi-Fi and the browser's drawing. Then the server is killed, and every answer is sought
from a new computer. Memory is the server's largest resident size during the lesson.

Last, a class of each size with a whole course stored is started, and the teacher asks for her first
page. That is the server's CPU time, at the median of three starts. `--seconds 0` measures only it.
"""

import argparse
import asyncio
import contextlib
import gzip
import json
import random
import re
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from urllib.parse import quote, urlsplit

import pawlab
from pawlab.notebook.live_class import ASK_EVERY, GATHER_FOR
from pawlab.questions import Chance, Written
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.teacher.site.replacing import manifest_of
from pawlab.workbook.page import Page
from tests.lessons.catalog import of_lesson
from tests.live_class import Computer, RunningClass, small_site, store_class
from tests.simulated_learners import simulated_hand_ins

LESSON = 1
EARLIER_LESSONS = (0, 2, 4)
WHOLE_COURSE = range(18)
TEACHERS_REST = 0.25
IN_TIME = 2
WRITTEN = next(one.name for one in of_lesson(LESSON) if isinstance(one, Written))
MARKED = [one.name for one in of_lesson(LESSON) if isinstance(one, Chance)]


async def request(running, path, fields=None):
    """On a new connection, as an ordinary kernel asks."""
    body = b"" if fields is None else json.dumps(fields).encode()
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(running.url).port)
    head = (
        f"{'POST' if body else 'GET'} /{path} HTTP/1.0\r\nHost: 127.0.0.1\r\n"
        "Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n"
    )
    writer.write(head.encode() + body)
    with contextlib.closing(writer):
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    assert b" 200 " in head[:20], head + body
    return head, body


async def ask(running, path, fields=None):
    head, body = await request(running, path, fields)
    return json.loads(gzip.decompress(body) if b"Encoding: gzip" in head else body)


def enrolled(running, count):
    """Each with three earlier lessons on the server already."""
    earlier, computers = {}, []
    for hand_in in simulated_hand_ins(30, EARLIER_LESSONS):
        earlier.setdefault(hand_in.name, []).append(hand_in)
    for number, hand_ins in zip(range(count), [*earlier.values()] * count, strict=False):
        computer = Computer(running.call, "join", name=f"Sim {number}", class_code=running.code)
        for hand_in in hand_ins:
            page = Page(computer.shelf, computer.learner, hand_in.lesson)
            for key, fields in hand_in.tries[0].items():
                page.write(key, page.read(key) or fields)
        computer.lesson(LESSON)
        computers.append(computer.send())
    return computers


class Lesson:
    def __init__(self, running, computers, options):
        self.running, self.computers, self.options = running, computers, options
        self.given = [[] for _ in computers]
        """For each learner: when, the marked question, and what was typed there."""
        self.delays = [[] for _ in computers]
        self.memory = self.downloaded = 0

    async def run(self):
        since = await self.look("")
        background = [asyncio.create_task(self.teach(since))]
        learners = [self.learn(number, background) for number in range(len(self.computers))]
        downloads = [self.download() for _ in range(30 * bool(self.options.site))]
        await asyncio.gather(*learners, *downloads)
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline and sum(map(len, self.delays)) < self.count:
            await asyncio.sleep(0.1)
        for task in background:
            if not task.cancel():
                task.result()

    @property
    def count(self):
        return sum(map(len, self.given))

    async def learn(self, number, background):
        computer, dice, wake = self.computers[number], random.Random(number), asyncio.Event()
        background.append(asyncio.create_task(self.keep_sending(computer, wake, dice.random())))
        start = time.monotonic()
        due = dice.expovariate(1 / self.options.every)
        while due < self.options.seconds:
            await asyncio.sleep(start + due - time.monotonic())
            given = self.given[number]
            given.append((time.monotonic(), dice.choice(MARKED), f"{len(given) + 1}/997"))
            computer.answer(LESSON, *given[-1][1:])
            computer.answer(LESSON, WRITTEN, f"It is luck, says no{number}x{len(given)}.")
            if len(given) == 2:
                tries = pawlab.Experiment("ten_tries", [dice.random() < 1 / 9 for _ in range(10)])
                results = ClassResults(computer.lesson(LESSON), tries)
                results.add(pawlab.share(tries, computer.learner.name))
            wake.set()
            due += dice.expovariate(1 / self.options.every)

    async def keep_sending(self, computer, wake, phase):
        rest = ASK_EVERY * phase
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(wake.wait(), rest)
            await asyncio.sleep(GATHER_FOR)
            wake.clear()
            computer.sync.take(await ask(self.running, "class/sync", computer.request()))
            rest = 0 if computer.sync.waiting else ASK_EVERY

    async def teach(self, since):
        while True:
            await asyncio.sleep(TEACHERS_REST)
            since = await self.look(since)
            self.memory = max(self.memory, self.running.process.memory_info().rss)

    async def look(self, since):
        path = f"teacher/news?token={self.running.token}&lesson=lesson-{LESSON}&since={since}"
        news, now = await ask(self.running, path), time.monotonic()
        written = news["lesson_parts"].get(f"lesson-{LESSON}-written", "")
        for number, latest in re.findall(r"no(\d+)x(\d+)\.", written):
            delays, given = self.delays[int(number)], self.given[int(number)]
            delays += [now - when for when, *_ in given[len(delays) : int(latest)]]
        return f"{news['run']}.{news['version']}"

    async def download(self):
        for path in manifest_of(self.options.site)["first"]:
            _, body = await request(self.running, quote(path))
            self.downloaded += len(body)

    def wrongly_stored(self):
        """Answers that a new computer does not find exactly once."""
        self.running.kill()
        self.running.start()
        wrong = 0
        for computer, given in zip(self.computers, self.given, strict=True):
            code = computer.member.personal_code
            stored = Computer(self.running.call, "resume", personal_code=code).send().documents
            for _, question, typed in given:
                fields = stored.get(f"lesson-{LESSON}/try-1/answer-{question}", {"attempts": []})
                wrong += [one["answer"] for one in fields["attempts"]].count(typed) != 1
        return wrong


def measure(count, options):
    with tempfile.TemporaryDirectory() as scratch:
        if options.site:
            shutil.copytree(options.site, Path(scratch, "site"))
        else:
            small_site(Path(scratch))
        with RunningClass(scratch) as running:
            empty = running.process.memory_info().rss
            lesson = Lesson(running, enrolled(running, count), options)
            began, used = time.monotonic(), sum(running.process.cpu_times()[:2])
            asyncio.run(lesson.run())
            busy = (sum(running.process.cpu_times()[:2]) - used) / (time.monotonic() - began)
            lost = lesson.wrongly_stored()
    delays = [delay for some in lesson.delays for delay in some]
    in_time = sum(delay <= IN_TIME for delay in delays) / lesson.count
    print(
        f"{count} simulated learners, {lesson.count} answers: {lost} lost or doubled, "
        f"{in_time:.1%} shown within {IN_TIME} s (median {statistics.median(delays):.2f} s, "
        f"slowest {max(delays):.2f} s). The server used {busy:.0%} of a core and "
        f"{lesson.memory / 1e6:.0f} MB, from {empty / 1e6:.0f} MB when empty."
        + f" It also served {lesson.downloaded / 1e6:.0f} MB of the site."
        * bool(options.site),
        flush=True,
    )
    return lesson.memory - empty


def first_page(count, hand_ins):
    """Seconds of the server's CPU."""
    times = []
    with tempfile.TemporaryDirectory() as scratch:
        store_class(small_site(Path(scratch)), count, hand_ins)
        for _ in range(3):
            with RunningClass(scratch) as running:
                used = sum(running.process.cpu_times()[:2])
                news = json.loads(running.teacher(f"news?lesson=lesson-{LESSON}").body)
                times.append(sum(running.process.cpu_times()[:2]) - used)
            assert len(news["class"]["learners"]) == count and news["lesson_parts"]
    seconds = statistics.median(times)
    print(f"{count} learners with a whole course: the first page took {seconds:.2f} s.", flush=True)
    return seconds


def compare(sizes, costs, what):
    if len(sizes) > 1:
        larger, dearer = sizes[-1] / sizes[0], costs[-1] / costs[0]
        print(f"{larger:g} times the class took {dearer:.1f} times {what}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--learners", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--every", type=float, default=15, help="mean seconds between answers")
    parser.add_argument("--site", type=Path, help="a built site, which 30 clients fetch at once")
    options = parser.parse_args()
    sizes = options.learners
    if options.seconds:
        compare(sizes, [measure(count, options) for count in sizes], "the added memory")
    hand_ins = simulated_hand_ins(30, WHOLE_COURSE)
    compare(sizes, [first_page(count, hand_ins) for count in sizes], "as long for the first page")


if __name__ == "__main__":
    main()
