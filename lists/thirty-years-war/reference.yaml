# yaml-language-server: $schema=../../schemas/reference.schema.json
sections:
  - id: sequence
    title: A turn
    rows:
      - {shown: "1", text: "One side moves and charges, with no roll for orders", estimated: true}
      - {shown: "2", text: Its units that did not charge fire, estimated: true}
      - {shown: "3", text: "Fire at contact, melee and results; then the other side's turn", estimated: true}
    after:
      - A base is 4 figures; officers are extra. Every fourth figure lost takes a base away.

  - id: foot-moves
    title: Foot moves
    columns: [Foot, Formed, Column, Road, Charge]
    rows:
      - {shown: Mixed, cells: ['4"', '5"', '6"', '6"']}
      - {shown: Pikes, cells: ['4"', '5"', '6"', '8"'], estimated: true}
      - {shown: Musket, cells: ['4"', '5"', '6"', '6"']}
      - {shown: Arquebus, cells: ['5"', '6"', '6"', '8"']}
      - {shown: Light gun, cells: ['4"', '5"', '6"', –], estimated: true}
      - {shown: Heavy gun, cells: ['2"', '3"', '4"', –], estimated: true}
    after:
      - Skirmishers move 8". Routed foot runs 4", then 8" a turn; arquebusiers 8" from the first. A charge keeps within 30° of straight ahead. Guns move or fire*.

  - id: horse-moves
    title: Horse moves
    columns: [Horse, Walk, Trot, Charge, Gallop]
    rows:
      - {shown: Cuirassier, cells: ['5"', '10"', '10"', –]}
      - {shown: Lancer, cells: ['5"', '10"', '15"', –]}
      - {shown: Arquebus, cells: ['5"', '10"', '10"', '15"']}
      - {shown: Dragoon, cells: ['5"', '10"', –, '15"']}
      - {shown: Croat, cells: ['5"', '10"', –, '20"']}
    after:
      - Routed horse runs 10", then 15" a turn. A walk may turn 90°, and a trot 30° twice. A gallop, or a rout's second move, keeps within 30° of straight ahead. Croats attack at the trot.

  - id: fire
    title: Ranges and scores to hit
    text:
      - Out to each range, a weapon hits on the D6 score above it.
    # A heading's value is the score to hit. A cell's is the furthest distance, 0 for contact.
    columns:
      - Weapon
      - {text: 4+, id: short, value: 4}
      - {text: 5+, id: medium, value: 5}
      - {text: "6", id: long, value: 6}
    rows:
      - id: pistols
        shown: Pistols
        cells: [{text: Melee, value: 0}, {text: '5"', value: 5}, –]
      - id: mounted-arquebus
        shown: Horse arquebus
        cells: [–, {text: '5"', value: 5}, {text: '10"', value: 10}]
      - id: arquebus
        shown: Arquebus
        cells: [{text: '5"', value: 5}, {text: '10"', value: 10}, –]
      - id: musket
        shown: Musket
        cells: [{text: '10"', value: 10}, {text: '15"', value: 15}, {text: '20"', value: 20}]
      - id: light-piece
        shown: Light gun
        cells: [{text: '10"', value: 10}, {text: '20"', value: 20}, {text: '30"', value: 30}]
        estimated: true
      - id: heavy-piece
        shown: Heavy gun
        cells: [{text: '15"', value: 15}, {text: '30"', value: 30}, {text: '45"', value: 45}]
        estimated: true

  - id: fire-dice
    title: Fire
    text:
      - Foot fires within 30° of its facing. Each hit removes a figure*.
    rows:
      - {shown: 1 die, text: "to fire for each base of arquebuses or pistols, or each two bases of muskets. A light gun rolls 1 die, and a heavy gun 2", estimated: true}
      - {id: skirmishers, value: 4, shown: "{}+", text: "on a further die confirms each hit by skirmishers, who roll twice the dice, or by a company's muskets", estimated: true}

  - id: contact
    title: At contact
    text:
      - Pistols, and defenders charged from the front, fire together at their best score. Remove the hits.
    rows:
      - {id: shot-a-pike, value: 2, shown: "1:{}", text: "pikes to shot, or more pikes, lets mixed foot stop a charge: any 6 in its fire halts the charger and hits an officer"}
      - {id: most-bases, value: 8, shown: "{}", text: "bases is the largest unit of foot that pistols can disorder. Any 6 from them disorders such foot, or any horse, and cancels its impetus"}
      - {id: overrun, value: 1, shown: "{}", text: "figure for each attacking unit is lost by skirmishers caught by formed troops, and by shot or gunners* caught by horse. They rout at once"}
    after:
      - Light horse attacked by pikes may fire and run for a turn, unharmed but counting as routed. It then rallies for a turn, in disorder, before it may fire or charge.

  - id: values
    title: Melee value of a figure
    rows:
      - {id: officer, value: 3, shown: "{}", text: Officer}
      - {value: 2, shown: "{}", text: Cuirassier or lancer}
      - {id: pikeman, value: 1.5, shown: "{}", text: Pikeman or mounted arquebusier}
      - {id: shot, value: 1, shown: "{}", text: Shot fighting only foot}
      - {id: shot-v-horse, value: 0.5, shown: "{}", text: Shot fighting horse}
      - {value: 1, shown: "{}", text: Croat, estimated: true}
    after:
      - Gunners count as shot*, and dragoons' lances as pikes*.

  - id: modifiers
    title: Changes to melee value
    rows:
      - {id: impetus, value: 1, text: "to melee value for each base with impetus: horse trotting straight in, or unmixed pikes charging foot"}
      - {id: gallop, value: 2, text: "to melee value for each base of lancers charging, or of horse agreed to charge at the gallop"}
      - {id: flank, value: 2, text: to melee value for each base of an enemy attacked in the flank}
      - {id: rear, value: 4, text: to melee value for each base of an enemy attacked in the rear}
      - {id: disorder, value: -2, text: to melee value for each base of a unit in disorder}
      - {id: obstructed, value: -2, text: "to melee value for each base of pikes in woods or buildings, or across a fence", estimated: true}
      - {id: reforming, value: 0.75, shown: ¾, text: of its whole melee value for horse reforming after a gallop}
    after:
      - After a charge at the gallop, horse may chase routers for a turn, then reforms for two and cannot fire.

  - id: melee
    title: Melee
    text:
      - Each side multiplies its melee value by the total of its dice. The higher wins. Fight a tie again next turn.
    rows:
      - {id: dice, value: 3, shown: "{} dice", text: "in melee for each group of bases, and in proportion for part of a group, rounded up"}
      - {id: foot-bases, value: 4, shown: "{}", text: bases of foot make one group for melee dice}
      - {id: horse-bases, value: 2, shown: "{}", text: bases of horse make one group for melee dice}
      - {id: least, value: 1, shown: "{}", text: is the lowest that a unit's melee value can become, estimated: true}

  - id: results
    title: Results
    text:
      - Roll two dice, take the lower from the higher, and find that gap in the loser's table. It loses the figures shown as killed for each winning unit, and those shown as wounded for each pair of winning units, or odd one left over. Disorder lasts through the next turn. A routed unit does not fight, but takes these losses.
    rows:
      - {id: victor, value: 1, shown: "{}", text: "figure of the winning side is killed for each beaten unit that had the higher melee value, or that is pikes, mixed foot or heavy horse and did not rout"}

  - id: beaten-pikes
    title: Beaten pikes or mixed foot
    columns: [Gap, {text: Killed, id: killed}, {text: Wounded, id: wounded}, {text: Then, id: then}]
    rows:
      - id: by-0
        shown: "0"
        cells: [{text: 1 or 2, value: 1, id: doubled-by-foot}, {text: "0", value: 0}, {text: Holds or retreats, id: in-order}]
      - id: by-1
        shown: "1"
        cells: [{text: "1", value: 1}, {text: "1", value: 1}, {text: Retreats in order, id: in-order}]
      - id: by-2
        shown: "2"
        cells: [{text: "1", value: 1}, {text: "2", value: 2}, {text: In disorder; may hold, id: disordered}]
      - id: by-3
        shown: "3"
        cells: [{text: "1", value: 1}, {text: "3", value: 3}, {text: Retreats in disorder, id: disordered}]
      - id: by-4
        shown: "4"
        cells: [{text: "1", value: 1}, {text: "4", value: 4}, {text: Routed, id: routed}]
      - id: by-5
        shown: "5"
        cells: [{text: "1", value: 1}, {text: "5", value: 5}, {text: Routed, id: routed}]
    after:
      - At a gap of 0, each winning unit of horse kills 1, and each of foot kills 2.

  - id: beaten-heavy
    title: Beaten horse
    columns: [Gap, {text: Killed, id: killed}, {text: Wounded, id: wounded}, {text: Then, id: then}]
    rows:
      - id: by-0
        shown: "0"
        cells: [{text: "1", value: 1}, {text: "0", value: 0}, {text: Holds or retreats, id: in-order}]
      - id: by-1
        shown: "1"
        cells: [{text: "1", value: 1}, {text: "0", value: 0}, {text: Retreats in disorder, id: disordered}]
      - id: by-2
        shown: "2"
        cells: [{text: "1", value: 1}, {text: "0", value: 0}, {text: Retreats in disorder, id: disordered}]
      - id: by-3
        shown: "3"
        cells: [{text: "1", value: 1}, {text: "1", value: 1}, {text: Routed, id: routed}]
      - id: by-4
        shown: "4"
        cells: [{text: "1", value: 1}, {text: "2", value: 2}, {text: Routed, id: routed}]
      - id: by-5
        shown: "5"
        cells: [{text: "1", value: 1}, {text: "3", value: 3}, {text: Routed, id: routed}]
    after:
      - Light and medium horse routs at a gap of 1 or 2 as well.

  - id: beaten-shot
    title: Beaten shot or gunners*
    columns: [Gap, {text: Killed, id: killed}, {text: Wounded, id: wounded}, {text: Then, id: then}]
    rows:
      - id: by-0
        shown: "0"
        cells: [{text: "1", value: 1}, {text: "0", value: 0}, {text: Retreats in order, id: in-order}]
      - id: by-1
        shown: "1"
        cells: [{text: "1", value: 1}, {text: "1", value: 1}, {text: Routed, id: routed}]
      - id: by-2
        shown: "2"
        cells: [{text: "1", value: 1}, {text: "2", value: 2}, {text: Routed, id: routed}]
      - id: by-3
        shown: "3"
        cells: [{text: "1", value: 1}, {text: "3", value: 3}, {text: Routed, id: routed}]
      - id: by-4
        shown: "4"
        cells: [{text: "1", value: 1}, {text: "4", value: 4}, {text: Routed, id: routed}]
      - id: by-5
        shown: "5"
        cells: [{text: "1", value: 1}, {text: "5", value: 5}, {text: Routed, id: routed}]

  - id: victory
    title: The end of the battle
    rows:
      - {id: break, value: 50, shown: "{}%", text: "of its units routed or lost breaks an army, unless you agree another share", estimated: true}
