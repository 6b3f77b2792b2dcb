army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - commander: {"name": "Lord Gordon"}
    units:
      - 2 x gordon-horse
  - commander: {"name": "Lord Kilpont"}
    units:
      - kilponts-archers
      - 2 x highlanders
      - scottish-pikemen + small
