# yaml-language-server: $schema=../../schemas/reference.schema.json
sections:
  - id: sequence
    title: A player's turn
    rows:
      - {shown: "1", text: Roll for each command's moves}
      - {shown: "2", text: Move and charge, estimated: true}
      - {shown: "3", text: "Fire, then dice to reload", estimated: true}
      - {shown: "4", text: Fight a round of each melee, estimated: true}
      - {shown: "5", text: Count the key points lost, estimated: true}
    after:
      - A star marks the project's estimate, where the article is silent.

  - id: command
    title: Command
    text:
      - A command has 6 to 12 units. Each turn it may move as many as a D6 plus its command number.
    rows:
      - {id: number, value: -5, text: "Added to the units that it has left, gives the command number"}
    after:
      - A 6 leaves one move spare. One unit may use it to move again, but not to fire again.

  - id: movement
    title: Movement
    rows:
      - {shown: '12"', text: Skirmish cavalry, estimated: true}
      - {shown: '9"', text: Heavy cavalry, estimated: true}
      - {shown: '6"', text: Foot and light guns, estimated: true}
      - {shown: '3"', text: Medium guns; heavy guns stay put, estimated: true}
      - {id: manoeuvre, value: 4, shown: "{}+", text: "To change formation or turn 90° on the spot. A failure disorders"}
      - {shown: "1", text: "Move spent standing, out of melee, ends disorder", estimated: true}
    after:
      - Cavalry and skirmishers* may wheel and move in one turn. Others do one or the other.

  - id: ranges
    title: Ranges

  - id: firing
    title: Firing
    text:
      - The firer rolls a D6. The target rolls its defence dice and keeps the best. A higher score for the firer is one hit. Modifiers add up.
    rows:
      - {id: long, value: -1, text: "Over half range with javelins, crossbows, longbows or artillery"}
      - {id: disordered, value: -1, text: Firer disordered}
      - {id: light, value: -1, text: Light gun}
      - {id: heavy, value: 1, text: Heavy gun}
      - {id: canister, value: 1, text: "Canister: artillery within a quarter of its range"}

  - id: artillery
    title: Artillery
    rows:
      - {id: defence, value: 1, shown: "{}", text: "Defence die against a gun, whatever the target"}
      - {id: reload, value: 4, shown: "{}+", text: "To reload after a shot and fire next turn. Failing that, try again each turn"}
      - {id: battery, value: 2, shown: "{}", text: Guns of a French battery may share a target. No others may}

  - id: melee
    title: Melee
    text:
      - "Each side rolls a D6 and adds its factor: front; flank, if struck in flank or rear; or special, in broken ground and other odd cases. A tie does nothing."
    rows:
      - {id: disordered, value: -1, text: Disordered}
      - {id: win, value: 1, shown: "{}", text: Hit on the side with the lower score}
      - {id: double, value: 3, shown: "{}", text: "Hits instead, if the winner scores double or more"}

  - id: advantage
    title: Advantage
    text:
      - In these cases a charger that wins the first round breaks its enemy. The figure is the factor that it needs.
    rows:
      - {id: loose, shown: Any, text: Cavalry against skirmishers or artillery}
      - {id: horse-on-disorder, value: 3, shown: "{}+", text: Cavalry against disordered pikes or polearms}
      - {id: horse-on-foot, value: 3, shown: "{}+", text: Cavalry against foot with neither pikes nor polearms}
      - {id: foot-on-disorder, value: 5, shown: "{}+", text: Foot against disordered pikes or polearms}
      - {id: swords, shown: Any, text: Sword and buckler or Blood-Flag against pikes or a tercio}

  - id: generals
    title: An attached general
    rows:
      - {id: hits, value: 1, text: To the hits that break his unit in melee}
      - {id: dies, value: 1, shown: "{}", text: "On a D6 kills him. Roll whenever his unit loses a round"}
      - {shown: "½", text: Key point is lost with him}

  - id: army
    title: Breaking
    text:
      - A unit is removed once it has taken its hits, from fire and melee together. Before the game, total each army's key points and agree the share whose loss breaks it.
    rows:
      - {shown: "1", text: Point for a key unit}
      - {shown: "½", text: Point for a half-key unit}
      - {id: per-cent, value: 50, shown: "{}%", text: "The share, unless you agree another"}
