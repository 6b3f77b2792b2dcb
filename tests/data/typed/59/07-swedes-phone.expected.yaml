# unread: 12
army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe"}
    units:
      - veteran-pikemen + guard
      - 2 x veteran-musketeers
      - 2 x light-gun
  - commander: {name: "Knyphausen"}
    units:
      - saxon-pikemen
      - commanded-musket
  - commander: {name: "Stalhandske"}
    units:
      - finnish-cavalry
      - 2 x light-cavalry
