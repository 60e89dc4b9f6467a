preview:
  fields:
    text:
      required: true
      example: Is it warm in here?
      selector:
        text: {}
    device_id:
      selector:
        device: {}
    language:
      selector:
        language: {}
    agent_id:
      selector:
        entity:
          domain: conversation
          integration: steward
run:
  fields:
    command:
      required: true
      example: LIGHTS
      selector:
        text: {}
    args:
      example: off role=ambient
      selector:
        text: {}
    device_id:
      selector:
        device: {}
    agent_id:
      selector:
        entity:
          domain: conversation
          integration: steward
remember:
  fields:
    lesson:
      required: true
      example: Keep the nursery lamp under 20%
      selector:
        text:
          multiline: true
    phrase:
      selector:
        text: {}
    entities:
      selector:
        entity:
          multiple: true
    personal:
      selector:
        boolean: {}
    skill:
      selector:
        text: {}
forget:
  fields:
    lesson:
      selector:
        text: {}
    phrase:
      selector:
        text: {}
import_lessons:
  fields:
    entity_id:
      selector:
        entity:
          filter:
            domain: todo
    lessons:
      selector:
        object: {}
    version:
      selector:
        number:
          min: 1
          mode: box
export_lessons: {}
list_alerts: {}
acknowledge:
  fields:
    entity_id:
      selector:
        entity:
          multiple: true
    key:
      selector:
        text: {}
snooze:
  fields:
    entity_id:
      selector:
        entity:
          multiple: true
    key:
      selector:
        text: {}
    duration:
      selector:
        duration:
          enable_day: true
mute:
  fields:
    entity_id:
      selector:
        entity:
          multiple: true
    key:
      selector:
        text: {}
    muted:
      default: true
      selector:
        boolean: {}
opt_out:
  fields:
    entity_id:
      required: true
      selector:
        entity: {}
    opted_out:
      default: true
      selector:
        boolean: {}
set_alert_rule:
  fields:
    entity_id:
      required: true
      selector:
        entity: {}
    rule:
      required: true
      example: '{"max": 1000, "for": 600}'
      selector:
        object: {}
delete_alert_rule:
  fields:
    entity_id:
      required: true
      selector:
        entity: {}
review: {}
accept_proposal:
  fields:
    proposal_id:
      required: true
      selector:
        text: {}
    remedy:
      selector:
        object: {}
dismiss_proposal:
  fields:
    proposal_id:
      required: true
      selector:
        text: {}
