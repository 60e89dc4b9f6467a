"""The sentences with which a person teaches, asks and forgets, with no model."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...core.lessons.choosing import ranked
from ...core.lessons.errors import LessonError
from ...core.lessons.lesson import Lesson, Source
from ...core.lessons.telling import Told, tell
from ...core.lessons.tokens import as_written, find_run, stems
from ...core.lessons.wording import wording_of
from ...core.sentences import hear
from ...core.text import inert
from ..agent.local import async_carry_out, join_sentences
from ..agent.objections import async_leave_to_person
from ..guard.commands import Command
from ..guard.responses import speech_of
from ..part import Answer
from ..turn import Turn
from .correcting import async_correction, left_out
from .drafting import async_draft, hear_rule, tied

if TYPE_CHECKING:
    from ..runtime import Steward

# Only the opening of a long message decides whether it is one of these sentences.
_HEARD_CHARS = 300
_RECALLED_AT_MOST = 5
_SPOKEN_CHARS = 300


class Listener:
    """Hears one turn's sentence."""

    def __init__(self, steward: Steward, turn: Turn) -> None:
        self._steward = steward
        self._memory = steward.memory
        self._turn = turn
        self._say = turn.book.say
        self._wording = wording_of(turn.book)

    async def async_hear(self) -> Answer | None:
        """Claim the sentence if it is about the memory, and change nothing yet."""
        text = self._turn.text
        heard = hear(self._turn.book, "memory.say", opening := text[:_HEARD_CHARS])
        if heard is None:
            return await self._async_hear_rule()
        words = next(iter(heard.slots.values()), "")
        match heard.name:
            case "remember" | "remember_mine" | "remember_bare":
                lesson = text[opening.rfind(as_written(opening, words)) :].strip()
                return self._hear_lesson(heard.name, lesson)
            case "recall":
                return self._answer("recall", partial(self._async_recall, words))
            case "recall_open":
                if self._turn.profile.agent and not self._matching(words):
                    return None
                return self._answer("recall", partial(self._async_recall, words))
            case "standing":
                return await self._async_hear_rule() or self._hear_standing()
            case "undo":
                undo = partial(self._async_forget, "")
                return self._answer("forget", undo) if self._just_taught() else None
            case "forget":
                return self._answer("forget", partial(self._async_forget, words))
        return await self._async_hear_correction(words)

    def _hear_lesson(self, form: str, text: str) -> Answer | None:
        said = stems(text)
        errand = self._wording.opens_with("errands", said)
        # "Can you remember that …?" is a request, and "remember that day?" is not.
        if stems(self._turn.text)[0] in self._wording.polite:
            text = text.rstrip("? ")
        if (
            len(said) < 2
            or text.endswith("?")
            or (form == "remember_bare" and errand and not hear_rule(self._turn, text))
        ):
            return None
        teach = partial(self._async_teach, text, personal=form == "remember_mine")
        return self._answer("teach", teach)

    def _hear_standing(self) -> Answer | None:
        if self._turn.profile.agent or "?" in self._turn.text:
            return None
        return self._answer("teach", partial(self._async_teach, self._turn.text))

    def _just_taught(self) -> bool:
        lesson, last = self._memory.in_mind(self._turn), self._turn.conversation.last
        if lesson is None or last is None:
            return False
        return find_run(stems(last.text), stems(lesson.quote or "")) is not None

    async def _async_hear_rule(self) -> Answer | None:
        turn = self._turn
        heard = hear_rule(turn, turn.text)
        if heard is None and turn.profile.agent is None:
            heard = hear_rule(turn, turn.text, "wording")
        if heard is None or "?" in turn.text:
            return None
        if heard.name != "alias":
            try:
                draft = await async_draft(self._steward, turn, turn.text, Source.SPOKEN)
            except LessonError as err:
                return self._answer("teach", partial(_async_raise, err))
            if not draft.phrase:
                return None
        return self._answer("teach", partial(self._async_teach, turn.text))

    async def _async_hear_correction(self, meaning: str) -> Answer | None:
        steward, turn = self._steward, self._turn
        if not turn.from_person:
            return None
        if (found := await async_correction(steward, turn, meaning)) is None:
            return None
        # A model can also undo what the slip did, or weigh the lesson that objects.
        if turn.profile.agent and (
            found.phrase is None or self._memory.objection(turn, found.commands)
        ):
            return None

        async def async_run() -> str:
            done = await self._async_carry_out(found.commands)
            if found.phrase is None:
                return done
            names = self._memory.lessons.index.names.name_of(found.place or "")
            names = names or turn.book.listing([e.name for e in found.entities])
            text = self._say("memory.alias", phrase=found.phrase, names=names)
            try:
                draft = await async_draft(
                    steward, turn, text, Source.SPOKEN, quote=turn.text
                )
                lesson = replace(
                    tied(draft, found.phrase, found.entities), place=found.place
                )
                noted = await self._memory.async_teach(turn, lesson)
            except LessonError as err:
                noted = refusal(turn, err)
            return join_sentences([done, noted])

        return Answer("correction", async_run)

    async def _async_teach(self, text: str, *, personal: bool = False) -> str:
        turn = self._turn
        turn.private |= personal
        draft = await async_draft(
            self._steward,
            turn,
            text,
            Source.SPOKEN,
            personal=personal,
            quote=turn.text if len(turn.text) <= _HEARD_CHARS else text,
        )
        noted = await self._memory.async_teach(turn, draft)
        done = await self._async_carry_out(left_out(self._steward, turn, draft))
        return join_sentences([done, noted])

    async def _async_carry_out(self, commands: Sequence[Command]) -> str:
        if not commands:
            return ""
        steward, turn = self._steward, self._turn
        if lessons := self._memory.objection(turn, commands):
            response = await async_leave_to_person(steward, turn, commands, lessons)
        else:
            response = await async_carry_out(steward, turn, commands)
        return speech_of(response)

    async def _async_recall(self, about: str) -> str:
        found = self._memory.find(self._turn, about, _RECALLED_AT_MOST + 1)
        if not found:
            return self._say("memory.nothing_about" if about else "memory.nothing")
        self._memory.keep_in_mind(
            self._turn, found[0].lesson if len(found) == 1 else None
        )
        sentences = [self._spoken(told) for told in found[:_RECALLED_AT_MOST]]
        more = (
            [self._say("agent.more_lessons")] if len(found) > _RECALLED_AT_MOST else []
        )
        return self._say("memory.recalled", lessons=join_sentences(sentences + more))

    async def _async_forget(self, about: str) -> str:
        turn = self._turn
        if turn.speaker.read_only:
            raise LessonError("read_only")
        found = self._matching(about) if about else self._in_mind()
        if not found:
            return self._say("memory.nothing_about" if about else "memory.no_last")
        spoken = join_sentences([self._spoken(told) for told in found[:3]])
        if len(found) > 1:
            return self._say("memory.which", lessons=spoken)
        await self._memory.lessons.async_delete([found[0].lesson.lesson_id])
        return self._say("memory.forgotten", lesson=spoken)

    def _in_mind(self) -> list[Told]:
        if (lesson := self._memory.in_mind(self._turn)) is None:
            return []
        # One that is withheld is in mind only because this person has just said it.
        return self._told([lesson]) or [Told(lesson, lesson.text, (), 0)]

    def _matching(self, about: str) -> list[Told]:
        """List the lessons that hold every telling word; forgetting must not guess."""
        index, said = self._memory.lessons.index, stems(about)
        user_id = self._turn.speaker.user_id
        wanted = self._wording.content(said)
        found = ranked(index, about, {}, self._wording, user_id, _RECALLED_AT_MOST)
        exact = [lesson for lesson in found if stems(lesson.text) == said]
        close = [x for x in found if wanted and wanted <= set(stems(x.full_text))]
        return self._told(exact or close)

    def _told(self, lessons: Iterable[Lesson]) -> list[Told]:
        index = self._memory.lessons.index
        return [t for x in lessons if (t := tell(index, x, self._turn.sight))]

    def _spoken(self, told: Told) -> str:
        self._turn.private |= told.lesson.owner is not None
        return inert(told.text, _SPOKEN_CHARS)

    def _answer(self, reason: str, run: Callable[[], Awaitable[str]]) -> Answer:
        async def async_run() -> str:
            try:
                if reason != "recall" and not self._turn.from_person:
                    raise LessonError("not_a_person")
                return await run()
            except LessonError as err:
                return refusal(self._turn, err)

        return Answer(reason, async_run)


def refusal(turn: Turn, err: LessonError) -> str:
    """Say why a lesson was refused, in the person's language if Steward can."""
    key = f"memory.refused.{err.key}"
    return turn.book.say(key, **err.facts) if key in turn.book.replies else str(err)


async def _async_raise(err: LessonError) -> str:
    raise err
