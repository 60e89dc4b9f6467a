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
