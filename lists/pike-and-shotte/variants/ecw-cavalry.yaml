# yaml-language-server: $schema=../../../schemas/variant.schema.json
id: ecw-cavalry
name: the ECW cavalry amendments
aliases: [ECW Cavalry Amendments, Cavalry Amendments, Cavalry Variant, ECW Cavalry Variant, Amended Cavalry]
credit: The amendments are by the author of wargamesdesigns.com.

battalia_options:
  - id: charging-at-the-gallop
    name: Charging at the Gallop
    aliases: [Gallop]
    summary: Its horse charges at +2, holds its fire, and must countercharge and follow up.
    group: tactic
    grants: [{to: &horse {types: amended-horse, called: cavalry unit}, option: {id: charging-at-the-gallop, name: Charging at the Gallop, rules: [charging-at-the-gallop]}}]
  - id: charging-at-the-trot
    name: Charging at the Trot
    aliases: [Trot]
    summary: Its horse charges at +1, holds its fire, and follows up if you wish.
    group: tactic
    grants: [{to: *horse, option: {id: charging-at-the-trot, name: Charging at the Trot, rules: [charging-at-the-trot]}}]
  - id: trotting-and-firing
    name: Trotting and Firing
    summary: Its horse fires pistols just before contact, gets no charge bonus, and follows up if you wish.
    group: tactic
    grants: [{to: *horse, option: {id: trotting-and-firing, name: Trotting and Firing, rules: [trotting-and-firing]}}]
  - id: standing-and-firing
    name: Standing and Firing
    summary: Its horse never charges or follows up, and meets a charge with pistols.
    group: tactic
    grants: [{to: *horse, option: {id: standing-and-firing, name: Standing and Firing, rules: [standing-and-firing]}}]

limits:
  - id: a-tactic
    scope: battalia
    when: *horse
    count: {battalia: [charging-at-the-gallop, charging-at-the-trot, trotting-and-firing, standing-and-firing]}
    min: 1
    says: >-
      A battalia with cavalry has one tactic as an option: Charging at the Gallop, Charging at the Trot,
      Trotting and Firing or Standing and Firing

synonyms:
  units:
    pike-and-shot: pike and shotte, pike and musket, regiment of foot, combined regiment
    pistoleers: pistol horse, pistoliers
  options:
    veteran: vets
    raw: green, recruits
    poorly-armoured: poorly armored, poor armour
    well-armoured: well armored, good armour
  battalia_options:
    charging-at-the-gallop: gallopers, galloping
    charging-at-the-trot: trotters
    trotting-and-firing: trot and fire
    standing-and-firing: stand and fire

