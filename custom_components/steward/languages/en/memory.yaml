# The English file is the reference: every other language gives the same keys.
replies:
  noted: 'Noted: {lesson}.'
  noted_mine: 'Noted, for you alone: {lesson}.'
  alias: '"{phrase}" means {names}.'
  includes: '"{phrase}" now includes {names}.'
  replaces: That replaces an earlier lesson.
  withheld: It is about a device that is not exposed to Assist, so I cannot use it yet.
  recalled: 'I remember: {lessons}'
  nothing: I have not been taught anything yet.
  nothing_about: I remember nothing about that.
  forgotten: 'Forgotten: {lesson}'
  no_last: I do not know which lesson you mean. Say "forget that" and then its words.
  which: 'Several lessons match, so I forgot none: {lessons}'
  refused.not_saved: I could not save that. Check that the disk has room.
  refused.full: I could not save that. My memory holds at most {limit} lessons.
  refused.too_long: That is too long for a lesson. The limit is {limit} characters.
  refused.read_only: Your account is read-only, so it cannot change what I remember.
  refused.no_user: I do not know who is speaking, so I cannot keep a personal lesson. Tell me in the app.
  refused.not_a_person: Only a person can change what I remember.
  list.replaced: Replaced by a newer lesson. Untick it to restore it.
  list.gone: A device of this lesson is gone.
  list.skill: 'House note for: {value}'
  list.phrase: 'Phrase: {value}'
  list.quote: 'Said: {value}'
sentences:
  # Whole messages.
  say.remember:
    - '[(please|ok|okay|and|also|no|hey|oh|just|so)] [(can|could|will|would) you [please]] (remember|note|keep in mind|bear in mind) (that|this) {lesson}'
    - "(I want|I need|I would like|I'd like) you to remember (that|this) {lesson}"
    - "[please] (don't|do not|never) forget that {lesson}"
  say.remember_bare:
    - '[(please|ok|okay|and|also|hey)] [(could|will|would) you] [please] remember {lesson}'
    - "[please] (don't|do not) forget {lesson}"
  say.remember_mine:
    - '[please] remember [(just|only)] for me [(only|alone)] [that] {lesson}'
    - '[please] remember (privately|personally) [that] {lesson}'
    - '(just|only) for me remember [that] {lesson}'
  say.recall:
    - 'what (do|can) you remember [(about|of) {about}]'
    - 'what (have I taught you|did I teach you|have you learned|have you learnt) [about {about}]'
    - 'do you remember anything about {about}'
  # The same, but a model gets it if no lesson matches: it may be about the world.
  say.recall_open:
    - 'what do you know about {about}'
  # Only straight after a lesson; at other times these mean "never mind".
  say.undo:
    - '[(please|no|actually|ok|okay)] (forget it|undo [that]|scratch that) [please]'
  # Saved as it stands only where there is no model to act on it as well.
  say.standing:
    - '(from now on|in future|in the future) {lesson}'
  say.forget:
    - '[(please|no|actually|ok|okay)] forget (that|this|that lesson|the last lesson|what I [just] said) [again] [please]'
    - '[please] forget that {about}'
    - '[please] forget (what I (said|told you|taught you)|what you (know|remember)|the lesson) about {about}'
  say.correction:
    - '[(no|nope|sorry|oops)] [no] I (meant|mean) {meaning}'
    - '(no|nope) [no] the {meaning}'
  # Lessons that tie a phrase to devices or commands, however they arrive.
  rule.alias:
    - '[(no|from now on)] (when|whenever|if) (I|we) say {phrase} (I|we) mean {meaning}'
    - '[no] by {phrase} (I|we) (mean|meant) {meaning}'
    - '(when|whenever|if) (the user|someone) (says|mentions|refers to|asks for) {phrase} (they mean|it means) {meaning}'
  rule.also:
    - '[(no|from now on|next time)] (when|whenever|if) {phrase} also {meaning}'
  # The same, but only inside a lesson: on their own they may be mere talk.
  wording.asks:
    - '(when|whenever|if) (the user|someone|I|we) (asks|ask|says|say) [(you to|to|for)] {request}'
  wording.means:
    - '{phrase} (means|refers to|is another name for) {meaning}'
    - '(when|whenever|if) (the user|someone) (says|mentions|refers to|asks for) {phrase} (they are referring to|use) {meaning}'
