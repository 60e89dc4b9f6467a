"""What a group or a scene would move."""

from collections.abc import Collection, Mapping

from homeassistant.components import scene
from homeassistant.components.homeassistant.scene import HomeAssistantScene
from homeassistant.core import Context, HomeAssistant, State

from ...core.guard.rules import Effect, Move
from ...core.home.model import Entity, Home

_MEMBER_ATTRIBUTES = ("entity_id", "group_entities")

# Members of a group or scene, each with the state that the scene gives it.
type Parts = dict[Entity, State | None]


def members_of(hass: HomeAssistant, home: Home, target: Move) -> list[Move]:
    """List the entities under a group or scene, through any nesting."""
    found: list[Move] = []
    seen = {(target.entity.entity_id, target.effect)}
    queue = _direct_members(hass, home, target)
    while queue:
        move = queue.pop(0)
        if (move.entity.entity_id, move.effect) not in seen:
            seen.add((move.entity.entity_id, move.effect))
            found.append(move)
            queue += _direct_members(hass, home, move)
    return found


def parts_without(
    hass: HomeAssistant, home: Home, target: Move, without: Collection[str]
) -> Parts:
    """List the largest parts that can be moved without moving any in `without`."""
    wanted = _scene_states(hass, target.entity.entity_id)
    found: Parts = {}
    seen = {target.entity.entity_id, *without}
    queue: list[tuple[Move, State | None]] = [(target, None)]
    while queue:
        parent, inherited = queue.pop(0)
        for move in _direct_members(hass, home, parent):
            if (entity_id := move.entity.entity_id) in seen:
                continue
            seen.add(entity_id)
            state = wanted.get(entity_id, inherited)
            inside = members_of(hass, home, move)
            if not any(each.entity.entity_id in without for each in inside):
                found[move.entity] = state
            # An inner scene's members would get this action in place of its settings.
            elif move.entity.domain != scene.DOMAIN:
                queue.append((move, state))
    return found


async def async_apply_part_of_scene(
    hass: HomeAssistant, parts: Parts, context: Context
) -> bool:
    """Set some parts as their scene would; False if its settings are not known."""
    chosen = {
        member.entity_id: {**state.attributes, "state": state.state}
        for member, state in parts.items()
        if state
    }
    if chosen:
        await hass.services.async_call(
            scene.DOMAIN, "apply", {"entities": chosen}, blocking=True, context=context
        )
    return bool(chosen)


def _direct_members(hass: HomeAssistant, home: Home, parent: Move) -> list[Move]:
    if (state := hass.states.get(parent.entity.entity_id)) is None:
        return []
    entities = [
        entity
        for name in _MEMBER_ATTRIBUTES
        if isinstance(listed := state.attributes.get(name), list | tuple | set)
        for entity_id in listed
        if (entity := home.entities.get(str(entity_id)))
    ]
    if parent.entity.domain != scene.DOMAIN:
        return [Move(entity, _effect_in_group(parent, entity)) for entity in entities]
    wanted = _scene_states(hass, state.entity_id)
    return [Move(e, _effect_of_reaching(wanted.get(e.entity_id))) for e in entities]


def _effect_in_group(group: Move, member: Entity) -> Effect:
    # An old-style group calls a lock "on" when it is unlocked, unlike Assist.
    if member.domain == "lock" and group.entity.domain != "lock":
        return Effect.TOGGLE
    return group.effect


def _scene_states(hass: HomeAssistant, scene_id: str) -> Mapping[str, State]:
    component = hass.data.get(scene.DATA_COMPONENT)
    entity = component.get_entity(scene_id) if component else None
    return entity.scene_config.states if isinstance(entity, HomeAssistantScene) else {}


def _effect_of_reaching(state: State | None) -> Effect:
    if state is None:
        return Effect.TOGGLE
    if state.state == "locked" or state.state.startswith("armed"):
        return Effect.ON
    if state.state in ("closed", "off") and not state.attributes.get(
        "current_position"
    ):
        return Effect.OFF
    return Effect.TOGGLE
