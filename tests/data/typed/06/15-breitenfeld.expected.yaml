# unread: 28
army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Maximilian Teuffel"}
    units:
      - veteran-pikemen + elite + guard
      - 2 x veteran-musketeers + elite
      - light-gun
  - commander: {name: "Johan Banér"}
    units:
      - finnish-cavalry
      - light-cavalry
      - cuirassiers
  - commander: {name: "Gustav Horn"}
    units:
      - saxon-pikemen
      - saxon-musketeers
      - veteran-musketeers
