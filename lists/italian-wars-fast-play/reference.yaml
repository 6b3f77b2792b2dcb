# yaml-language-server: $schema=../../schemas/reference.schema.json
sections:
  - id: sequence
    title: A player's turn
    rows:
      - {shown: "1", text: Roll for how many units of each command may move}
      - {shown: "2", text: Move and charge, estimated: true}
      - {shown: "3", text: "Fire, then roll for guns to reload", estimated: true}
      - {shown: "4", text: Fight a round of each melee, estimated: true}
      - {shown: "5", text: Count the key points lost, estimated: true}

  - id: command
    title: Command
    text:
      - A command has 6 to 12 units. Each turn it may move as many as a D6 plus its command number.
    rows:
      - {id: number, value: 5, shown: "Units − {}", text: "is the command number: 3 for a command with 8 units left"}
    after:
      - A roll of 6 moves every unit and leaves one move spare. One unit may use it to move again, but not to fire again.

  - id: movement
    title: Length of a move
    rows:
      - {shown: '12"', text: Skirmish cavalry, estimated: true}
      - {shown: '9"', text: Heavy cavalry, estimated: true}
      - {shown: '6"', text: Foot and light guns, estimated: true}
      - {shown: '3"', text: Medium guns; heavy guns stay put, estimated: true}
      - {id: manoeuvre, value: 4, shown: "{}+", text: on a D6 to change formation or turn 90° on the spot. A failure disorders the unit}
      - {shown: "1", text: "move spent standing still, out of melee, ends a unit's disorder", estimated: true}
    after:
      - Cavalry and skirmishers* may wheel and move in one turn. Others do one or the other.

  - id: ranges
    title: Ranges

  - id: firing
    title: Firing
    text:
      - The firer rolls a D6. The target rolls its defence dice and keeps the best. A higher score for the firer is one hit. Modifiers add up.
    rows:
      - {id: long, value: -1, text: "to the firer's roll for javelins, crossbows, longbows or artillery at over half range"}
      - {id: disordered, value: -1, text: to the firer's roll when disordered}
      - {id: light, value: -1, text: to the firer's roll for a light gun}
      - {id: heavy, value: 1, text: to the firer's roll for a heavy gun}
      - {id: canister, value: 1, text: "to the firer's roll for canister, from a gun within a quarter of its range"}

  - id: artillery
    title: Artillery
    rows:
      - {id: defence, value: 1, shown: "{}", text: defence die only for any target of a gun}
      - {id: reload, value: 4, shown: "{}+", text: "on a D6 for a gun to reload after a shot, and so fire next turn. If it fails, try again each turn"}
      - {id: battery, value: 2, shown: "{}", text: guns of a French battery may share a target. No other guns may}

  - id: melee
    title: Melee
    text:
      - Each side rolls a D6 and adds its front factor. A unit struck in flank or rear adds its flank factor instead, and one in broken ground or another odd case its special factor. A tie does nothing.
    rows:
      - {id: disordered, value: -1, text: to the melee score when disordered}
      - {id: win, value: 1, shown: "{}", text: hit on the side with the lower melee score}
      - {id: double, value: 3, shown: "{}", text: "hits, not 1, on a side whose enemy scores double or more"}

  - id: advantage
    title: Advantage
    text:
      - In these cases a charger that wins the first round breaks its enemy, if it has the melee factor shown.
    rows:
      - {id: loose, shown: Any factor, text: Cavalry charging skirmishers or artillery}
      - {id: horse-on-disorder, value: 3, shown: "Factor {}+", text: Cavalry charging disordered pikes or polearms}
      - {id: horse-on-foot, value: 3, shown: "Factor {}+", text: Cavalry charging foot with neither pikes nor polearms}
      - {id: foot-on-disorder, value: 5, shown: "Factor {}+", text: Foot charging disordered pikes or polearms}
      - {id: swords, shown: Any factor, text: Sword and buckler or Blood-Flag charging pikes or a tercio}

  - id: generals
    title: An attached general
    rows:
      - {id: hits, value: 1, text: to the hits needed to break his unit in melee}
      - {id: dies, value: 1, shown: "{}", text: on a D6 kills the general. Roll whenever his unit loses a round}
      - {shown: "½", text: of a key point is lost if the general is killed}

  - id: army
    title: Breaking
    defines: [key, half-key, estimated-key, estimated-half-key]
    text:
      - A unit is removed once it has taken its hits, from fire and melee together. Before the game, total each army's key points and agree the share whose loss breaks it.
    rows:
      - {shown: "1", text: key point for each Key unit}
      - {shown: "½", text: of a key point for each Half-Key unit}
      - {id: per-cent, value: 50, shown: "{}%", text: "of its key points lost breaks an army, unless you agree another share"}
    after:
      - Key* and Half-Key* count the same. The star says that the unit's worth is an estimate.
