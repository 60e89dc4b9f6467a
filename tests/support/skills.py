"""Skills from the outside: write one, run a command."""

from pathlib import Path

from homeassistant.core import Context


def skill_text(
    name, description="Looks after the swimming pool.", page="Test the pH.", **metadata
):
    """Return a SKILL.md."""
    lines = "".join(f"  {key}: {value!r}\n" for key, value in metadata.items())
    head = f"name: {name}\ndescription: {description}\n" + (
        lines and f"metadata:\n{lines}"
    )
    return f"---\n{head}---\n{page}\n"


async def write_skill(hass, name, text=None, *, files=None, **fields):
    """Put a skill in the owner's folder. `files` maps more names to text or bytes."""
    folder = Path(hass.config.path("steward", "skills", name))

    def write():
        for file, content in {
            "SKILL.md": text or skill_text(name, **fields),
            **(files or {}),
        }.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(
                content.encode() if isinstance(content, str) else content
            )

    await hass.async_add_executor_job(write)
    return folder


async def run(hass, command, args=None, *, user=None, **data):
    """Return the response of `steward.run`: `output`, `done`, `not_done`."""
    return await hass.services.async_call(
        "steward",
        "run",
        {"command": command, "args": args, **data},
        blocking=True,
        context=Context(user_id=user and user.id),
        return_response=True,
    )
