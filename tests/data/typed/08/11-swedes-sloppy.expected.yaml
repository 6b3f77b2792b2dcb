# unread: 17
army: tyw-swedish
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "nils brahe"}
    units:
      - veteran-pikemen + elite
      - 2 x veteran-musketeers
      - 2 x light-gun
  - commander: {name: "arnim"}
    units:
      - saxon-pikemen
      - 2 x saxon-musketeers
  - commander: {name: "stalhandske"}
    units:
      - finnish-cavalry
      - 2 x light-cavalry
  - commander: {name: "knyphausen"}
    units:
      - commanded-musket + large
