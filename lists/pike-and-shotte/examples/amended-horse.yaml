# An example under the cavalry amendments, not a historical order of battle.
name: The Eastern Association
army: ecw-parliament
variant: ecw-cavalry
points: 700
battalias:
  - name: Cromwell's Horse
    commander: {persona: oliver-cromwell}
    units: [2 x ironsides, cavalry + large, dragoons + small + carbines]
  - name: The Left Wing
    options: [trotting-and-firing]
    units: [2 x cavalry, pistoleers, cuirassiers + tiny]
  - name: The Foot
    commander: general
    units: [2 x pike-and-shot, pike-and-shot + large + veteran, light-gun]