armies:
  - army: ecw-royalist
    units:
      - <<: &cuirassiers
          use: cuirassiers
          type: amended-horse
          weapons: [sword, amended-pistols]
          profile: {hand_to_hand: 9, shooting: [3], morale: 3, stamina: 3}
          rules: [frontage-9]
          points: 49
          options:
            - &tiny {id: tiny, name: Tiny, aliases: [Tiny Unit], group: size, points: -22, rules: [tiny, frontage-3], removes: [frontage-9], adjust: {hand_to_hand: -6, shooting: -2, stamina: -2}}
            - &small {id: small, name: Small, aliases: [Small Unit], group: size, points: -11, rules: [small, frontage-6], removes: [frontage-9], adjust: {hand_to_hand: -3, shooting: -1, stamina: -1}}
            - &large {id: large, name: Large, aliases: [Large Unit], group: size, points: 11, rules: [large, frontage-12], removes: [frontage-9], adjust: {hand_to_hand: 3, shooting: 1, stamina: 1}}
            - &veteran {id: veteran, name: Veteran, group: experience, points: 4, adjust: {stamina: 1}}
            - &raw {id: raw, name: Raw, group: experience, excludes: [tiny], points: -4, adjust: {stamina: -1}}
        id: lifeguard-cuirassiers
        name: Lifeguard Cuirassiers
        aliases: [Cuirassiers]
        max: 1
      - &cavalry
        use: cavalry
        type: amended-horse
        weapons: [sword, amended-pistols]
        profile: {hand_to_hand: 9, shooting: [3], morale: 4, stamina: 3}
        rules: [frontage-9]
        points: 45
        options:
          - *tiny
          - *small
          - *large
          - *veteran
          - *raw
          - &poor {id: poorly-armoured, name: Poorly Armoured, group: armour, points: -4, profile: {morale: 5}}
          - &well {id: well-armoured, name: Well Armoured, group: armour, points: 4, profile: {morale: 3}}
      - &dragoons
        use: dragoons
        type: amended-dragoons
        weapons: [musket]
        profile: {hand_to_hand: 3, shooting: [3], morale: 5, stamina: 3}
        rules: [firelocks, fire-and-evade, marauders, frontage-9]
        points: 40
        options:
          - {<<: *tiny, points: -16, adjust: {hand_to_hand: -2, shooting: -2, stamina: -2}}
          - {<<: *small, points: -8, adjust: {hand_to_hand: -1, shooting: -1, stamina: -1}}
          - {<<: *large, points: 8, adjust: {hand_to_hand: 1, shooting: 1, stamina: 1}}
          - *veteran
          - *raw
          - {id: no-fire-and-evade, name: No Fire & Evade, points: -2, removes: [fire-and-evade]}
          - {id: no-marauders, name: No Marauders, points: -5, removes: [marauders]}
          - {id: no-firelocks, name: No Firelocks, points: -1, removes: [firelocks]}
          - id: carbines
            name: Carbines
            points: -1
            points_for_each: shooting
            removes: [musket]
            weapons: [carbine]
            note: A point off for each shooting die, at the unit's size.
        note: The printed 40 stands; the formula gives 37, at the rates for foot.
      - &foot
        id: pike-and-shot
        name: Pike and Shot
        aliases: [Combined Foot, Foot Regiment]
        arm: foot
        type: combined-foot
        weapons: [musket]
        profile: {hand_to_hand: 6, shooting: [3], morale: 4, stamina: 3}
        rules: [pike-company, frontage-9]
        points: 41
        estimated: [hand_to_hand, shooting, morale, stamina, points]
        options:
          - {<<: *tiny, points: -21, estimated: true, removes: [frontage-9, pike-company], adjust: {hand_to_hand: -4, shooting: -2, stamina: -2}}
          - {<<: *small, points: -8, estimated: true, adjust: {hand_to_hand: -2, shooting: -1, stamina: -1}}
          - {<<: *large, points: 8, estimated: true, adjust: {hand_to_hand: 2, shooting: 1, stamina: 1}}
          - *veteran
          - *raw
    personae:
      - id: prince-rupert
        imposes: [charging-at-the-gallop]
        rules:
          - name: Headstrong
            summary: His battalia charges at the gallop, and its cavalry and cuirassiers have Ferocious Charge for nothing.
        grants:
          - {to: *horse, scope: battalia, option: {id: headstrong, name: Headstrong, rules: [ferocious-charge]}}
        note: The tactics replace Galloper, so he no longer makes the army's Cavalry Gallopers.
      - id: lord-hopton
        battalia_options:
          - id: cornish
            name: Cornish Foot
            summary: Its units with pikes are Tough Fighters and Stubborn, at 6 points each.
            grants:
              - to: [pikemen, pike-and-shot]
                option: {id: cornish, name: Cornish, points: 6, rules: [tough-fighters, stubborn]}
    doctrine:
      horse: 44
      backbone:
        - {units: [pike-and-shot], min: 4}
        - {units: [cavalry], min: 4}
        - {units: [cavalry], min: 5, persona: prince-rupert}
        - {units: [lifeguard-cuirassiers], min: 1, persona: king-charles-i}
      auxiliaries:
        - {units: [dragoons], max: 2}
      avoid: &downgrades [tiny, raw, poorly-armoured, well-armoured, no-fire-and-evade, no-marauders, no-firelocks, carbines]
      battalias:
        - &foot-battalia {name: Foot, core: {pike-and-shot: 1}, extras: [commanded-shotte]}
        - {name: Horse, core: {cavalry: 1}, extras: [lifeguard-cuirassiers, dragoons]}

  - army: ecw-parliament
    units:
      - {<<: *cuirassiers, max: 2}
      - *cavalry
      - &pistoleers
        <<: *cavalry
        id: pistoleers
        name: Pistoleers
        profile: {hand_to_hand: 6, shooting: [6], morale: 4, stamina: 3}
        points: 42
        options:
          - &tiny-pistols {<<: *tiny, points: -20, adjust: {hand_to_hand: -4, shooting: -4, stamina: -2}}
          - &small-pistols {<<: *small, points: -10, adjust: {hand_to_hand: -2, shooting: -2, stamina: -1}}
          - &large-pistols {<<: *large, points: 10, adjust: {hand_to_hand: 2, shooting: 2, stamina: 1}}
          - *veteran
          - *raw
          - *poor
          - *well
      - *dragoons
      - *foot
    personae:
      - id: oliver-cromwell
        imposes: [charging-at-the-trot]
        units:
          - &ironsides
            use: ironsides
            type: amended-horse
            weapons: [sword, amended-pistols]
            profile: {hand_to_hand: 9, shooting: [3], morale: 3, stamina: 4}
            rules: [elite, stubborn, frontage-9]
            points: 64
            estimated: [hand_to_hand, shooting, points]
            max: 2
            options: [*tiny, *small, *large]
            note: The amendments give Ironsides no profile. They have the amended Cavalry's dice, with the book's morale, stamina and rules.
    doctrine:
      horse: 35
      backbone:
        - {units: [pike-and-shot], min: 5}
        - {units: [cavalry, pistoleers], min: 3}
        - {units: [ironsides], min: 2, persona: oliver-cromwell}
        - {units: [cuirassiers], min: 1, persona: earl-of-essex}
      auxiliaries:
        - {units: [dragoons], max: 2}
      avoid: *downgrades
      battalias:
        - *foot-battalia
        - {name: Horse, core: {cavalry: 1}, extras: [ironsides, cuirassiers, dragoons], weight: 3}
        - {name: Pistoleers, core: {pistoleers: 1}, extras: [dragoons]}

  - army: ecw-new-model
    units:
      - {<<: *ironsides, max: 4}
      - *cavalry
      - *dragoons
      - {<<: *foot, rules: [pike-company, first-fire, frontage-9], points: 42}
    personae:
      - {id: oliver-cromwell, imposes: [charging-at-the-trot]}
      - {id: sir-thomas-fairfax, imposes: [charging-at-the-gallop]}
    doctrine:
      horse: 42
      backbone:
        - {units: [pike-and-shot], min: 4}
        - {units: [cavalry], min: 3}
        - {units: [ironsides], min: 1}
        - {units: [ironsides], min: 2, persona: oliver-cromwell}
      auxiliaries:
        - {units: [dragoons], max: 2}
      avoid: *downgrades
      battalias:
        - *foot-battalia
        - {name: Horse, core: {cavalry: 1}, extras: [ironsides, dragoons]}

  - army: ecw-covenanter
    synonyms:
      units:
        cavalry: horse, mixed horse, trotters
        pistoleers: horse, Scots horse, trotters
        scots-lancers: horse
    units:
      - &scots
        <<: *cavalry
        name: Mixed Scottish Horse
        aliases: [Cavalry]
        weapons: [scots-lance, sword, amended-pistols]
        profile: {hand_to_hand: 9, shooting: [3], morale: 5, stamina: 3}
        points: 41
        options: [*tiny, *small, *large, *veteran, *raw]
      - {<<: *scots, id: scots-lancers, name: Scots Lancers, aliases: [Lancers]}
      - &scots-pistoleers
        <<: *pistoleers
        name: Scottish Horse
        profile: {hand_to_hand: 6, shooting: [6], morale: 5, stamina: 3}
        points: 38
        options: [*tiny-pistols, *small-pistols, *large-pistols, *veteran, *raw]
      - *dragoons
      - *foot
    doctrine:
      horse: 24
      ordnance: 8
      backbone:
        - {units: [pike-and-shot], min: 6}
        - {units: [light-gun, medium-gun, heavy-gun], min: 2}
      auxiliaries:
        - {units: [dragoons], max: 2}
      avoid: [tiny, raw, no-fire-and-evade, no-marauders, no-firelocks, carbines]
      battalias:
        - {name: Foot, core: {pike-and-shot: 1}, extras: [commanded-shotte, highlanders]}
        - {name: Horse, core: {pistoleers: 1, cavalry: 1}, extras: [dragoons]}
        - {name: Lancers, core: {scots-lancers: 1}, extras: [dragoons]}

  - army: ecw-montrose
    units:
      - {<<: *scots, id: gordon-horse, name: Gordon Horse, aliases: [], weapons: [sword, amended-pistols], max: 2}
      - *scots
      - {<<: *scots-pistoleers, name: Scottish or Irish Horse, aliases: [Scottish Horse, Irish Horse]}
      - {<<: *foot, profile: {hand_to_hand: 6, shooting: [3], morale: 5, stamina: 3}, points: 37}
    limits:
      - {id: other-horse, count: [cavalry, pistoleers], max: 2, note: The book's cap of two Cavalry units covers both kinds.}
    doctrine:
      horse: 16
      ordnance: 2
      backbone:
        - {units: [irish-brigade-pikemen], min: 2}
        - {units: [irish-brigade-musketeers], min: 3}
        - {units: [highlanders], min: 3}
        - {units: [gordon-horse], min: 1}
      auxiliaries:
        - {units: [highlanders], max: 8}
      avoid: [tiny, raw]
      battalias:
        - {name: Irish Brigade, core: {irish-brigade-pikemen: 1, irish-brigade-musketeers: 2}, weight: 12}
        - {name: Highlanders, core: {highlanders: 1}, extras: [kilponts-archers], weight: 4}
        - {name: Scots Foot, core: {pike-and-shot: 1}, extras: [commanded-musket], weight: 3}
        - {name: Horse, core: {gordon-horse: 1, pistoleers: 1}}

sections:
  - id: tactics
    title: Cavalry tactics
    defines: [pistols-on-sixes, charging-at-the-gallop, charging-at-the-trot, trotting-and-firing, standing-and-firing]
    text:
      - All the cavalry of a battalia uses its commander's tactic. Gallop must countercharge; Stand and fire never does. Pistols hit only on 6s and never disorder.
      - A volley just before contact causes no break test. Its casualties count toward shaken and excess, not toward the result.
    columns: [Tactic, "To hit, charging", Fires a volley, Sweeps on]
    rows:
      - {shown: Gallop, cells: ["+2", "No", Must]}
      - {shown: Trot, cells: ["+1", "No", May]}
      - {shown: Trot and fire, cells: ["+0", "Yes", May]}
      - {shown: Stand and fire, cells: [Never charges, "Yes", Never]}
  - id: frontages
    title: Frontages
    defines: [frontage-3, frontage-6, frontage-9, frontage-12]
    text:
      - A Tiny unit is 3" wide, a Small one 6", a Normal one 9" and a Large one 12".

readings:
  - about: Pistol dice
    note: The 3 and 6 dice of the tactics are the Normal units' shooting values; other sizes use their own. Pistols hit on 6 and never disorder, but muskets and guns disorder as in the book.
  - about: Tactics
    note: A tactic belongs to the battalia's commander, and all his horse but dragoons uses it, whatever its kind. Rupert, Fairfax and Cromwell fix it for a battalia that they lead.
  - about: Following up
    note: It is read as the sweeping advance, so the +1 for winning the last round of a fight is unchanged.
  - about: The volley before contact
    note: It is given only to the front. Both sides fire at once, and the casualties count toward shaken and excess, not toward the result.
  - about: The book's rules for horse
    note: The amended prices leave no room for Caracole, Galloper, Lancers or Heavy Cavalry, so amended horse has none of them.
  - about: Armour and experience
    note: Only English Cavalry and Pistoleers may change their morale. A Tiny unit cannot be Raw, which would leave it no stamina.
  - about: Combined foot
    note: >-
      The part of the amendments that gives these was not seen, so they are the project's estimate. A Normal unit has
      a pike block's dice and save, the amended dragoons' shooting, and a Pike Company. Each size is a third more or
      less, as for horse; a Tiny one is all shot. Prices follow the book's formula. Separate pikes and shot remain in the lists.
  - about: Models
    note: A Normal unit is 10 horse or 20 foot. Other sizes are counted in proportion to their frontage.
