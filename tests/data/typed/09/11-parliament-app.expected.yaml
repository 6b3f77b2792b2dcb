army: ecw-parliament
general: {persona: earl-of-essex}
battalias:
  - commander: {name: "Sir William Balfour"}
    units:
      - cuirassiers + lifeguard
      - cavalry + carbines
      - cavalry
      - dragoons
  - commander: {name: "Sir John Meldrum"}
    units:
      - pikemen + large
      - 2 x musketeers
      - pikemen
      - musketeers
      - storming-party + elite + grenades
      - medium-gun
