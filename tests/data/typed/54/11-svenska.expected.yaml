# unread: 16
army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe"}
    units:
      - veteran-pikemen + elite + guard
      - 3 x veteran-musketeers
      - 2 x light-gun
  - commander: {name: "Torsten Stålhandske"}
    units:
      - 2 x finnish-cavalry
      - 2 x light-cavalry
  - commander: {name: "Dodo von Knyphausen"}
    units:
      - commanded-musket + large
      - 2 x saxon-musketeers
