replies:
  and: '{first} and {last}'
  done: Done.
  failed: Sorry, that did not work.
  no_intent: Sorry, I did not understand that.
  missing: I cannot find the assistant that I pass such requests to. Check Steward's settings.
  down: The model is not answering right now. Simple commands still work.
  slow: The model took too long to answer. Simple commands still work.
  too_long: That message is too long. The limit is {limit} characters.
  taught: 'I was taught: {lesson}'
  more_lessons: There is more in the memory list.
  lesson_needs_model: 'I did nothing, because I was taught this and have no model to weigh it: {lesson}'
  cannot_tell: I cannot tell for {names}.
  cannot_see: I cannot see {count} of them, so my answer is only partial.
  of_the_rest: 'For the rest: {reply}'