words:
  # Small words, which do not tell one phrase from another.
  articles: [the, a, an]
  and: [and]
  filler: [all, of, in, 'on', at, those, ones]
  polite: [please, can, could, would, you, now, too, thanks]
  placing: [in, of, at]
  common:
    - i me my mine we us our your he she it its they them their his her this that these there here one
    - is am are was were be been being do does did have has had will shall may might s t m re ve ll d
    - what which who whom whose where how why whether if then than so as or but because
    - to for from with about by into up down out again back some any anything something other else
    - just really very much more bit also yes ok okay get got go going make let put give tell show
    - user users someone person people ask asks asked say says said mean means meant refers called
    - percent degrees minutes hours seconds time today know need remember actually
  # What may stand around a device's name in a command, and which way it switches.
  verbs: [turn, turning, switch, switching, toggle, toggling, set, dim, i, we, to, ask, tell]
  'on': ['on', enable, enabling, activate, activating, start, starting]
  'off': ['off', disable, disabling, deactivate, deactivating, stop, stopping]
  # Steward's own verbs for learned phrases: * is the phrase and # a number.
  do.on: [turn on *, turn * on, switch on *, switch * on, enable *, activate *, start *, run *, put * on, put on *]
  do.off: [turn off *, turn * off, switch off *, switch * off, disable *, deactivate *, stop *, shut off *]
  do.toggle: [toggle *]
  do.dim: [dim *, 'dim * to #', 'dim * to # percent', 'brighten * to #', 'brighten * to # percent']
  do.are_on: [is * on, are * on, is * running, is * enabled]
  do.are_off: [is * off, are * off]
  do.any_on: [is any * on, are any * on]
  # Words that make a lesson a rule, those that set it a condition (with no number,
  # `positions` only say where a device is), and those that forbid.
  rules: [always, keep, should, must, only, prefer, prefers, like, likes, want, wants, use, when, whenever, leave]
  limits: [never, under, below, above, over, after, before, unless, except, until, between, during, percent, half, max, maximum]
  positions: [under, below, above, over, between]
  forbids: [never, not, don, avoid, nothing, 'no']
  # What makes a ban in a room one on its devices; and times, which are no places.
  operating: [anything, everything, nothing, device, turn, switch, touch, disturb, wake, automate]
  times: [night, morning, evening, afternoon, day, daytime, bedtime, midnight, noon, weekend, summer, winter]
  # What shows that a person is teaching, or only passing words on.
  cues: ['no', not, meant, mean, wrong, actually, instead, also, too, remember, always, never, prefer, like, love, hate, want, should, call, called, forgot, when, whenever, don, keep, still, you know, why did]
  lasting: [from now on, next time, in future, in the future, and remember, when i say, when i ask, whenever i, your memory]
  carriers: [play, put on, queue, add, announce, broadcast, send, remind, read, search, translate, repeat]
  asking: [what, which, who, where, how, why, is, are, was, do i, do we, does, did]
  requests: [tell me, show me, give me, set, open, close, hello, hi, good morning, good night, thank you]
  instead: [only, just, instead, not]
  errands: [to, what, when, where, who, how, why, me, the time]
  # Kinds of device; what is said of them; and what points to them once a room is named.
  kind.light: [light, lamp, lighting]
  kind.fan: [fan]
  kind.switch: [switch, switches, plug, socket, outlet]
  kind.lock: [lock]
  kind.cover: [cover]
  kind.cover.blind: [blind]
  kind.cover.curtain: [curtain]
  kind.cover.shutter: [shutter]
  kind.cover.shade: [shade]
  kind.climate: [thermostat, heating, radiator]
  kind.media_player: [speaker, tv, television]
  kind.vacuum: [vacuum]
  kind.valve: [valve]
  aspect.light: [brightness]
  aspect.climate: [temperature]
  aspect.media_player: [volume, music]
  aspect.lock: [unlock, unlocking, locking]
  hint.light: [dark, dim, dimmed, bright, white, colour, color, lit]
  hint.climate: [warm, cool, cold, heat, degrees]
  hint.media_player: [quiet, loud, silent, play]
  hint.cover: [window, door, open, closed, shut]
  hint.lock: [door, locked]
