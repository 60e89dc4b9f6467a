"""Why a lesson is refused."""

from ..errors import StewardError

_MESSAGES = {
    "empty": "A lesson needs some text.",
    "too_long": "That is too long for a lesson. The limit is {limit} characters.",
    "phrase_too_long": "That phrase is too long. The limit is {limit} characters.",
    "too_many_devices": "A lesson can be tied to at most {limit} devices.",
    "full": "The memory holds at most {limit} lessons. Delete some first.",
    "not_saved": "That was not saved. Check that the disk has room.",
    "read_only": "A read-only user cannot change the lessons.",
    "no_user": "A personal lesson needs a user who is signed in.",
    "unknown_lesson": "There is no such lesson.",
    "duplicate": "Another lesson already says that.",
    "unknown_device": "No device that may be seen answers to {name}. Give its exact "
    "name or entity id.",
    "unknown_skill": "There is no skill called {name}.",
    "bad_export": "Lesson {number} is not as Steward exports it: check {field}.",
    "not_a_person": "Only a person can teach, in a conversation.",
    "not_quoted": "The quote must be the person's own words from this conversation, "
    "copied exactly: the whole sentence in which they taught this.",
    "not_taught": "The person did not teach that. Save only what they told you, in "
    "their own words.",
    "phrase_not_said": "The person has not used that phrase. Give their words or none.",
    "too_many_at_once": "At most {limit} lessons can be saved in one turn.",
}


class LessonError(StewardError):
    """A lesson was refused; `key` and `facts` let a host say why in any language."""

    def __init__(self, key: str, **facts: object) -> None:
        self.key = key
        self.facts = {name: str(value) for name, value in facts.items()}
        super().__init__(_MESSAGES[key].format(**facts))
