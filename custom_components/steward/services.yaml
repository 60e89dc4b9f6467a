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
