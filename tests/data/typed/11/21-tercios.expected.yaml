army: notes-imperial
general: {"name": "Tilly"}
battalias:
  - commander: {"name": "Fürstenberg"}
    units:
      - regiment + large
      - arquebus-regiment
      - musketeers
  - commander: {"name": "Isolani"}
    units:
      - 2 x croats
      - lancers
