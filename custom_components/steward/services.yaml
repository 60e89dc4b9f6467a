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
